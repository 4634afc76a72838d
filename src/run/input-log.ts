import { countUpTo } from './count-up-to.js';
import {
  IDLE_FRAME,
  isSameFrame,
  NONE,
  withoutEdges,
  withReleases,
  type InputFrame,
} from './input/input-frame.js';

/** The input of one update. */
export interface StepInput {
  readonly frame: InputFrame;
  /** For each held key, the step at which it was first seen down. */
  readonly heldSince: readonly number[];
}

/** It holds from its step until the next one's, but for its presses and releases. */
interface Change extends StepInput {
  readonly step: number;
}

const START: Change = { step: 0, frame: IDLE_FRAME, heldSince: NONE };

/** The input of a run: only the changes. */
export class InputLog {
  readonly #changes: Change[] = [];

  get firstStep(): number {
    return this.#changes[0]?.step ?? Infinity;
  }

  at(step: number): StepInput {
    const change = this.#changes[countUpTo(this.#changes, step) - 1] ?? START;
    return change.step === step ? change : { ...change, frame: withoutEdges(change.frame) };
  }

  /** Whatever the last frame held, and this one does not, is released in it. */
  append(step: number, live: InputFrame): void {
    const last = this.#changes.at(-1) ?? START;
    const frame = withReleases(last.frame, live);
    if (isSameFrame(frame, withoutEdges(last.frame))) return;
    const sinceOf = (name: string): number =>
      frame.pressed.includes(name) ? step : (last.heldSince[last.frame.held.indexOf(name)] ?? step);
    this.#changes.push({ step, frame, heldSince: frame.held.map(sinceOf) });
  }

  cut(step: number): void {
    this.#changes.length = countUpTo(this.#changes, step);
  }
}
