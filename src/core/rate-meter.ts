import { ROUNDING } from './cadence.js';

/** More than any display shows in a second. Bounds memory when `step()` is called in a tight loop. */
const MOST_COUNTED = 2000;

/** Counts the events of the last second. The work is done on reading, which is rare. */
export class RateMeter {
  /** A ring: it grows while its oldest entry still counts, and is otherwise written over. */
  #times: number[] = [];
  #oldest = 0;

  add(time: number): void {
    const times = this.#times;
    if (times.length < MOST_COUNTED && (times[this.#oldest] ?? time) > time - 1) {
      times.splice(this.#oldest, 0, time);
    } else {
      times[this.#oldest] = time;
    }
    this.#oldest = (this.#oldest + 1) % times.length;
  }

  count(now: number): number {
    return this.#times.filter((time) => time >= now - 1 + ROUNDING).length;
  }

  clear(): void {
    this.#times = [];
    this.#oldest = 0;
  }
}
