import type { Point } from '../../../core/geometry.js';
import { ORIGIN, type PadState } from '../../../run/input/input.js';
import { PAD_BUTTONS, spellOut } from '../../../run/input/key-names.js';

const NAMES = PAD_BUTTONS.map(spellOut);
const DEAD_ZONE = 0.15;
const PRESSING_TILT = 0.5;
/** Lower, so that a trembling thumb makes one press. */
const RELEASING_TILT = 0.35;

export type StickPair = Omit<PadState, 'connected'>;

/** One pad, or the on-screen sticks, at one moment. */
export interface Reading extends StickPair {
  readonly index: number;
  readonly place: number;
  readonly buttons: readonly string[];
  readonly directions: readonly string[];
}

export function readingOf(
  { index, buttons, axes }: Pick<Gamepad, 'index' | 'buttons' | 'axes'>,
  place: number,
  before?: Reading,
): Reading {
  const [x = 0, y = 0, rightX = 0, rightY = 0] = axes;
  return {
    index,
    place,
    buttons: NAMES.filter((_, button) => buttons[button]?.pressed),
    directions: directionsOf({ x, y }, before),
    leftStick: withoutDeadZone(x, y),
    rightStick: withoutDeadZone(rightX, rightY),
  };
}

export function tiltsOf({ x, y }: Point): [direction: string, tilt: number][] {
  return Object.entries({ padup: -y, paddown: y, padleft: -x, padright: x });
}

export function directionsOf(stick: Point, before?: Reading): string[] {
  return tiltsOf(stick).flatMap(([direction, tilt]) =>
    tilt > (before?.directions.includes(direction) ? RELEASING_TILT : PRESSING_TILT)
      ? direction
      : [],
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
