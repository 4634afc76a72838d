import type { Rect } from '../core/geometry.js';
import { warn, Warnings } from '../core/warn.js';
import { checksumOf } from './checksum.js';
import { inputAfter, type StepInput } from './input-log.js';
import {
  isSameData,
  withoutEdges,
  withoutStrayReleases,
  withReleases,
  type InputFrame,
} from './input/input-frame.js';
import type { InputState } from './input/input-state.js';
import type { Input } from './input/input.js';
import { isFlag, ParamReads, type Params } from './params.js';
import type { EventKind, Random } from './random.js';
import { MOST_STEPS, RunRecord, type Environment, type RunData } from './record.js';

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
  readonly live: boolean;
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
  /** Whether its updates may be wrong, and their exceptions therefore not the author's. */
  isOnTrial = false;
  /** Whether the latest update happened for the first time, or the latest `setup` began a new run. */
  isLive = false;
  /** The first step at which a loaded run has come out otherwise. */
  desyncStep: number | null = null;
  #isNew = true;
  /** The last step up to which a loaded run's checksums have been compared. */
  #comparedUpTo = Infinity;
  /** A checksum that differs, until a second run has told whether the state repeats at all. */
  #doubt: { readonly step: number; readonly checksum: number } | null = null;
  /** That of the present step, if the record had no room for it. */
  #unrecorded: StepInput | null = null;
  readonly #warnings = new Warnings();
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

  /** The last step that a saved run can show. */
  get savableUpTo(): number {
    return this.#unrecorded ? this.record.end : MOST_STEPS;
  }

  /** Its lists are the run's own, and change with it. */
  dataOf(seed: string): RunData {
    const { end, input, environments, checksums, paramNames } = this.record;
    const flags = [0, end].flatMap((step) => {
      const { params } = this.record.environmentAt(step);
      return Object.keys(params).filter((name) => isFlag(params[name]));
    });
    const names = [...new Set([...paramNames, ...this.reads.ofRun, ...flags])];
    return {
      seed,
      fps: this.fps,
      end,
      input: input.bytes,
      environments,
      checksums,
      paramNames: names,
    };
  }

  /** Makes that its history. Parameters that it does not depend on are those of `environment`. */
  load(data: RunData): void {
    this.invalidate();
    this.record = new RunRecord(this.environment, data);
    this.#comparedUpTo = 0;
    this.#isNew = false;
  }

  isAt(step: number): boolean {
    return this.isValid && this.step === step;
  }

  setUp(): void {
    // First, so that a listener may give it up again.
    this.arrive(0, undefined);
    this.isLive = this.#isNew;
    this.#isNew = false;
    this.#scene.runSetup();
  }

  arrive(step: number, state: unknown): void {
    this.step = step;
    this.state = state;
    this.isValid = true;
    this.isLive = false;
    this.#unrecorded = null;
  }

  /** Runs the next update. A player's input counts only past the record's end. */
  advance(live: InputFrame | null): void {
    const step = this.step + 1;
    this.isLive = live !== null && step > this.record.end;
    if (live && this.isLive) this.#play(step, live);
    else this.#unrecorded = null;
    this.step = step;
    this.#scene.runUpdate();
    if (step % this.#stepsBetweenChecksums === 0 && this.isAt(step)) this.#checkSum();
  }

  /** Drops the history after a step. */
  cut(step: number): void {
    if (step < this.record.end) this.#forgetFrom(step + 1);
    this.record.cut(step);
    this.applyEnvironment(step + 1);
  }

  /** Has `environment` count from a step on. */
  applyEnvironment(step: number): void {
    if (!this.record.setEnvironmentFrom(step, this.environment)) return;
    if (step <= this.step) this.isValid = false;
    this.#forgetFrom(step);
  }

  /** For when the steps so far would now come out differently. */
  invalidate(): void {
    this.isValid = false;
    this.#forgetFrom(0);
  }

  /** Begins another history, without input. It is the same one for as long as this had none either. */
  restart(): void {
    this.isValid = false;
    this.#scene.onHistoryChange?.(this.record.firstChangeFrom(this.environment));
    this.record = new RunRecord(this.environment);
    this.desyncStep = this.#doubt = null;
    this.#comparedUpTo = Infinity;
    this.#isNew = true;
  }

  /** The fields of an event of the present step. */
  detailOf(kind: EventKind, environment = this.record.environmentAt(this.step)): StepDetail {
    const { step, fps } = this;
    const { size, view, params } = environment;
    const { width, height } = size;
    const dt = kind === 'update' ? 1 / fps : 0;
    const { frame, heldSince } = this.#unrecorded ?? this.record.inputAt(step);
    return {
      dt,
      time: step / fps,
      frame: step,
      width,
      height,
      view: view ?? { x: 0, y: 0, width, height },
      alpha: 1,
      input: this.#input.viewOf({
        frame: kind === 'update' ? frame : withoutEdges(frame),
        dt,
        secondsHeld: (key) => (step - (heldSince[frame.held.indexOf(key)] ?? step)) / fps,
      }),
      state: this.state,
      random: this.#random.next,
      seeking: this.isSeeking,
      live: this.isLive,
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

  get #stepsBetweenChecksums(): number {
    return Math.max(1, Math.round(this.fps));
  }

  #play(step: number, given: InputFrame): void {
    const { record } = this;
    const live = withoutStrayReleases((this.#unrecorded ?? record.inputAt(step - 1)).frame, given);
    const assumed = record.inputAt(step).frame;
    this.applyEnvironment(step);
    if (!record.hasRoomFor(step, this.reads.count + record.paramNames.length))
      return this.#playUnrecorded(step, live);
    record.write(step, live);
    if (!isSameData(record.inputAt(step).frame, assumed)) this.#scene.onHistoryChange?.(step);
  }

  #playUnrecorded(step: number, live: InputFrame): void {
    const last = this.#unrecorded ?? this.record.inputAt(step - 1);
    this.#unrecorded = inputAfter(last, step, withReleases(last.frame, live));
    this.#scene.onHistoryChange?.(this.record.end + 1);
    this.#warnings.once(
      'The record of this run is full, at 64 MB or 10 million steps. The game goes on, but a replay or a saved run ends here.',
    );
  }

  #forgetFrom(step: number): void {
    const { checksums } = this.record;
    const kept = Math.max(0, Math.ceil(step / this.#stepsBetweenChecksums) - 1);
    checksums.length = Math.min(checksums.length, kept);
    if (step <= (this.desyncStep ?? -1)) this.desyncStep = null;
    if (step <= (this.#doubt?.step ?? -1)) this.#doubt = null;
    this.#scene.onHistoryChange?.(step);
  }

  /** Notes the state's checksum, or compares it with that of a loaded run. */
  #checkSum(): void {
    const { step, record } = this;
    if (step > record.end || this.isOnTrial) return;
    const index = step / this.#stepsBetweenChecksums - 1;
    const saved = record.checksums[index];
    if (saved && step <= this.#comparedUpTo) return;
    const checksum = checksumOf(this.state);
    while (record.checksums.length < index) record.checksums.push(0);
    if (saved && checksum && checksum !== saved) return this.#judgeDifference(checksum);
    record.checksums[index] = saved || checksum;
    this.#comparedUpTo = Math.max(this.#comparedUpTo, step);
  }

  #judgeDifference(checksum: number): void {
    const { step } = this;
    if (this.#doubt?.step !== step) {
      this.#doubt = { step, checksum };
      this.isValid = false;
      return this.#scene.onHistoryChange?.(0);
    }
    this.#comparedUpTo = Infinity;
    if (checksum !== this.#doubt.checksum) return;
    this.desyncStep = step;
    warn(
      `The loaded run comes out otherwise than it was played, from ${step / this.fps} s at the latest. ` +
        "Its scene's rules have changed, or this browser's Math differs in a way that the scene magnifies.",
    );
  }
}

/** Passes on what `setup` returned, unless that is a promise. */
export function checkedState(state: unknown): unknown {
  if (typeof Reflect.get(Object(state), 'then') !== 'function') return state;
  throw new TypeError("setup must not be async. Load things in the scene's function.");
}
