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
    director.onAfterFrame((didDraw, timestamp) => {
      const { player } = director;
      const isShown = didDraw || (player === director.ownPlayer && !director.ownPlayer.surface.ctx);
      if (isShown && !player.seeking && !player.isExporting) this.#shownTime = player.time;
      // The frame's own timestamp saves every frame a look at the clock.
      if (this.#isDue(timestamp)) director.element.dispatchEvent(this.#takeEvent(timestamp));
    });
  }

  hostConnected(): void {
    // Another window has a clock of its own.
    this.#toldAt = -Infinity;
  }

  synced(): void {
    const now = this.#director.clock.now();
    if (this.#isDue(now)) this.#director.announce(this.#takeEvent(now));
  }

  #isDue(now: number): boolean {
    if (this.#shownTime === this.#toldTime) return false;
    const director = this.#director;
    const wait = this.#toldAt + PERIOD - now;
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

  #takeEvent(now: number): Event {
    this.#cancelTimer?.();
    this.#cancelTimer = null;
    this.#toldTime = this.#shownTime;
    this.#toldAt = now;
    return new Event('timeupdate');
  }
}
