import { Cadence, ROUNDING } from './cadence.js';
import { DisplayLock } from './display-lock.js';
import type { Pace } from './pace.js';

/** A measured `dt` is held to this, or to 1.5 steps, so that a stall moves nothing through a wall. */
const LONGEST_DT = 0.1;
/** Steps that a capped rate may fall behind and still make up, as variable refresh needs. */
const STEPS_CARRIED = 1.5;

/** A step that changes by less than this part brings no burst, so what is owed stays as it is. */
const SMALL_CHANGE = 0.125;

/** What one refresh calls for. */
export interface Plan {
  readonly updates: number;
  readonly dt: number;
  readonly draw: boolean;
  /** Game time given up because more than `maxLag` was owed. */
  readonly dropped: number;
}

export const NOTHING_DUE: Plan = { updates: 0, dt: 0, draw: false, dropped: 0 };

/** Decides from each refresh's timestamp how many updates are due, their `dt`, and whether to draw. */
export class Pacer {
  readonly #display = new DisplayLock();
  /** Real time. Paces measured updates, and the draws of a scene that stands still. */
  readonly #beat = new Cadence();
  /** Game time. Paces fixed updates. */
  readonly #steps = new Cadence();
  /** The pace of the latest refresh. A frame ends with the step that it began with. */
  #pace: Pace;
  #nextPace: Pace;
  #interrupted = true;
  #started = false;
  /** Real time that has counted since the last update. */
  #sinceUpdate = 0;
  #showsLatestStep = false;

  constructor(pace: Pace) {
    this.#pace = this.#nextPace = pace;
  }

  /** Takes effect on the next refresh. */
  setPace(pace: Pace): void {
    this.#nextPace = pace;
  }

  /** How far the clock stands between the previous step and the latest. */
  get alpha(): number {
    if (!this.#pace.interpolate || !this.#started || this.#showsLatestStep) return 1;
    return Math.min(Math.max(this.#steps.owed / this.#pace.step, 0), 1);
  }

  /** Plans a refresh on which game time passes. Call `spend` for each update that is then run. */
  advance(timestamp: number): Plan {
    const elapsed = this.#takeRefresh(timestamp);
    if (!this.#started) return this.#planFirst();
    this.#sinceUpdate += elapsed;
    // A coarse clock gives two refreshes one timestamp. The next refresh brings the time of both.
    if (!this.#pace.fixed && this.#sinceUpdate === 0) return NOTHING_DUE;
    const onBeat = this.#takeBeat(elapsed);
    return this.#pace.fixed ? this.#planFixed(elapsed) : this.#planMeasured(onBeat);
  }

  /** Plans a refresh on which the scene stands still. */
  idle(timestamp: number): Plan {
    const draw = this.#takeBeat(this.#takeRefresh(timestamp));
    return { updates: 0, dt: 0, draw, dropped: 0 };
  }

  spend(): void {
    if (this.#pace.fixed) this.#steps.spend(this.#pace.step);
    this.#sinceUpdate = 0;
    this.#showsLatestStep = false;
  }

  /** Call after an update off the clock, when interpolating would move the picture backwards. */
  showLatestStep(): void {
    this.#showsLatestStep = true;
  }

  /** Makes the next update a first one, of one whole step. */
  restart(): void {
    this.#started = false;
  }

  /** However long it takes until the next refresh, that gap will count as an ordinary one. */
  interrupt(): void {
    this.#interrupted = true;
  }

  /** Counts the time up to `timestamp` without a refresh, and goes on counting from there. */
  countUntil(timestamp: number): void {
    if (!this.#interrupted)
      this.#steps.add((timestamp - this.#display.time) * this.#pace.playbackRate);
    this.#display.restart(timestamp);
    this.#interrupted = false;
  }

  /** Gives up the whole steps that are owed, and returns their time. */
  dropWholeSteps(): number {
    const dropped = this.#steps.wholeSteps(this.#pace.step) * this.#pace.step;
    this.#steps.owed -= dropped;
    return dropped;
  }

  /** Returns the real time that this refresh adds. */
  #takeRefresh(timestamp: number): number {
    if (this.#nextPace !== this.#pace) this.#changePace(this.#nextPace);
    const display = this.#display;
    const { time: before, period } = display;
    // After an interruption, an earlier timestamp may be that of another window's clock.
    if (this.#interrupted && timestamp < before) display.restart(timestamp);
    else display.add(timestamp);
    const interval = display.time - before;
    if (!this.#interrupted) return interval;
    this.#interrupted = false;
    return interval > 0 && interval < 1.5 * period ? interval : period;
  }

  #changePace(pace: Pace): void {
    if (
      Math.abs(pace.step / this.#pace.step - 1) > SMALL_CHANGE ||
      pace.fixed !== this.#pace.fixed
    ) {
      // A stall that is still being made up stays owed. Only the part of a step is refitted.
      const backlog = this.dropWholeSteps();
      if (!this.#pace.fixed) this.#steps.owed = this.#sinceUpdate;
      this.#steps.avoidBurst(pace.step, this.#display.period);
      this.#beat.avoidBurst(pace.step, this.#display.period);
      if (pace.fixed) this.#steps.owed += backlog;
    }
    this.#pace = pace;
  }

  /** Whether this refresh is one of the `fps` a second. */
  #takeBeat(elapsed: number): boolean {
    const { step, drawsEveryRefresh } = this.#pace;
    const beat = this.#beat;
    // After a stall the rhythm starts afresh: making up beats would only bunch the frames.
    if (drawsEveryRefresh || elapsed > 2 * step) {
      beat.restart();
      return true;
    }
    beat.add(elapsed);
    if (beat.evenSteps(step, this.#display.period) === 0) return false;
    beat.spend(step);
    beat.owed = Math.min(beat.owed, STEPS_CARRIED * step);
    return true;
  }

  #planFirst(): Plan {
    const { step, fixed } = this.#pace;
    this.#started = true;
    this.#beat.restart();
    this.#steps.owed = fixed ? step : 0;
    return { updates: 1, dt: step, draw: true, dropped: 0 };
  }

  #planMeasured(onBeat: boolean): Plan {
    const { step, playbackRate } = this.#pace;
    const dt = Math.min(this.#sinceUpdate, Math.max(LONGEST_DT, 1.5 * step)) * playbackRate;
    return { updates: onBeat ? 1 : 0, dt, draw: onBeat, dropped: 0 };
  }

  #planFixed(elapsed: number): Plan {
    const { step, interpolate, maxLag, playbackRate } = this.#pace;
    const steps = this.#steps;
    steps.add(elapsed * playbackRate);
    const dropped = steps.owed > maxLag + ROUNDING ? steps.owed - maxLag : 0;
    steps.owed -= dropped;
    // Interpolation hides uneven steps, and needs the exact remainder for `alpha`.
    const updates = interpolate
      ? steps.wholeSteps(step)
      : steps.evenSteps(step, this.#display.period * playbackRate);
    return { updates, dt: step, draw: interpolate || updates > 0, dropped };
  }
}
