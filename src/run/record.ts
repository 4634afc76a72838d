import { isSameSize, type Size } from '../core/geometry.js';
import { countUpTo } from './count-up-to.js';
import { InputLog, type StepInput } from './input-log.js';
import { NONE, untouched, withReleases, type InputFrame } from './input/input-frame.js';
import { withParamsOf, type Params } from './params.js';

/** What a run is given besides input. It is the same object for as long as nothing in it changes. */
export interface Environment {
  readonly size: Size;
  readonly params: Params;
}

/** It holds from its step until the next one's. */
export interface EnvironmentChange {
  readonly step: number;
  readonly environment: Environment;
}

/** What each update of a run was given: only the changes. */
export class RunRecord {
  /** The furthest step that was played since the last cut. Those after it have no input. */
  end = 0;
  readonly input = new InputLog();
  /** The first is of step 0. */
  environments: EnvironmentChange[];

  constructor(environment: Environment) {
    this.environments = [{ step: 0, environment }];
  }

  /** The first step that differs from that of a run which has only ever had this environment. */
  firstChangeFrom(environment: Environment): number {
    const [start, next] = this.environments;
    if (start?.environment !== environment) return 0;
    return Math.min(next?.step ?? Infinity, this.input.firstStep);
  }

  inputAt(step: number): StepInput {
    if (step <= this.end) return this.input.at(step);
    const last = this.input.at(this.end).frame;
    const idle = untouched(last);
    return { frame: step === this.end + 1 ? withReleases(last, idle) : idle, heldSince: NONE };
  }

  environmentAt(step: number): Environment {
    const { environments } = this;
    return (environments[countUpTo(environments, step) - 1] as EnvironmentChange).environment;
  }

  /** Plays a step past the end. Any steps between stay as a seek gave them. */
  write(step: number, live: InputFrame): void {
    if (step > this.end + 1) this.input.append(this.end + 1, this.inputAt(this.end + 1).frame);
    this.input.append(step, live);
    this.end = step;
  }

  /** Drops the input after a step. */
  cut(step: number): void {
    this.end = Math.min(this.end, step);
    this.input.cut(this.end);
  }

  /** Returns whether that changes anything. */
  setEnvironmentFrom(step: number, environment: Environment): boolean {
    const { environments } = this;
    const last = environments.at(-1) as EnvironmentChange;
    if (last.step <= step && last.environment === environment) return false;
    environments.length = countUpTo(environments, step - 1);
    if (environments.at(-1)?.environment !== environment) environments.push({ step, environment });
    return true;
  }

  /** Has some parameters be as they are in `present`, at every step. */
  setParams(names: readonly string[], present: Environment): void {
    this.environments = this.environments.map(({ step, environment: { size, params: old } }) => {
      const params = withParamsOf(present.params, old, (name) => names.includes(name));
      const isPresent = params === present.params && isSameSize(size, present.size);
      return { step, environment: isPresent ? present : { size, params } };
    });
  }
}
