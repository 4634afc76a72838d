import { ROUNDING } from './cadence.js';

/** More than any display shows in a second. Bounds memory when `step()` is called in a tight loop. */
const MOST_COUNTED = 2000;
const FIRST_TIDYING = 64;

/** Counts the events of the last second. The work is done on reading, which is rare. */
export class RateMeter {
  #times: number[] = [];
  /** The length at which those that no longer count are dropped. */
  #tidyAt = FIRST_TIDYING;

  add(time: number): void {
    if (this.#times.push(time) < this.#tidyAt) return;
    this.#times = this.#within(time);
    this.#tidyAt = FIRST_TIDYING + 2 * this.#times.length;
  }

  count(now: number): number {
    return this.#within(now).length;
  }

  clear(): void {
    this.#times = [];
  }

  #within(now: number): number[] {
    return this.#times.filter((time) => time >= now - 1 + ROUNDING).slice(-MOST_COUNTED);
  }
}
