import type { Conditions } from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import type { Shot } from '../core/loop.js';
import type { Pace } from '../core/pace.js';
import type { Timeline } from '../core/timeline.js';
import type { Context } from './canvas.js';
import type { InputSignal } from './input/input.js';
import type { ContextOptions } from './surface.js';

export interface PlayerSettings {
  /** The player knows by itself whether it is being recorded. */
  readonly conditions: Omit<Conditions, 'recording'>;
  readonly pace: Pace;
  readonly timeline: Timeline;
  /** Read when the context is opened. */
  readonly context: ContextOptions;
}

/** What a player needs of the place where it is shown. */
export interface PlayerHost {
  /** Gets the frames' events. */
  readonly element: EventTarget;
  readonly fonts: FontFaceSet | undefined;
  /** The same object for as long as nothing has changed. With `afresh`, it is measured now. */
  layout(afresh: boolean): Layout;
  /** Called when the bitmap has been given a new layout. */
  place(layout: Layout): void;
  /** Called when `ended`, `hasDrawn` or `isRecording` has changed, other than by `configure`. */
  sync(): void;
  /** The last chance to feed the input of an update. */
  beforeUpdate(): void;
  /** Called after each frame. */
  afterFrame(didDraw: boolean): void;
}

/** The only door to the loop, the stage and the surface. Every command takes plain data. */
export interface Player {
  readonly time: number;
  readonly frame: number;
  readonly running: boolean;
  readonly ended: boolean;
  readonly measuredFps: number;
  /** Whether the clock has brought a frame yet. */
  readonly hasStarted: boolean;
  /** Whether the present scene has been drawn, other than for an export. */
  readonly hasDrawn: boolean;
  readonly hasBitmap: boolean;
  readonly isRecording: boolean;
  /** False where the platform has no 2D context, as in jsdom. Reading it opens the context. */
  readonly canDraw: boolean;
  /** That of the context, which may have been opened before the settings last changed. */
  readonly colorSpace: PredefinedColorSpace;
  /** The memory that `releaseBitmap` would free. It is 0 if the picture must be kept. */
  readonly spareBytes: number;
  /** The layout of the next frame. */
  readonly layout: Layout;

  /** For code that asks for the context, perhaps before the first frame. Null if it is out of reach. */
  lendContext(): Context | null;
  configure(settings: PlayerSettings): void;
  feed(signal: InputSignal): void;
  step(): void;
  seek(time: number): void;
  /** Clears the picture, and starts again from frame 0 at `time`. */
  reset(time: number): void;
  /** Draws on the next refresh. */
  requestDraw(): void;
  /** The same, but only for a scene that would otherwise not draw again. */
  redrawAtRest(): void;
  /** The same, but only if the bitmap no longer fits the host's layout. */
  redrawIfResized(): void;
  drawNow(): void;
  /** Frees the bitmap until the next frame. */
  releaseBitmap(): void;

  /** Resolves once what the player reports reflects every command so far. */
  caughtUp(): Promise<void>;
  /** Starts a picture with `layout`, out of reach of the clock and of input. It is blank unless kept. */
  borrow(layout: Layout, keepPicture: boolean): void;
  /** Makes one frame of a borrowed player, or none for null. The image is good until the next command. */
  shoot(shot: Shot | null): Promise<CanvasImageSource>;
  /** Brings the live picture back. */
  giveBack(): void;
}

/** Adds to the host's conditions those that a player knows by itself. */
export function conditionsOf(
  { conditions }: PlayerSettings,
  { ended, isRecording }: Player,
): Conditions {
  return { ...conditions, still: conditions.still || ended, recording: isRecording };
}

export function refuseSecondRecording(): never {
  throw new Error('<game-canvas>: A recording is already running. End it first.');
}
