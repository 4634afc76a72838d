import { ROUNDING } from '../../core/cadence.js';
import type { Point } from '../../core/geometry.js';
import type { InputFrame } from './input-frame.js';
import { NO_PADS, type Input, type PadState } from './input.js';
import type { Sticks } from './signals.js';

const REPEAT_DELAY = 0.25;
const REPEAT_PERIOD = 0.05;

/** The input at one moment: the live one, or one from a record. */
export interface InputMoment {
  readonly frame: InputFrame;
  /** That of the update, or 0 outside one. */
  readonly dt: number;
  /** Game time since the first update that saw this key down. */
  secondsHeld(key: string): number;
}

type KeysOf = (names: unknown) => readonly string[];
type PointName = 'wheel' | 'leftStick' | 'rightStick';

// Both kinds of `input` hand out copies, so that what a listener writes stays with its event.

/** For a moment that cannot change. Without getters, it is several times quicker to make. */
export function fixedViewOf(moment: InputMoment, keysOf: KeysOf): Input {
  const { pointer, pointers, wheel, pads, leftStick, rightStick } = moment.frame;
  const { axis, vector, down, pressed, released, repeated } = queriesOf(moment, keysOf);
  return {
    axis,
    vector,
    down,
    pressed,
    released,
    repeated,
    pointer: { ...pointer },
    pointers: pointers.map((each) => ({ ...each })),
    wheel: copyOfPoint(wheel),
    pads: pads === NO_PADS ? pads : copyOfPads(pads),
    leftStick: copyOfPoint(leftStick),
    rightStick: copyOfPoint(rightStick),
  };
}

export function liveViewOf(moment: InputMoment, keysOf: KeysOf): Input {
  const copies: Partial<Record<PointName, { original: Point; copy: Point }>> = {};
  // The same copy until the point changes, so that a listener can read back what it wrote.
  const copyOf = (name: PointName): Point => {
    const original = moment.frame[name];
    const known = copies[name];
    return known?.original === original
      ? known.copy
      : (copies[name] = { original, copy: copyOfPoint(original) }).copy;
  };
  return {
    ...queriesOf(moment, keysOf),
    get pointer() {
      return { ...moment.frame.pointer };
    },
    get pointers() {
      return moment.frame.pointers.map((pointer) => ({ ...pointer }));
    },
    get wheel() {
      return copyOf('wheel');
    },
    get pads() {
      return copyOfPads(moment.frame.pads);
    },
    get leftStick() {
      return copyOf('leftStick');
    },
    get rightStick() {
      return copyOf('rightStick');
    },
  };
}

function queriesOf(
  moment: InputMoment,
  keysOf: KeysOf,
): Omit<Input, keyof Sticks | 'pointer' | 'pointers' | 'wheel'> {
  const axis = (negative: unknown, positive: unknown): number =>
    levelOf(moment.frame, keysOf(positive)) - levelOf(moment.frame, keysOf(negative));
  return {
    axis,
    vector(left, right, up, down) {
      const [x, y] = [axis(left, right), axis(up, down)];
      // Unlike `Math.hypot`, this is the same in every engine, as a simulation needs.
      const length = Math.max(1, Math.sqrt(x * x + y * y));
      return { x: x / length, y: y / length };
    },
    down: (names) => hasAny(moment.frame.held, keysOf(names)),
    pressed: (names) => hasAny(moment.frame.pressed, keysOf(names)),
    released: (names) => hasAny(moment.frame.released, keysOf(names)),
    repeated: (names) =>
      hasAny(moment.frame.pressed, keysOf(names)) || isRepeating(moment, keysOf(names)),
  };
}

function hasAny(list: readonly string[], keys: readonly string[]): boolean {
  return keys.some((key) => list.includes(key));
}

function levelOf({ held, tilts }: InputFrame, keys: readonly string[]): number {
  const levelOfKey = (key: string): number =>
    tilts.find(({ name }) => name === key)?.level ?? Number(held.includes(key));
  return Math.max(0, ...keys.map(levelOfKey));
}

/** A frozen point is slow to spread. */
function copyOfPoint({ x, y }: Point): Point {
  return { x, y };
}

function copyOfPads(pads: Input['pads']): Input['pads'] {
  const copyOfPad = ({ connected, leftStick, rightStick }: PadState): PadState => ({
    connected,
    leftStick: copyOfPoint(leftStick),
    rightStick: copyOfPoint(rightStick),
  });
  return pads.map(copyOfPad) as unknown as Input['pads'];
}

function isRepeating(moment: InputMoment, keys: readonly string[]): boolean {
  const latest = moment.frame.held.filter((key) => keys.includes(key)).at(-1);
  const seconds = latest === undefined ? 0 : moment.secondsHeld(latest);
  return repeatsWithin(seconds) > repeatsWithin(seconds - moment.dt);
}

function repeatsWithin(seconds: number): number {
  return Math.max(0, 1 + Math.floor((seconds - REPEAT_DELAY + ROUNDING) / REPEAT_PERIOD));
}
