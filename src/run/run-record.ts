import {
  IDLE_FRAME,
  isSameFrame,
  NONE,
  untouched,
  withoutEdges,
  withReleases,
  type InputFrame,
} from './input/input-frame.js';

/** What an update gets from outside the run. */
export interface StepInput<Environment> {
  readonly frame: InputFrame;
  /** For each held key, the step at which it was first seen down. */
  readonly heldSince: readonly number[];
  /** The parameters and the size. It is the same object for as long as they are the same. */
  readonly environment: Environment;
}

/** It holds from its step until the next one's, but for its presses and releases. */
interface Change<Environment> extends StepInput<Environment> {
  readonly step: number;
}

/** What each update of a run was given: only the changes. */
export class RunRecord<Environment> {
  /** The last step that is settled. Those after it have no input, until they are played. */
  end = 0;
  #start: Change<Environment>;
  #changes: Change<Environment>[] = [];

  constructor(environment: Environment) {
    this.#start = { step: 0, frame: IDLE_FRAME, heldSince: NONE, environment };
  }

  get length(): number {
    return this.#changes.length;
  }

  /** Past the end, the environment is the `present` one. */
  at(step: number, present: Environment): StepInput<Environment> {
    const change = this.#changeAt(step);
    if (step <= this.end)
      return change.step === step ? change : { ...change, frame: withoutEdges(change.frame) };
    const idle = untouched(change.frame);
    const frame = step === this.end + 1 ? withReleases(change.frame, idle) : idle;
    return { frame, heldSince: NONE, environment: present };
  }

  /** Settles a step past the end. Returns whether it differs from what a seek would have given it. */
  write(step: number, live: InputFrame, present: Environment): boolean {
    const { frame: assumed } = this.at(step, present);
    this.endAt(step - 1, present);
    const frame = withReleases(this.#last.frame, live);
    this.#append(frame, present);
    return !isSameFrame(frame, assumed);
  }

  /** Drops what comes after a step, or settles the steps up to it as a seek gave them. */
  endAt(step: number, present: Environment): void {
    if (step > this.end) this.#append(this.at(this.end + 1, present).frame, present);
    while (this.#last.step > step) this.#changes.pop();
    this.end = step;
  }

  /** Gives every step one environment. Returns whether they had several. */
  setEnvironment(environment: Environment): boolean {
    const wasChanged = this.#changes.some(
      (change) => change.environment !== this.#start.environment,
    );
    this.#start = { ...this.#start, environment };
    this.#changes = this.#changes.map((change) => ({ ...change, environment }));
    return wasChanged;
  }

  get #last(): Change<Environment> {
    return this.#changes.at(-1) ?? this.#start;
  }

  #append(frame: InputFrame, environment: Environment): void {
    const last = this.#last;
    const step = (this.end += 1);
    if (environment === last.environment && isSameFrame(frame, withoutEdges(last.frame))) return;
    const sinceOf = (name: string): number =>
      frame.pressed.includes(name) ? step : (last.heldSince[last.frame.held.indexOf(name)] ?? step);
    this.#changes.push({
      step,
      frame,
      environment,
      heldSince: frame.held.length > 0 ? frame.held.map(sinceOf) : NONE,
    });
  }

  #changeAt(step: number): Change<Environment> {
    if (this.#last.step <= step) return this.#last;
    let [low, high] = [-1, this.#changes.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#changes[middle]?.step ?? Infinity) <= step) low = middle;
      else high = middle;
    }
    return this.#changes[low] ?? this.#start;
  }
}
