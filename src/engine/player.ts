import type { Conditions } from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import type { Shot } from '../core/loop.js';
import { paceOf, type Pace } from '../core/pace.js';
import { hasEnded, holdWithin, stepAt, type Timeline } from '../core/timeline.js';
import type { InputSignal } from '../run/input/signals.js';
import type { Params } from '../run/params.js';
import type { RunData } from '../run/record.js';
import type { SceneTraits } from './scene.js';
import type { Context, ContextOptions } from './surface.js';

/** A message makes a new copy each time, so the number tells a worker whether they have changed. */
export interface NumberedParams {
  readonly version: number;
  readonly values: Params;
}

export const NO_PARAMS: NumberedParams = { version: 0, values: Object.freeze({}) };

export interface SimulationSettings {
  /** Steps a second. */
  readonly fps: number;
  /** Whether the page listens for `setup`. A listener may have been added before the tag was defined. */
  readonly setupListener: 'yes' | 'no' | 'unknown';
  /** Null with plain listeners. */
  readonly scene: SceneTraits | null;
  /** Whether a long seek shows nothing of its way, as under reduced motion. */
  readonly keepsPicture: boolean;
}

/** Where `play()` has been told to pause. The number tells one call from the next. */
export interface Goal {
  readonly number: number;
  readonly time: number;
}

export interface PlayOptions {
  /** The time to go to first. */
  readonly from?: number | string;
  /** The time to pause at. */
  readonly to?: number | string;
}

export interface PlayerSettings {
  /** The player knows by itself whether it is exporting. */
  readonly conditions: Omit<Conditions, 'exporting'>;
  readonly pace: Pace;
  readonly timeline: Timeline;
  /** Read when the context is opened. */
  readonly context: ContextOptions;
  readonly seed?: string;
  readonly params?: NumberedParams;
  readonly simulation?: SimulationSettings;
  readonly goal?: Goal;
  /** Whether `time` comes from elsewhere, and cannot be set. */
  readonly isFollowing?: boolean;
}

/** Those of an element without attributes, outside any page. */
export const DEFAULT_SETTINGS: PlayerSettings = {
  conditions: {
    connected: false,
    asleep: false,
    loading: false,
    sceneless: false,
    still: false,
    onRequest: false,
    tabHidden: false,
    whenHidden: 'wait',
  },
  pace: paceOf({
    fps: null,
    frameSkip: false,
    interpolate: false,
    maxLag: null,
    whenHidden: 'wait',
    playbackRate: 1,
  }),
  timeline: { duration: null, loop: false },
  context: { willReadFrequently: false, colorSpace: 'srgb' },
};

/** What a player needs of the place where it is shown. */
export interface PlayerHost {
  /** Gets the frames' events. */
  readonly element: EventTarget;
  readonly fonts: FontFaceSet | undefined;
  /** The same object for as long as nothing has changed. With `afresh`, it is measured now. */
  layout(afresh: boolean): Layout;
  /** Called when the bitmap has been given a new layout. */
  place(layout: Layout): void;
  /** Called when what the player reports has changed, other than by `configure` or as time passes. */
  sync(): void;
  beforeFrame?(): void;
  afterFrame(didDraw: boolean, timestamp: number): void;
  /** Called when a frame's last event is over. */
  frameIsOver?(): void;
  /** Called when playing has come to the settings' goal, where it should pause. */
  reachGoal(): void;
  /** Disposes of a scene that a function made, and makes it again. */
  remakeScene(): void;
}

/** A scene at rest would otherwise not draw again. One that is resized has a bitmap that no longer fits. */
export type DrawCondition = 'always' | 'if-at-rest' | 'if-resized';

export interface Position {
  readonly time: number;
  readonly frame: number;
  readonly ended: boolean;
}

/** What a simulation's `setup` threw, and for which `keyOfSetup`. */
export interface SetupFailure {
  readonly cause: unknown;
  readonly key: string;
}

/** A run, as it passes from one scene or player to the next. */
export interface KeptRun {
  readonly data: RunData;
  /** Whether it has come from `loadRun()`, and has not been taken over since. */
  readonly isLoaded: boolean;
  readonly isReplaying: boolean;
  /** The last step that it can show. */
  readonly savableUpTo: number;
}

/** What can be done with a simulation's run. */
export interface RunControl {
  /** Null for a run that has yet to begin. */
  readonly kept: KeptRun | null;
  readonly desync: number | null;
  /** Follow these two with a seek. */
  load(run: KeptRun): void;
  replay(): void;
  takeOver(): void;
}

