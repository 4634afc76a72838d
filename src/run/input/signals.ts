import type { Point } from '../../core/geometry.js';
import type { Input } from './input.js';

/**
 * The scene is not told of a `pressAtRest`, which is made while it does not run, nor of a `hold`,
 * which is no press of its own: an auto-repeat, or a key that works a menu.
 */
export type Change = 'press' | 'pressAtRest' | 'hold' | 'release';

export type Sticks = Pick<Input, 'leftStick' | 'rightStick' | 'pads'>;

/** The names that a stick pushes, and how far. Any other counts 1 if it is down. */
export type Tilts = readonly { readonly name: string; readonly level: number }[];

/** What the devices tell the player, as plain data. Keys go by the names that `spellOut` gives. */
export type InputSignal =
  | { readonly type: 'listed'; readonly names: readonly string[] }
  | { readonly type: 'key'; readonly name: string; readonly change: Change }
  | { readonly type: 'contact'; readonly id: number | 'primary'; readonly change: Change }
  | { readonly type: 'move'; readonly id: number | 'primary'; readonly place: Point }
  | { readonly type: 'over'; readonly over: boolean }
  | { readonly type: 'wheel'; readonly delta: Point }
  | { readonly type: 'sticks'; readonly sticks: Sticks }
  | { readonly type: 'tilts'; readonly tilts: Tilts };
