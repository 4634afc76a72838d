import type { Conditions } from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import { paceOf, type Pace } from '../core/pace.js';
import type { Timeline } from '../core/timeline.js';
import type { Context } from './canvas.js';
import type { ContextOptions } from './surface.js';

export interface PlayerSettings {
  /** The player knows by itself whether it is borrowed. */
  readonly conditions: Omit<Conditions, 'borrowed'>;
  readonly pace: Pace;
  readonly timeline: Timeline;
  /** Read when the context is opened. */
  readonly context: ContextOptions;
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
  /** The same object for as long as nothing has changed. With `afresh`, it is measured now. */
  layout(afresh: boolean): Layout;
  /** Called when the bitmap has been given a new layout. */
  place(layout: Layout): void;
  /** Called when what the player reports has changed, other than by `configure` or as time passes. */
  sync(): void;
  beforeFrame(): void;
  afterFrame(didDraw: boolean): void;
}

/** A scene at rest would otherwise not draw again. One that is resized has a bitmap that no longer fits. */
export type DrawCondition = 'always' | 'if-at-rest' | 'if-resized';

export interface Position {
  readonly time: number;
  readonly frame: number;
  readonly ended: boolean;
}

/** The only door to the loop, the stage and the surface. Every command takes plain data. */
export interface Player extends Position {
  readonly running: boolean;
  readonly measuredFps: number;
  /** The layout of the next frame. */
  readonly layout: Layout;

  /** For code that asks for the context, perhaps before the first frame. Null if it is out of reach. */
  lendContext(): Context | null;
  configure(settings: PlayerSettings): void;
  step(): void;
  seek(time: number): void;
  /** Draws on the next refresh. */
  requestDraw(condition?: DrawCondition): void;
}

/** Adds to the host's conditions those that a player knows by itself. */
export function conditionsOf(
  { conditions }: PlayerSettings,
  ended: boolean,
  borrowed: boolean,
): Conditions {
  return { ...conditions, still: conditions.still || ended, borrowed };
}
