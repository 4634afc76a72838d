import type { Point } from '../../core/geometry.js';

/** A mouse, pen or finger. `x` and `y` are in scene units. */
export interface PointerState {
  readonly x: number;
  readonly y: number;
  readonly down: boolean;
  /** True in exactly one update after it went down. */
  readonly pressed: boolean;
  /** True in exactly one update after it went up. */
  readonly released: boolean;
}

export interface PrimaryPointer extends PointerState {
  /** Whether it is over the picture, not its bars or the overlay. */
  readonly over: boolean;
}

export interface ListedPointer extends PointerState {
  readonly id: number;
}

/** One player's gamepad. Its sticks go from -1 to 1, with y downward. */
export interface PadState {
  readonly connected: boolean;
  readonly leftStick: Point;
  readonly rightStick: Point;
}

/** The keys and pointers that the scene takes. Several names, in a string or an array, mean any of them. */
export interface Input {
  /** Whether the key is held now. */
  down(names: string | readonly string[]): boolean;
  /** True in exactly one update after the key went down. Always false in `draw`. */
  pressed(names: string | readonly string[]): boolean;
  /** True in exactly one update after the key went up. Always false in `draw`. */
  released(names: string | readonly string[]): boolean;
  /** True on a press, after 0.25 s of game time held, and then every 0.05 s. Follows the latest press. */
  repeated(names: string | readonly string[]): boolean;
  /** From -1 to 1. A key counts 1, and a direction of the left stick as far as it is pushed. */
  axis(negative: string | readonly string[], positive: string | readonly string[]): number;
  /** Two axes as `{ x, y }`, of length 1 at most. */
  vector(
    left: string | readonly string[],
    right: string | readonly string[],
    up: string | readonly string[],
    down: string | readonly string[],
  ): Point;
  /** The primary pointer. It follows hover too. */
  readonly pointer: PrimaryPointer;
  /** Every pointer that is down or was just released. */
  readonly pointers: readonly ListedPointer[];
  /** CSS pixels since the last update, in exactly one update. Needs `Wheel` in `keys`. */
  readonly wheel: Point;
  /** From -1 to 1, with y downward. Needs a gamepad's name in `keys`. */
  readonly leftStick: Point;
  /** From -1 to 1, with y downward. Needs a gamepad's name in `keys`. */
  readonly rightStick: Point;
  /** Four, each with the names `Pad1A` and so on. Needs a gamepad's name in `keys` or `actions`. */
  readonly pads: readonly [PadState, PadState, PadState, PadState];
}

/** Gathers presses and releases between updates, and shows them for the length of one. */
export interface InputSource {
  /** A new object each time, so that what a listener writes into it stays with that event. */
  readonly state: Input;
  beginUpdate(dt: number): void;
  endUpdate(): void;
}

export const ORIGIN: Point = Object.freeze({ x: 0, y: 0 });

const NO_PAD: PadState = Object.freeze({ connected: false, leftStick: ORIGIN, rightStick: ORIGIN });
export const NO_PADS: Input['pads'] = Object.freeze([NO_PAD, NO_PAD, NO_PAD, NO_PAD] as const);

const zero = (): number => 0;
const nowhere = (): Point => ({ x: 0, y: 0 });
const never = (): boolean => false;

export const NO_INPUT: InputSource = {
  get state(): Input {
    return {
      down: never,
      pressed: never,
      released: never,
      repeated: never,
      axis: zero,
      vector: nowhere,
      pads: NO_PADS,
      pointer: { x: 0, y: 0, down: false, pressed: false, released: false, over: false },
      pointers: [],
      wheel: { x: 0, y: 0 },
      leftStick: { x: 0, y: 0 },
      rightStick: { x: 0, y: 0 },
    };
  },
  beginUpdate() {},
  endUpdate() {},
};
