import type { Point } from '../../core/geometry.js';
import {
  NO_PADS,
  ORIGIN,
  type ListedPointer,
  type PointerState,
  type PrimaryPointer,
} from './input.js';
import type { Sticks, Tilts } from './signals.js';

/** All that an event can see of the input, as plain data. Keys go by the names that `spellOut` gives. */
export interface InputFrame extends Sticks {
  /** In the order of their presses. */
  readonly held: readonly string[];
  readonly pressed: readonly string[];
  readonly released: readonly string[];
  readonly pointer: PrimaryPointer;
  readonly pointers: readonly ListedPointer[];
  readonly wheel: Point;
  readonly tilts: Tilts;
}

export const NONE: readonly never[] = Object.freeze([]);
const UP = { down: false, pressed: false, released: false };

export const NO_STICKS: Sticks = { leftStick: ORIGIN, rightStick: ORIGIN, pads: NO_PADS };

export const IDLE_FRAME: InputFrame = {
  held: NONE,
  pressed: NONE,
  released: NONE,
  pointer: { x: 0, y: 0, ...UP, over: false },
  pointers: NONE,
  wheel: ORIGIN,
  tilts: NONE,
  ...NO_STICKS,
};

/** For frames and their parts. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  const [first, second] = [a, b] as [Record<string, unknown>, Record<string, unknown>];
  for (const key in first) if (!isSameData(first[key], second[key])) return false;
  return true;
}

export function hasPress({ pressed, pointer, pointers }: InputFrame): boolean {
  return pressed.length > 0 || pointer.pressed || pointers.some((each) => each.pressed);
}

/** What is left of it after its update. */
export function withoutEdges(frame: InputFrame): InputFrame {
  const hasEdge = ({ pressed, released }: PointerState): boolean => pressed || released;
  const { pointer, pointers } = frame;
  if (
    !hasPress(frame) &&
    frame.released.length === 0 &&
    !hasEdge(pointer) &&
    !pointers.some(hasEdge)
  )
    return frame;
  const calm = { pressed: false, released: false };
  return {
    ...frame,
    pressed: NONE,
    released: NONE,
    pointer: { ...pointer, ...calm },
    pointers: pointers.filter(({ down }) => down).map((each) => ({ ...each, ...calm })),
    wheel: ORIGIN,
  };
}

/** The same with every hand taken off. The pointer keeps its place, as it does when it leaves. */
export function untouched(frame: InputFrame): InputFrame {
  const { x, y } = frame.pointer;
  return x === 0 && y === 0 ? IDLE_FRAME : { ...IDLE_FRAME, pointer: { x, y, ...UP, over: false } };
}

/** `next`, with a release for whatever `before` held and it does not. */
export function withReleases(before: InputFrame, next: InputFrame): InputFrame {
  if (before === IDLE_FRAME) return next;
  const keys = before.held.filter(
    (name) => !next.held.includes(name) && !next.released.includes(name),
  );
  const pointers = before.pointers.filter(
    ({ id, down }) => down && !next.pointers.some((each) => each.id === id),
  );
  const liftsPrimary = before.pointer.down && !next.pointer.down && !next.pointer.released;
  if (keys.length === 0 && pointers.length === 0 && !liftsPrimary) return next;
  return {
    ...next,
    released: [...next.released, ...keys],
    pointer: liftsPrimary ? { ...next.pointer, released: true } : next.pointer,
    pointers: [...next.pointers, ...pointers.map((each) => ({ ...each, ...UP, released: true }))],
  };
}

/** `next`, without the release of anything that was never down, as after going back to before its press. */
export function withoutStrayReleases(before: InputFrame, next: InputFrame): InputFrame {
  const { pointer } = next;
  if (next.released.length === 0 && !pointer.released && next.pointers.length === 0) return next;
  const isStray = ({ pressed, released }: PointerState, was?: PointerState): boolean =>
    released && !pressed && !was?.down;
  return {
    ...next,
    released: next.released.filter(
      (name) => before.held.includes(name) || next.pressed.includes(name),
    ),
    pointer: isStray(pointer, before.pointer) ? { ...pointer, released: false } : pointer,
    pointers: next.pointers.filter(
      (each) =>
        !isStray(
          each,
          before.pointers.find(({ id }) => id === each.id),
        ),
    ),
  };
}
