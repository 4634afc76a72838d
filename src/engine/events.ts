import type { Rect } from '../core/geometry.js';
import type { Input } from '../run/input/input.js';
import type { Params } from '../run/params.js';
import type { StepDetail } from '../run/run.js';
import type { Context } from './surface.js';

/** The data of a frame's event. */
export interface FrameDetail<State = unknown> extends StepDetail<State> {
  readonly ctx: Context;
}

/** The event of `update`, `draw` and `setup`. */
export class FrameEvent<State = unknown> extends Event implements FrameDetail<State> {
  /** On `update`, the seconds of game time to advance. On `draw`, their sum since the last draw. */
  readonly dt: number;
  /** The 2D context, set up in scene units. */
  readonly ctx: Context;
  /** Game time in seconds, this update included. */
  readonly time: number;
  /** The number of updates so far, this one included. */
  readonly frame: number;
  /** The scene's width in its own units. */
  readonly width: number;
  /** The scene's height in its own units. */
  readonly height: number;
  /** `{ x, y, width, height }`: the part of the scene that is shown. Only `cover` makes it less than all. */
  readonly view: Rect;
  /** In a `draw` under `interpolate`, 0 to 1 between the previous step and the latest. Otherwise 1. */
  readonly alpha: number;
  /** The state of the keys and pointers that the scene takes. */
  readonly input: Input;
  /** In a simulation, what the scene's `setup` returned. */
  readonly state: State;
  /** Gives numbers from 0 up to 1, which depend only on `seed`, the kind of event and its `frame`. */
  readonly random: () => number;
  /** True if a simulation runs this event only to get to another moment, or to check one. Keep sounds quiet then, and leave the page alone. */
  readonly seeking: boolean;
  /** True in an update that happens for the first time, with the player's input, and in its draw. False in a seek, a replay or an export. Save a high score only then. */
  readonly live: boolean;
  /** What the page tells the scene, by `data-*` and `params-from`. It is the same object until something changes. */
  readonly params: Params;
  /** The same fields, for code that expects a `CustomEvent`. */
  readonly detail: FrameDetail<State>;

  constructor(
    type: 'update' | 'draw' | 'setup',
    given: Omit<FrameDetail, 'state' | 'random' | 'seeking' | 'live' | 'params'> &
      Partial<FrameDetail<State>>,
  ) {
    super(type);
    const detail = given as FrameDetail<State>;
    // One by one, which engines make several times faster than `Object.assign`.
    this.dt = detail.dt;
    this.ctx = detail.ctx;
    this.time = detail.time;
    this.frame = detail.frame;
    this.width = detail.width;
    this.height = detail.height;
    this.view = detail.view;
    this.alpha = detail.alpha;
    this.input = detail.input;
    this.state = detail.state;
    this.random = detail.random;
    this.seeking = detail.seeking;
    this.live = detail.live;
    this.params = detail.params;
    this.detail = detail;
  }
}

/** The event of `lag`. */
export class LagEvent extends Event {
  /** The seconds of game time that were given up. */
  readonly dropped: number;

  constructor(type: 'lag', { dropped }: { dropped: number }) {
    super(type);
    this.dropped = dropped;
  }
}
