import { Checkpoints } from './checkpoints.js';
import { firstDifference } from './first-difference.js';
import { hasPress, type InputFrame } from './input/input-frame.js';
import { copyPlainData } from './plain-data.js';
import { RunRecord, type StepInput } from './run-record.js';

/** The scene, as a run sees it. */
export interface RunScene<Environment> {
  /** Sets the run's `state`. */
  setup(stepInput: StepInput<Environment>): void;
  runStep(stepInput: StepInput<Environment>): void;
  /** Whether a copy of the state is all that a step needs. */
  readonly mayCheckpoint: boolean;
  /** Called with the first place where a state came out differently the second time. */
  onDifference(path: string, step: number): void;
}

/** One history of a simulation, and a state that can be brought to any step of it. */
export class Run<Environment> {
  /** That of `step`. It stays there to be drawn, even when it has been given up. */
  state: unknown;
  step = 0;
  /** The parameters and the size from now on. */
  environment: Environment;
  record: RunRecord<Environment>;
  readonly checkpoints = new Checkpoints();
  readonly #scene: RunScene<Environment>;
  #isValid = false;
  /** The state where the run first went back, for when it comes there again. */
  #witness: { readonly step: number; readonly state: unknown } | null = null;
  #wasChecked = false;

  constructor(scene: RunScene<Environment>, environment: Environment) {
    this.#scene = scene;
    this.environment = environment;
    this.record = new RunRecord(environment);
  }

  /** False before `setup`, and when the state no longer belongs to this history. */
  get isValid(): boolean {
    return this.#isValid;
  }

  isAt(step: number): boolean {
    return this.#isValid && this.step === step;
  }

  inputAt(step: number): StepInput<Environment> {
    return this.record.at(step, this.environment);
  }

  /** Does one piece of a seek: a checkpoint, `setup`, or one update. */
  moveToward(target: number): void {
    if (this.#isValid && this.step > target) this.leave();
    const mayCheckpoint = this.#scene.mayCheckpoint;
    const checkpoint =
      mayCheckpoint && this.checkpoints.latest(this.#isValid ? this.step : 0, target);
    if (checkpoint) return this.#arrive(checkpoint.step, copyPlainData(checkpoint.value)?.value);
    if (!this.#isValid) return this.#setUp();
    if (mayCheckpoint && this.step > 0) this.checkpoints.offer(this.step, this.state);
    this.advance(null);
  }

  /** Runs the next update. A player's input counts past the record's end, or if it has a new press. */
  advance(live: InputFrame | null): void {
    const step = this.step + 1;
    if (live && step <= this.record.end && hasPress(live)) this.takeOver(this.step);
    if (live && step > this.record.end && this.record.write(step, live, this.environment))
      this.#forgetFrom(step);
    this.step = step;
    this.#scene.runStep(this.inputAt(step));
    if (step === this.#witness?.step && this.#isValid) this.#compare(this.#witness.state);
  }

  /** Drops the history after a step. Call it before `environment` changes. */
  takeOver(step: number): void {
    this.record.endAt(step, this.environment);
    this.#forgetFrom(step + 1);
  }

  /** Gives the state up, to come back by a checkpoint or by `setup`. */
  leave(): void {
    if (this.#isValid && this.step > 0 && !this.#witness && !this.#wasChecked) {
      const copy = copyPlainData(this.state);
      if (copy) this.#witness = { step: this.step, state: copy.value };
    }
    this.#isValid = false;
  }

  /** For when the steps so far would now come out differently. */
  invalidate(): void {
    this.#isValid = false;
    this.#forgetFrom(0);
  }

  /** Begins another history, without input. It is the same one if this had none either. */
  restart(): void {
    if (this.record.length > 0 || this.inputAt(0).environment !== this.environment)
      this.invalidate();
    else this.leave();
    this.record = new RunRecord(this.environment);
  }

  #setUp(): void {
    // First, so that a listener may give it up again.
    this.#arrive(0, undefined);
    this.#scene.setup(this.inputAt(0));
  }

  #arrive(step: number, state: unknown): void {
    this.step = step;
    this.state = state;
    this.#isValid = true;
  }

  #forgetFrom(step: number): void {
    this.checkpoints.dropFrom(step);
    if (this.#witness && this.#witness.step >= step) this.#witness = null;
  }

  #compare(earlier: unknown): void {
    this.#witness = null;
    this.#wasChecked = true;
    const path = firstDifference(earlier, this.state);
    if (path) this.#scene.onDifference(path, this.step);
  }
}
