import type { Point } from '../../../core/geometry.js';
import { Warnings } from '../../../core/warn.js';
import type { Keys } from '../../../run/input/keys.js';
import type { Pointers } from './pointers.js';

/** The device of `press()` and `release()`. No loss of focus can lose its releases, so none lets go of it. */
export class CodeDevice {
  readonly #keys: Keys;
  readonly #pointers: Pointers;
  readonly #warnings = new Warnings();

  constructor(keys: Keys, pointers: Pointers) {
    this.#keys = keys;
    this.#pointers = pointers;
  }

  press(what: unknown): void {
    if (!isPoint(what)) {
      for (const name of this.#namesIn('press', what))
        this.#keys.down(name, this, { isForced: true });
    } else if (Number.isFinite(what.x) && Number.isFinite(what.y)) {
      this.#pointers.pressAt({ x: what.x, y: what.y });
    } else {
      this.#warnings.once(
        'press() takes names, or a point { x, y } of two numbers. The call is ignored.',
      );
    }
  }

  release(what?: unknown): void {
    if (what === undefined) this.#keys.releaseAllOf(this);
    if (what === undefined || isPoint(what)) this.#pointers.liftPressed();
    else for (const name of this.#namesIn('release', what)) this.#keys.up(name, this);
  }

  #namesIn(method: string, names: unknown): string[] {
    return this.#keys.listedIn(String(names), this.#warnings, (name) => `${method}("${name}")`);
  }
}

function isPoint(value: unknown): value is Point {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
