import { isSameSize, type Rect, type Size } from '../core/geometry.js';
import { countUpTo } from './count-up-to.js';
import { InputLog, type StepInput } from './input-log.js';
import { isSameData, NONE, untouched, withReleases, type InputFrame } from './input/input-frame.js';
import { withParamsOf, type Params } from './params.js';

export interface Framing {
  readonly size: Size;
  /** The part of the scene that is shown, unless that is all of it. */
  readonly view?: Rect;
}

export function isSameFraming(a: Framing, b: Framing): boolean {
  return isSameSize(a.size, b.size) && isSameData(a.view, b.view);
}

/** What a run is given besides input. It is the same object for as long as nothing in it changes. */
export interface Environment extends Framing {
  readonly params: Params;
}

/** It holds from its step until the next one's. */
export interface EnvironmentChange {
  readonly step: number;
  readonly environment: Environment;
}

/** At 60 a second, this is 46 hours. `step()` could not get further without freezing the page. */
export const MOST_STEPS = 10_000_000;
export const MOST_RECORD_BYTES = 64_000_000;

/** A run as plain data. */
export interface RunData {
  readonly seed: string;
  readonly fps: number;
  readonly end: number;
  readonly input: Uint8Array;
  readonly environments: readonly EnvironmentChange[];
  /** The parameters that it depends on. Any other is the page's to give. */
  readonly paramNames: readonly string[];
  readonly checksums: readonly number[];
}

/** Roughly what a change of the size or of the parameters takes in memory. */
export function bytesOfEnvironment(paramCount: number): number {
  return 200 + 16 * paramCount;
}

/** What each update of a run was given: only the changes. */
export class RunRecord {
  /** The furthest step that was played since the last cut. Those after it have no input. */
  end = 0;
  readonly input: InputLog;
  /** Of the state at each second, or 0 where there is none. */
  checksums: number[] = [];
  /** Those that it was known to depend on when it was loaded. */
  paramNames: readonly string[] = [];
  /** The first is of step 0. */
  environments: EnvironmentChange[];

  constructor(environment: Environment, data?: RunData) {
    this.input = new InputLog(data?.input, data?.end);
    this.environments = [{ step: 0, environment }];
    if (!data) return;
    this.end = data.end;
    this.checksums = [...data.checksums];
    this.paramNames = data.paramNames;
    const names = new Set(data.paramNames);
    this.environments = data.environments.map(({ step, environment: saved }) => ({
      step,
      environment: {
        ...saved,
        params: withParamsOf(saved.params, environment.params, (name) => names.has(name)),
      },
    }));
  }

  hasRoomFor(step: number, paramCount: number): boolean {
    const bytes =
      this.input.size +
      2 * this.checksums.length +
      this.environments.length * bytesOfEnvironment(paramCount);
    return step <= MOST_STEPS && bytes < MOST_RECORD_BYTES && this.input.hasRoom;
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
    this.environments = this.environments.map(({ step, environment: old }) => {
      const params = withParamsOf(present.params, old.params, (name) => names.includes(name));
      const isPresent = params === present.params && isSameFraming(old, present);
      return { step, environment: isPresent ? present : { ...old, params } };
    });
  }
}
