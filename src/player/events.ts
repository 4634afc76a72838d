import type { Rect } from '../core/geometry.js';
import type { Input } from '../core/input.js';
import type { Context } from './canvas.js';

/** The data of an `update` or a `draw`. */
export interface FrameDetail {
  readonly dt: number;
  readonly ctx: Context;
  readonly time: number;
  readonly frame: number;
  readonly width: number;
  readonly height: number;
  readonly view: Rect;
  readonly alpha: number;
  readonly input: Input;
}

/** The event of `update` and `draw`. */
export class FrameEvent extends Event implements FrameDetail {
  /** On `update`, the seconds of game time to advance. On `draw`, their sum since the last draw. */
  declare readonly dt: number;
  /** The 2D context, set up in scene units. */
  declare readonly ctx: Context;
  /** Game time in seconds, this update included. */
  declare readonly time: number;
  /** The number of updates so far, this one included. */
  declare readonly frame: number;
  /** The scene's width in its own units. */
  declare readonly width: number;
  /** The scene's height in its own units. */
  declare readonly height: number;
  /** `{ x, y, width, height }`: the part of the scene that is shown. Only `cover` makes it less than all. */
  declare readonly view: Rect;
  /** In a `draw` under `interpolate`, 0 to 1 between the previous step and the latest. Otherwise 1. */
  declare readonly alpha: number;
  /** The state of the keys and pointers that the scene takes. */
  declare readonly input: Input;
  /** The same fields, for code that expects a `CustomEvent`. */
  declare readonly detail: FrameDetail;

  constructor(type: 'update' | 'draw', detail: FrameDetail) {
    super(type);
    Object.assign(this, detail);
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
