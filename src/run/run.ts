import type { Rect } from '../core/geometry.js';
import { isSameFrame, withoutEdges, type InputFrame } from './input/input-frame.js';
import type { InputState } from './input/input-state.js';
import type { Input } from './input/input.js';
import { ParamReads, type Params } from './params.js';
import type { EventKind, Random } from './random.js';
import { RunRecord, type Environment } from './record.js';

/** What a simulation's event says, in an element or without one. */
export interface StepDetail<State = unknown> {
  readonly dt: number;
  readonly time: number;
  readonly frame: number;
  readonly width: number;
  readonly height: number;
  readonly view: Rect;
  readonly alpha: number;
  readonly input: Input;
  readonly state: State;
  readonly random: () => number;
  readonly seeking: boolean;
  readonly params: Params;
}

/** The scene, as a run sees it. */
export interface RunScene {
  /** Sets the run's `state`. */
  runSetup(): void;
  runUpdate(): void;
  /** Called when the steps from this one on may come out otherwise than they did. */
  onHistoryChange?(step: number): void;
}

export interface RunSetting {
  readonly fps: number;
  readonly random: Random;
  /** Knows the names of the keys. */
  readonly input: InputState;
  readonly environment: Environment;
}

/** One history of a simulation, and its state at one step of that. */
export class Run {
  fps: number;
  readonly reads = new ParamReads();
  record: RunRecord;
  /** That of the steps which are played from now on. */
  environment: Environment;
  /** That of `step`. It stays there to be drawn, even when it has been given up. */
  state: unknown;
  step = 0;
  /** False before `setup`, and when the state no longer belongs to this history. */
  isValid = false;
  /** Whether its events only lead to another moment. */
  isSeeking = false;
  readonly #scene: RunScene;
  readonly #random: Random;
  readonly #input: InputState;

  constructor(scene: RunScene, { fps, random, input, environment }: RunSetting) {
    this.#scene = scene;
    this.fps = fps;
    this.#random = random;
    this.#input = input;
    this.environment = environment;
    this.record = new RunRecord(environment);
  }

  isAt(step: number): boolean {
    return this.isValid && this.step === step;
  }

  setUp(): void {
    // First, so that a listener may give it up again.
    this.arrive(0, undefined);
    this.#scene.runSetup();
  }

  arrive(step: number, state: unknown): void {
    this.step = step;
    this.state = state;
    this.isValid = true;
  }

  /** Runs the next update. A player's input counts only past the record's end. */
  advance(live: InputFrame | null): void {
    const step = this.step + 1;
    if (live && step > this.record.end) this.#play(step, live);
    this.step = step;
    this.#scene.runUpdate();
  }

  /** Drops the history after a step. */
  cut(step: number): void {
    if (step < this.record.end) this.#scene.onHistoryChange?.(step + 1);
    this.record.cut(step);
    this.applyEnvironment(step + 1);
  }

  /** Has `environment` count from a step on. */
  applyEnvironment(step: number): void {
    if (!this.record.setEnvironmentFrom(step, this.environment)) return;
    if (step <= this.step) this.isValid = false;
    this.#scene.onHistoryChange?.(step);
  }

  /** For when the steps so far would now come out differently. */
  invalidate(): void {
    this.isValid = false;
    this.#scene.onHistoryChange?.(0);
  }

  /** Begins another history, without input. It is the same one for as long as this had none either. */
  restart(): void {
    this.isValid = false;
    this.#scene.onHistoryChange?.(this.record.firstChangeFrom(this.environment));
    this.record = new RunRecord(this.environment);
  }

  /** The fields of an event of the present step. */
  detailOf(kind: EventKind, { size, params } = this.record.environmentAt(this.step)): StepDetail {
    const { step, fps } = this;
    const { width, height } = size;
    const dt = kind === 'update' ? 1 / fps : 0;
    const { frame, heldSince } = this.record.inputAt(step);
    return {
      dt,
      time: step / fps,
      frame: step,
      width,
      height,
      view: { x: 0, y: 0, width, height },
      alpha: 1,
      input: this.#input.viewOf({
        frame: kind === 'update' ? frame : withoutEdges(frame),
        dt,
        secondsHeld: (key) => (step - (heldSince[frame.held.indexOf(key)] ?? step)) / fps,
      }),
      state: this.state,
      random: this.#random.next,
      seeking: this.isSeeking,
      params: this.reads.watch(params),
    };
  }

  /** Runs the scene's code for one event, with its own random numbers, and notes what it reads. */
  during(kind: EventKind, work: () => void): void {
    this.#random.beginEvent(kind, this.step);
    this.reads.reader = kind;
    try {
      this.#random.seedingMath(work);
    } finally {
      this.reads.reader = null;
    }
  }

  #play(step: number, live: InputFrame): void {
    const { record } = this;
    const assumed = record.inputAt(step).frame;
    this.applyEnvironment(step);
    record.write(step, live);
    if (!isSameFrame(record.inputAt(step).frame, assumed)) this.#scene.onHistoryChange?.(step);
  }
}
