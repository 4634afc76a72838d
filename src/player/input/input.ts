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
}

/** `hold` is a press that the scene is not told of, as while it is paused. */
export type Change = 'press' | 'hold' | 'release';

/** What the devices tell the player, as plain data. Keys go by the names that `spellOut` gives. */
export type InputSignal =
  | { readonly type: 'listed'; readonly names: readonly string[] }
  | { readonly type: 'key'; readonly name: string; readonly change: Change }
  | { readonly type: 'contact'; readonly id: number | 'primary'; readonly change: Change }
  | { readonly type: 'move'; readonly id: number | 'primary'; readonly place: Point }
  | { readonly type: 'over'; readonly over: boolean }
  | { readonly type: 'wheel'; readonly delta: Point }
  | { readonly type: 'sticks'; readonly left: Point; readonly right: Point };

/** Gathers presses and releases between updates, and shows them for the length of one. */
export interface InputSource {
  readonly state: Input;
  beginUpdate(dt: number): void;
  endUpdate(): void;
}

export const ORIGIN: Point = Object.freeze({ x: 0, y: 0 });

const never = (): boolean => false;

export const NO_INPUT: InputSource = {
  state: {
    down: never,
    pressed: never,
    released: never,
    repeated: never,
    pointer: { x: 0, y: 0, down: false, pressed: false, released: false, over: false },
    pointers: [],
    wheel: ORIGIN,
    leftStick: ORIGIN,
    rightStick: ORIGIN,
  },
  beginUpdate() {},
  endUpdate() {},
};
