import type { Director } from './director.js';
import type { Feature, Hold } from './feature.js';

/** Holds a paused scene still, rewinds one that has ended, and announces each change of `paused`. */
export class Playback implements Feature {
  static readonly attributes = ['paused', 'playback-rate'];
  readonly #director: Director;
  hold: Hold | null = null;
  #isPaused = false;
  #wasPaused = false;

  constructor(director: Director) {
    this.#director = director;
  }

  readAttributes(): void {
    const { paused, playbackRate } = this.#director.element;
    this.#isPaused = paused;
    this.hold = paused || playbackRate === 0 ? 'still' : null;
  }

  hostConnected(): void {
    this.#wasPaused = this.#isPaused;
  }

  willPlay(): void {
    const { element } = this.#director;
    this.#director.wasPlayed = true;
    if (element.ended) this.#director.rewind();
  }

  synced(): void {
    if (!this.#director.connected || this.#isPaused === this.#wasPaused) return;
    this.#wasPaused = this.#isPaused;
    this.#director.announce(new Event(this.#isPaused ? 'pause' : 'play'));
  }
}
