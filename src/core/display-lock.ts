import { LineFit } from './line-fit.js';

/** Browsers report a refresh up to 2 ms off. A timestamp this far from the line is not on it. */
const OFF_THE_LINE = 0.0035;
/** Nor is one that is this many times as far as the noise so far, unless that is mere rounding. */
const MOST_NOISE_MULTIPLE = 8;
const ROUNDING = 1e-7;
/** The mean square error, with a margin, of timestamps that were cut to whole milliseconds. */
const WHOLE_MILLISECONDS = 0.00035 ** 2;
/** The mean square error that 2 ms of noise cannot reach. */
const WORST_MISFIT = 0.0018 ** 2;
/** Variable refresh can follow a line by chance for a while. */
const SAMPLES_TO_LOCK = 60;
/** With this much noise, though, waiting does more harm than a wrong lock would. */
const HEAVY_NOISE = 0.0009 ** 2;
const SAMPLES_TO_LOCK_IN_HEAVY_NOISE = 20;
/** A shorter line could explain any timestamp by some missed refreshes. */
const SAMPLES_FOR_GAPS = 8;
const SAMPLES_FOR_PERIOD = 4;
/** A longer gap is a stall, after which the display may be another. */
const MOST_REFRESHES_IN_GAP = 30;
/** No display is this slow, so such a rhythm is a throttled timer's. */
const LONGEST_PERIOD = 0.1;
/** Refreshes that lie closer than this many times the noise cannot be counted across a gap. */
const LEAST_PERIOD_IN_NOISE = 4.3;
/** To miss refreshes this often in a row is to be on a slower display. */
const GAPS_FOR_NEW_DISPLAY = 4;

/**
 * Takes the noise out of timestamps by locking on to the display's regular grid. Where they lie on
 * no grid, it passes them on as they are.
 */
export class DisplayLock {
  /** Never goes backwards, and stays close to the highest timestamp. */
  time = 0;
  /** The usual time between two frames. */
  period = 1 / 60;
  #highest = -Infinity;
  #line = new LineFit(0);
  #isLocked = false;
  #hasPeriod = false;
  #gapsInARow = 0;

  /** Starts again from a moment that need not be a refresh, nor of the same clock. */
  restart(timestamp: number): void {
    this.time = timestamp;
    this.#startLine(timestamp);
  }

  add(timestamp: number): void {
    if (this.#highest === -Infinity) return this.restart(timestamp);
    if (timestamp <= this.#highest) return;
    this.#highest = timestamp;
    if (!this.#extendLine(timestamp)) this.#startLine(timestamp);
    this.time = Math.max(this.time, this.#isLocked ? this.#line.time : timestamp);
  }

  #startLine(timestamp: number): void {
    this.#highest = timestamp;
    this.#line = new LineFit(timestamp);
    this.#isLocked = false;
  }

  /** Returns false if the timestamps have left the line. */
  #extendLine(timestamp: number): boolean {
    const line = this.#line;
    const refreshes = this.#refreshesUntil(timestamp);
    this.#gapsInARow = refreshes !== null && refreshes > 1 ? this.#gapsInARow + 1 : 0;
    if (refreshes === null || this.#gapsInARow === GAPS_FOR_NEW_DISPLAY) return false;
    line.add(timestamp, refreshes);
    if (line.samples >= SAMPLES_FOR_PERIOD || !this.#hasPeriod) this.period = line.period;
    this.#hasPeriod = true;
    const needed = line.noise > HEAVY_NOISE ? SAMPLES_TO_LOCK_IN_HEAVY_NOISE : SAMPLES_TO_LOCK;
    if (!this.#isLocked && line.samples < needed) return true;
    const margin = this.#isLocked ? 2.5 : 1.6;
    this.#isLocked =
      isExplained(line.misfit, margin * line.noise) &&
      isExplained(line.recentMisfit, 6 * line.noise);
    return this.#isLocked;
  }

  #refreshesUntil(timestamp: number): number | null {
    const line = this.#line;
    if (line.samples === 1) return timestamp - line.time > LONGEST_PERIOD ? null : 1;
    // A short line predicts badly, and is given more room.
    const tolerance = this.#isLocked
      ? Math.min(OFF_THE_LINE, MOST_NOISE_MULTIPLE * Math.sqrt(line.noise) + ROUNDING)
      : OFF_THE_LINE * (1 + 2 / line.samples);
    if (Math.abs(line.errorOf(timestamp, 1)) <= tolerance) return 1;
    const isPeriodClear = line.period > LEAST_PERIOD_IN_NOISE * Math.sqrt(line.noise);
    if (line.samples < SAMPLES_FOR_GAPS || !isPeriodClear) return null;
    const refreshes = Math.round((timestamp - line.time) / line.period);
    const fits = Math.abs(line.errorOf(timestamp, refreshes)) <= tolerance;
    return refreshes > 1 && refreshes <= MOST_REFRESHES_IN_GAP && fits ? refreshes : null;
  }
}

/**
 * Noise scatters round the line. A rate that wanders, or a new one, keeps to one side of it for a
 * while, which makes the errors larger than the noise explains.
 */
function isExplained(misfit: number, noise: number): boolean {
  return misfit < Math.min(Math.max(noise, WHOLE_MILLISECONDS), WORST_MISFIT);
}
