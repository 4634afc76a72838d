import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { delay, type Stop } from '../../element/page/listen.js';

const PERIOD = 0.1;

/** Fires `timeupdate`. */
export class TimeUpdates implements Feature {
  readonly #director: Director;
  #shownTime = 0;
  #toldTime = 0;
  #toldAt = -Infinity;
  #cancelTimer: Stop | null = null;

  /** There is no telling who listens: an ancestor may capture the event. */
  static isUsed(): boolean {
    return true;
  }

  constructor(director: Director) {
    this.#director = director;
    director.onAfterFrame((didDraw) => {
      const { player } = director;
      if (didDraw && !player.seeking && !player.isExporting) this.#shownTime = player.time;
      if (this.#isDue()) director.element.dispatchEvent(this.#takeEvent());
    });
  }

  hostConnected(): void {
    // Another window has a clock of its own.
    this.#toldAt = -Infinity;
  }

  synced(): void {
    if (this.#isDue()) this.#director.announce(this.#takeEvent());
  }

  #isDue(): boolean {
    if (this.#shownTime === this.#toldTime) return false;
    const director = this.#director;
    const wait = this.#toldAt + PERIOD - director.clock.now();
    if (wait < 1e-6) return true;
    if (director.player.running) return false;
    // At rest, no further frame may come. A page that does not listen is spared the timer.
    if (director.hasListener('timeupdate') !== 'yes') return true;
    this.#cancelTimer ??= delay(director.clock.scope, Math.ceil(1000 * wait), () => {
      this.#cancelTimer = null;
      this.synced();
    });
    return false;
  }

  #takeEvent(): Event {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    this.#toldTime = this.#shownTime;
    this.#toldAt = this.#director.clock.now();
    return new Event('timeupdate');
  }
}
