import type { Director } from '../element/director.js';
import type { Feature, Hold } from './feature.js';

/** Holds a paused scene still, rewinds one that has ended, and announces each change of `paused`. */
export class Playback implements Feature {
  readonly #director: Director;
  #wasPaused = false;

  constructor(director: Director) {
    this.#director = director;
    director.add(this);
  }

  get hold(): Hold | null {
    const { paused, playbackRate } = this.#director.element;
    return paused || playbackRate === 0 ? 'still' : null;
  }

  hostConnected(): void {
    this.#wasPaused = this.#director.element.paused;
  }

  willPlay(): void {
    const { element } = this.#director;
    if (element.ended) element.time = 0;
  }

  synced(): void {
    const { element, connected } = this.#director;
    if (!connected || element.paused === this.#wasPaused) return;
    this.#wasPaused = element.paused;
    element.dispatchEvent(new Event(element.paused ? 'pause' : 'play'));
  }
}
