import type { Point } from '../../../core/geometry.js';
import { ORIGIN, type PadState } from '../../../run/input/input.js';
import { PAD_BUTTONS, spellOut } from '../../../run/input/key-names.js';

const NAMES = PAD_BUTTONS.map(spellOut);
const DEAD_ZONE = 0.15;
const DIRECTION_THRESHOLD = 0.5;

export type StickPair = Omit<PadState, 'connected'>;

/** One pad, or the on-screen sticks, at one moment. */
export interface Reading extends StickPair {
  readonly index: number;
  readonly place: number;
  readonly buttons: readonly string[];
  readonly directions: readonly string[];
}

export function readingOf({ index, buttons, axes }: Gamepad, place: number): Reading {
  const [x = 0, y = 0, rightX = 0, rightY = 0] = axes;
  return {
    index,
    place,
    buttons: NAMES.filter((_, button) => buttons[button]?.pressed),
    directions: directionsOf({ x, y }),
    leftStick: withoutDeadZone(x, y),
    rightStick: withoutDeadZone(rightX, rightY),
  };
}

export function tiltsOf({ x, y }: Point): [direction: string, tilt: number][] {
  return Object.entries({ padup: -y, paddown: y, padleft: -x, padright: x });
}

export function directionsOf(stick: Point): string[] {
  return tiltsOf(stick).flatMap(([direction, tilt]) =>
    tilt > DIRECTION_THRESHOLD ? direction : [],
  );
}

function withoutDeadZone(x: number, y: number): Point {
  const distance = Math.hypot(x, y);
  if (!(distance > DEAD_ZONE)) return ORIGIN;
  const length = Math.min(1, (distance - DEAD_ZONE) / (1 - DEAD_ZONE));
  return { x: (x / distance) * length, y: (y / distance) * length };
}

/** On each side, the stick that is pushed furthest. */
export function furthestOf(pads: readonly StickPair[]): StickPair {
  const further = (a: Point, b: Point): Point =>
    Math.hypot(b.x, b.y) > Math.hypot(a.x, a.y) ? b : a;
  return {
    leftStick: pads.map(({ leftStick }) => leftStick).reduce(further, ORIGIN),
    rightStick: pads.map(({ rightStick }) => rightStick).reduce(further, ORIGIN),
  };
}
