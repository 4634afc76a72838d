/** Twice this must exceed the spread of timestamp noise, which is 2 ms at worst. */
const BIAS = 0.002;
/** Keeps rounding errors from deciding whether a whole step is owed. */
export const ROUNDING = 1e-9;

/** Turns passing time into whole steps that fall evenly on a display's refreshes. */
export class Cadence {
  /** Time not yet turned into steps. Negative after a step that was taken a little early. */
  owed = 0;
  #sinceStep = 0;

  add(elapsed: number): void {
    this.owed += elapsed;
    this.#sinceStep += elapsed;
  }

  spend(step: number): void {
    this.owed -= step;
    this.#sinceStep = 0;
  }

  restart(): void {
    this.owed = 0;
    this.#sinceStep = 0;
  }

  wholeSteps(step: number): number {
    return Math.max(0, Math.floor((this.owed + ROUNDING) / step));
  }

  /**
   * The steps to take now. Each goes on the refresh nearest to its time. When that is a close
   * call, the regular rhythm decides, so that noise cannot flip a step between two refreshes.
   */
  evenSteps(step: number, period: number): number {
    // With these two limits no step comes more than half a step early.
    const lead = Math.min(period / 2, step / 3);
    const bias = Math.min(BIAS, step / 6);
    const fewest = Math.floor((this.owed + lead - bias) / step);
    const most = Math.floor((this.owed + lead + bias) / step);
    const isStepsTurn = this.#sinceStep + Math.min(period, step) / 2 >= step;
    const regular = isStepsTurn ? Math.max(1, Math.round(period / step)) : 0;
    return Math.max(0, fewest, Math.min(regular, most));
  }

  /** Trims what is owed so that the next refresh brings no burst. */
  avoidBurst(step: number, period: number): void {
    this.owed = Math.max(-step / 2, Math.min(this.owed, Math.max(0, step - period)));
  }
}
