import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';

/** Fires `playing`, `ratechange` and `durationchange`, which a player's controls expect of a video. */
export class MediaEvents implements Feature {
  readonly #director: Director;
  #wasPlaying = false;
  #rate: number;
  #duration: number | null;

  /** There is no telling who listens: an ancestor may capture the events. */
  static isUsed(): boolean {
    return true;
  }

  constructor(director: Director) {
    this.#director = director;
    this.#rate = director.element.playbackRate;
    this.#duration = director.duration;
  }

  synced(): void {
    const director = this.#director;
    const { player, duration } = director;
    const { playbackRate } = director.element;
    // Not before the first frame, so that a script which follows the tag still hears of it.
    const isPlaying = player.running && (player.hasDrawn || player.hasStarted);
    if (duration !== this.#duration) director.announce(new Event('durationchange'));
    if (playbackRate !== this.#rate) director.announce(new Event('ratechange'));
    if (isPlaying && !this.#wasPlaying) director.announce(new Event('playing'));
    this.#duration = duration;
    this.#rate = playbackRate;
    this.#wasPlaying = isPlaying;
  }
}
