import type { Point } from '../../core/geometry.js';
import { Warnings } from '../../core/warn.js';
import type { Keys, KeysHost } from './keys.js';

/** The id of the pointer that `press()` puts down. No real one has it. */
const CODE_POINTER = -2;

/** The device of `press()` and `release()`. No loss of focus can lose its releases, so none lets go of it. */
export class CodeDevice {
  readonly #keys: Keys;
  readonly #host: KeysHost;
  /** The id of the pointer that `input.pointer` follows, which real ones may have too. */
  readonly #pointers: { primaryId: number | null };
  readonly #warnings = new Warnings();

  constructor(
    keys: Keys,
    host: KeysHost,
    pointers: { primaryId: number | null } = { primaryId: null },
  ) {
    this.#host = host;
    this.#keys = keys;
    this.#pointers = pointers;
  }

  press(what: unknown): void {
    if (!isPoint(what)) {
      for (const name of this.#namesIn('press', what))
        this.#keys.down(name, this, { isForced: true, isNamed: true });
    } else if (Number.isFinite(what.x) && Number.isFinite(what.y)) {
      this.#pressAt({ x: what.x, y: what.y });
    } else {
      this.#warnings.once(
        'press() takes names, or a point { x, y } of two numbers. The call is ignored.',
      );
    }
  }

  release(what?: unknown): void {
    if (what === undefined) this.#keys.releaseAllOf(this);
    if (what === undefined || isPoint(what)) this.#liftPointer();
    else for (const name of this.#namesIn('release', what)) this.#keys.up(name, this);
  }

  /** Puts the primary pointer down, or moves it. */
  #pressAt(place: Point): void {
    const isNew = this.#pointers.primaryId !== CODE_POINTER;
    this.#pointers.primaryId = CODE_POINTER;
    for (const id of ['primary', CODE_POINTER] as const) {
      if (isNew) this.#host.feed({ type: 'contact', id, change: 'press' });
      this.#host.feed({ type: 'move', id, place });
    }
    this.#host.feed({ type: 'over', over: true });
  }

  #liftPointer(): void {
    if (this.#pointers.primaryId !== CODE_POINTER) return;
    this.#pointers.primaryId = null;
    for (const id of ['primary', CODE_POINTER] as const)
      this.#host.feed({ type: 'contact', id, change: 'release' });
    this.#host.feed({ type: 'over', over: false });
  }

  #namesIn(method: string, names: unknown): string[] {
    return this.#keys.listedIn(String(names), this.#warnings, (name) => `${method}("${name}")`);
  }
}

function isPoint(value: unknown): value is Point {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
