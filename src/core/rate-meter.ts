import { ROUNDING } from './cadence.js';

/** More than any display shows in a second. Bounds memory when `step()` is called in a tight loop. */
const MOST_COUNTED = 2000;

/** Counts the events of the last second. */
export class RateMeter {
  #times: number[] = [];

  add(time: number): void {
    this.#times.push(time);
    if (this.count(time) > MOST_COUNTED) this.#times.shift();
  }

  count(now: number): number {
    const cutoff = now - 1 + ROUNDING;
    while ((this.#times[0] ?? Infinity) < cutoff) this.#times.shift();
    return this.#times.length;
  }

  clear(): void {
    this.#times = [];
  }
}
