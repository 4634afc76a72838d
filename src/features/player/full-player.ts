import type { Layout } from '../../core/fit.js';
import type { Shot } from '../../core/loop.js';
import { hasEnded, holdWithin } from '../../core/timeline.js';
import type { Params } from '../../player/events.js';
import type { Player, PlayerHost, PlayerSettings, Position } from '../../player/player.js';
import type { InputSignal } from '../input/state/signals.js';
import { stepAt, type SimulationSettings } from '../simulation/settings.js';

/** A message makes a new copy each time, so the number tells a worker whether they have changed. */
export interface NumberedParams {
  readonly version: number;
  readonly values: Params;
}

export const NO_PARAMS: NumberedParams = { version: 0, values: Object.freeze({}) };

export function changedNames(before: Params, after: Params): string[] {
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...names].filter((name) => !Object.is(before[name], after[name]));
}

/** What the features add to a player's settings. */
export interface FullSettings extends PlayerSettings {
  readonly seed?: string;
  readonly params?: NumberedParams;
  readonly simulation?: SimulationSettings;
}

/** What a simulation's `setup` threw, and for which `keyOfSetup`. */
export interface SetupFailure {
  readonly cause: unknown;
  readonly key: string;
}

export interface FullPlayerHost extends PlayerHost {
  readonly fonts: FontFaceSet | undefined;
  /** Called when a frame's last event is over. */
  frameIsOver?(): void;
  /** Disposes of a scene that a function made, and makes it again. */
  remakeScene(): void;
}

/** What a call returns that most often finishes at once: a promise only if it has to wait. */
export type MaybeWait = Promise<void> | undefined;

/** Gets a finished picture, which is good only during the call. */
export type Develop = (image: CanvasImageSource, colorSpace: PredefinedColorSpace) => void;

/** A player that an export has borrowed, out of reach of the clock and of input. */
export interface Loan {
  /** Makes one frame, or for null gives the last one again. */
  shoot(shot: Shot | null, develop: Develop): MaybeWait;
  /** Brings the live picture back. */
  end(): void;
}

/** What the features need of a player besides, on the page or in a worker. */
export interface FullPlayer extends Player {
  /** Whether the clock has brought a frame yet. */
  readonly hasStarted: boolean;
  /** Whether the present scene has been drawn, other than for an export. */
  readonly hasDrawn: boolean;
  readonly isBorrowed: boolean;
  readonly seeking: boolean;
  readonly setupFailure: SetupFailure | null;

  feed(signal: InputSignal): void;
  /** Clears the picture, and starts again from frame 0 at `time`, for another scene. */
  reset(time: number): void;
  /** The same from time 0, with the scene that it has. */
  restart(): void;
  /** Resolves once what the player reports reflects every command so far. */
  caughtUp(): MaybeWait;
  /** Starts a blank picture with `layout`. */
  borrow(layout: Layout): Loan;
  /** Makes a picture of the present moment. */
  takeStill(layout: Layout, develop: Develop): MaybeWait;
}

export function refuseSecondLoan(): never {
  throw new Error('<game-canvas>: A recording is already running. End it first.');
}

/** Goes on at once if there is nothing to wait for. */
export function after(wait: MaybeWait, next: () => MaybeWait): MaybeWait {
  return wait ? wait.then(next) : next();
}

/** Where a seek leads, for those who must say so before the player has made it. */
export function positionAfterSeek(
  wanted: number,
  frame: number,
  { timeline, simulation }: FullSettings,
): Position {
  const step = simulation && stepAt(wanted, simulation.fps, timeline);
  const time = simulation ? (step ?? 0) / simulation.fps : holdWithin(wanted, timeline);
  return { time, frame: step ?? frame, ended: hasEnded(time, timeline) };
}