/** What a call returns that most often finishes at once: a promise only if it has to wait. */
export type MaybeWait = Promise<void> | undefined;

/** Gets a finished picture, which is good only during the call. */
export type TakeImage = (image: CanvasImageSource, colorSpace: PredefinedColorSpace) => void;

/** An export's hold on a player, which is then out of reach of the clock and of input. */
export interface ExportSession {
  /** Makes one frame, or for null gives the last one again. */
  shoot(shot: Shot | null, takeImage: TakeImage): MaybeWait;
  /** Brings the live picture back. */
  end(): void;
}

export interface Exporter {
  /** Starts a blank picture with `layout`. */
  beginExport(layout: Layout): ExportSession;
  /** Makes a picture of the present moment. */
  takeStill(layout: Layout, takeImage: TakeImage): MaybeWait;
}

/** The only door to the engine, on the page or in a worker. Every command takes plain data. */
export interface Player extends Position {
  readonly running: boolean;
  readonly measuredFps: number;
  /** The layout of the next frame. */
  readonly layout: Layout;
  /** Whether the clock has brought a frame yet. */
  readonly hasStarted: boolean;
  /** Whether the present scene has been drawn, other than for an export. */
  readonly hasDrawn: boolean;
  readonly seeking: boolean;
  /** False once a simulation has proved to lack a way back. */
  readonly canGoBack: boolean;
  readonly setupFailure: SetupFailure | null;
  /** Null unless the scene is a simulation. */
  readonly runControl: RunControl | null;
  /** The run's length during a replay, and otherwise null. */
  readonly replayLength: number | null;
  readonly exporter: Exporter;
  readonly isExporting: boolean;

  /** For code that asks for the context, perhaps before the first frame. Null if it is out of reach. */
  exposeContext(): Context | null;
  configure(settings: PlayerSettings): void;
  feed(signal: InputSignal): void;
  step(): void;
  seek(time: number): void;
  /** Clears the picture, and starts again from frame 0 at `time`, for another scene. */
  reset(time: number): void;
  /** The same from time 0, with the scene that it has. A run that is loaded or replayed may be kept. */
  restart(keepsRun?: boolean): void;
  /** Draws on the next refresh. */
  requestDraw(condition?: DrawCondition): void;
  /** Resolves once what it reports reflects every command so far. A local player is never behind. */
  caughtUp?(): Promise<void>;
}

/** Adds to the host's conditions those that a player knows by itself. */
export function conditionsOf(
  { conditions }: PlayerSettings,
  ended: boolean,
  exporting: boolean,
): Conditions {
  return { ...conditions, still: conditions.still || ended, exporting };
}

export function refuseSecondExport(): never {
  throw new Error('<game-canvas>: A recording is already running. End it first.');
}

/** Goes on at once if there is nothing to wait for. */
export function after(wait: MaybeWait, next: () => MaybeWait): MaybeWait {
  return wait ? wait.then(next) : next();
}

/** A replay lasts as long as its run. An empty one has no step to go round by. */
export function timelineOf({ timeline }: PlayerSettings, replayLength: number | null): Timeline {
  if (replayLength === null) return timeline;
  return { duration: replayLength, loop: timeline.loop && replayLength > 0 };
}

/** Where a seek leads, for those who must say so before the player has made it. */
export function positionAfterSeek(
  wanted: number,
  frame: number,
  settings: PlayerSettings,
  replayLength: number | null,
): Position {
  const { simulation } = settings;
  const timeline = timelineOf(settings, replayLength);
  const step = simulation && stepAt(wanted, simulation.fps, timeline);
  const time = simulation ? (step ?? 0) / simulation.fps : holdWithin(wanted, timeline);
  return { time, frame: step ?? frame, ended: hasEnded(time, timeline) };
}

/** With a duration, or with its time from elsewhere, a simulation is a figure and not a game. */
export function isFigure({ timeline, isFollowing }: PlayerSettings): boolean {
  return timeline.duration !== null || isFollowing === true;
}

/** A change of this begins another run. */
export function keyOfRun({ seed, simulation }: PlayerSettings): string {
  return `${seed} ${simulation?.fps}`;
}

/** A failed `setup` is tried again when this changes. */
export function keyOfSetup(settings: PlayerSettings): string {
  return `${keyOfRun(settings)} ${settings.params?.version}`;
}
