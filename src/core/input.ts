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

export interface ListedPointer extends PointerState {
  readonly id: number;
}

/** The keys and pointers that the scene takes. */
export interface Input {
  /** Whether the key is held now. */
  down(code: string): boolean;
  /** True in exactly one update after the key went down. Always false in `draw`. */
  pressed(code: string): boolean;
  /** True in exactly one update after the key went up. Always false in `draw`. */
  released(code: string): boolean;
  /** The primary pointer. It follows hover too. */
  readonly pointer: PointerState;
  /** Every pointer that is down or was just released. */
  readonly pointers: readonly ListedPointer[];
}

/** Gathers presses and releases between updates, and shows them for the length of one. */
export interface InputSource {
  readonly state: Input;
  beginUpdate(): void;
  endUpdate(): void;
}

const never = (): boolean => false;

const NO_INPUT: Input = {
  down: never,
  pressed: never,
  released: never,
  pointer: { x: 0, y: 0, down: false, pressed: false, released: false },
  pointers: [],
};

export const NO_INPUT_SOURCE: InputSource = { state: NO_INPUT, beginUpdate() {}, endUpdate() {} };
