/** Refreshes. Longer is smoother, but slower to follow a display whose rate drifts. */
const MEMORY = 600;
/** Refreshes over which the latest errors are averaged. */
const RECENT = 12;

/** A straight line through timestamps, kept up to date one at a time: an alpha-beta filter. */
export class LineFit {
  /** The line's value at the latest refresh. */
  time: number;
  period = 0;
  samples = 1;
  /** The mean square of the errors: of all that are remembered, and of the latest. */
  misfit = 0;
  recentMisfit = 0;
  /** The mean square of the timestamps' own noise, judged by neighbours and so without the line. */
  noise = 0;
  #timestamp: number;
  #interval = 0;

  constructor(timestamp: number) {
    this.time = this.#timestamp = timestamp;
  }

  errorOf(timestamp: number, refreshes: number): number {
    return timestamp - this.time - refreshes * this.period;
  }

  add(timestamp: number, refreshes: number): void {
    const count = (this.samples = Math.min(this.samples + 1, MEMORY));
    const error = this.errorOf(timestamp, refreshes);
    // With these gains, the line is the least-squares one until its memory is full.
    const timeGain = (2 * (2 * count - 1)) / (count * (count + 1));
    const periodGain = 6 / (count * (count + 1));
    const interval = timestamp - this.#timestamp;
    this.time += refreshes * this.period + timeGain * error;
    this.period += (periodGain * error) / refreshes;
    if (count > 2) {
      // A short line predicts badly, which is not the timestamps' fault.
      const square = (1 - timeGain) * error ** 2;
      this.misfit += (square - this.misfit) / (count - 2);
      this.recentMisfit += (square - this.recentMisfit) / Math.min(count - 2, RECENT);
      // Independent errors give the change of interval six times their own mean square.
      const change = (interval - this.#interval) ** 2 / 6;
      // A gap that was wrongly taken for missed refreshes must not pass for noise.
      if (refreshes === 1) this.noise += (change - this.noise) / (count - 2);
    }
    this.#timestamp = timestamp;
    if (refreshes === 1) this.#interval = interval;
  }
}
