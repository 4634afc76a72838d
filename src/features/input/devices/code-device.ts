import type { Point } from '../../../core/geometry.js';
import { warn } from '../../../player/warn.js';
import { spellOut, splitNames } from '../state/names.js';
import type { Keys } from './keys.js';
import type { Pointers } from './pointers.js';

/** The device of `press()` and `release()`. No loss of focus can lose its releases, so none lets go of it. */
export class CodeDevice {
  readonly #keys: Keys;
  readonly #pointers: Pointers;
  readonly #reported = new Set<string>();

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
      this.#reportOnce(
        'point',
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
    return splitNames(String(names)).flatMap((written) => {
      const name = spellOut(written);
      if (this.#keys.isForScene(name) || this.#keys.pauses(name)) return [name];
      this.#reportOnce(
        name,
        `${method}("${written}") does nothing, as that name is not listed in keys or actions.`,
      );
      return [];
    });
  }

  #reportOnce(key: string, message: string): void {
    if (!this.#reported.has(key)) warn(message);
    this.#reported.add(key);
  }
}

function isPoint(value: unknown): value is Point {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
