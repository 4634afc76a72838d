import { ROUNDING } from '../../core/cadence.js';
import type { Point } from '../../core/geometry.js';
import type { InputFrame } from './input-frame.js';
import type { Input, PadState } from './input.js';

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

/** The `input` of one event. It hands out copies, so that what a listener writes stays with it. */
export function viewOf(moment: InputMoment, keysOf: (names: unknown) => readonly string[]): Input {
  const isAnyIn = (list: 'held' | 'pressed' | 'released', names: unknown): boolean =>
    keysOf(names).some((key) => moment.frame[list].includes(key));
  const copies: Partial<Record<PointName, { original: Point; copy: Point }>> = {};
  // The same copy until the point changes, so that a listener can read back what it wrote.
  const copyOf = (name: PointName): Point => {
    const original = moment.frame[name];
    const known = copies[name];
    return known?.original === original
      ? known.copy
      : (copies[name] = { original, copy: { ...original } }).copy;
  };
  const levelOf = (names: unknown): number => {
    const { held, tilts } = moment.frame;
    const levelOfKey = (key: string): number =>
      tilts.find(([name]) => name === key)?.[1] ?? Number(held.includes(key));
    return Math.max(0, ...keysOf(names).map(levelOfKey));
  };
  const axis = (negative: unknown, positive: unknown): number =>
    levelOf(positive) - levelOf(negative);
  return {
    axis,
    vector(left, right, up, down) {
      const [x, y] = [axis(left, right), axis(up, down)];
      // Unlike `Math.hypot`, this is the same in every engine, as a simulation needs.
      const length = Math.max(1, Math.sqrt(x * x + y * y));
      return { x: x / length, y: y / length };
    },
    down: (names) => isAnyIn('held', names),
    pressed: (names) => isAnyIn('pressed', names),
    released: (names) => isAnyIn('released', names),
    repeated: (names) => isAnyIn('pressed', names) || isRepeating(moment, keysOf(names)),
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
      const copyOfPad = ({ connected, leftStick, rightStick }: PadState): PadState => ({
        connected,
        leftStick: { ...leftStick },
        rightStick: { ...rightStick },
      });
      return moment.frame.pads.map(copyOfPad) as unknown as Input['pads'];
    },
    get leftStick() {
      return copyOf('leftStick');
    },
    get rightStick() {
      return copyOf('rightStick');
    },
  };
}

type PointName = 'wheel' | 'leftStick' | 'rightStick';

function isRepeating(moment: InputMoment, keys: readonly string[]): boolean {
  const latest = moment.frame.held.filter((key) => keys.includes(key)).at(-1);
  const seconds = latest === undefined ? 0 : moment.secondsHeld(latest);
  return repeatsWithin(seconds) > repeatsWithin(seconds - moment.dt);
}

function repeatsWithin(seconds: number): number {
  return Math.max(0, 1 + Math.floor((seconds - REPEAT_DELAY + ROUNDING) / REPEAT_PERIOD));
}
