import type { Point } from '../core/geometry.js';
import { readTime } from '../core/parsers.js';
import { HeadlessPlayer } from './headless-player.js';
import type { Params } from './params.js';
import { encodeRun } from './run-text.js';
import type { StepDetail } from './run.js';

/** What a scene's `setup` and `update` get without an element. */
export interface SimulatedEvent<State = unknown> extends StepDetail<State> {
  readonly type: string;
}

export interface SimulatedScene<State = unknown> {
  setup?(event: SimulatedEvent<undefined>): State;
  update?(event: SimulatedEvent<State>): void;
  /** It is never called. */
  draw?(event: never): void;
  dispose?(): void;
}

/** A scene, its module, or a synchronous function that makes it. */
export type SimulatedSource<State = unknown> =
  | SimulatedScene<State>
  | ((game: never) => SimulatedSource<State>)
  | { readonly default: SimulatedSource<State> };

export interface SimulateOptions {
  /** Text from `saveRun()`. It gives all of the others but `keys` and `actions`. */
  readonly run?: string;
  readonly seed?: number | string;
  readonly fps?: number;
  readonly width?: number;
  readonly height?: number;
  readonly params?: Params;
  readonly keys?: string | readonly string[];
  readonly actions?: string | Readonly<Record<string, string | readonly string[]>>;
}

export interface Simulated<State = unknown> {
  readonly state: State;
  /** Setting it seeks, within the call. */
  get time(): number;
  set time(value: number | string);
  readonly frame: number;
  /** The run's length. */
  readonly duration: number;
  /** The first time at which the loaded run has come out otherwise. */
  readonly desync: number | null;
  step(count?: number): void;
  press(names: string | readonly string[] | Point): void;
  release(names?: string | readonly string[] | Point): void;
  saveRun(): string;
}

/** Runs a scene with no element, no DOM and no drawing. Each step gives the state that the element has. */
export function simulate<State>(
  scene: SimulatedSource<State>,
  options: SimulateOptions = {},
): Simulated<State> {
  const player = new HeadlessPlayer(scene, options);
  const { run, code } = player;
  return Object.freeze({
    get state() {
      return run.state as State;
    },
    get time(): number {
      return player.time;
    },
    set time(value: number | string) {
      player.seek(readTime(value, player.time));
    },
    get frame() {
      return player.frame;
    },
    get duration() {
      return run.record.end / run.fps;
    },
    get desync() {
      return run.desyncStep && run.desyncStep / run.fps;
    },
    step: (count = 1) => player.step(count),
    press: (names: unknown) => code.press(names),
    release: (names?: unknown) => code.release(names),
    saveRun: () =>
      encodeRun({ ...run.dataOf(player.seed), step: Math.min(player.frame, run.savableUpTo) }),
  });
}
