import { ROUNDING } from '../../core/cadence.js';

const REPEAT_DELAY = 0.25;
const REPEAT_PERIOD = 0.05;

interface Edges<Key> {
  readonly pressed: Set<Key>;
  readonly released: Set<Key>;
}

interface Holding {
  /** Whether the scene is told of it. Only then is it told of the release. */
  isTold: boolean;
  /** Game time since the first update that saw it. Null before that. */
  seconds: number | null;
}

/** Holds each press and release until exactly one update has seen it. */
export class Latch<Key> {
  /** In the order of their presses. */
  readonly #held = new Map<Key, Holding>();
  #waiting: Edges<Key> | null = null;
  #shown: Edges<Key> | null = null;
  /** That of the present update, or 0. */
  #dt = 0;

  down(key: Key): boolean {
    return this.#held.has(key);
  }

  pressed(key: Key): boolean {
    return this.#shown?.pressed.has(key) ?? false;
  }

  released(key: Key): boolean {
    return this.#shown?.released.has(key) ?? false;
  }

  repeated(keys: readonly Key[]): boolean {
    if (keys.some((key) => this.pressed(key))) return true;
    const seconds = [...this.#held].filter(([key]) => keys.includes(key)).at(-1)?.[1].seconds ?? 0;
    return repeatsWithin(seconds) > repeatsWithin(seconds - this.#dt);
  }

  /** Whether the present update, or a coming one, hears of this key. */
  isKnown(key: Key): boolean {
    return this.down(key) || this.released(key) || (this.#waiting?.released.has(key) ?? false);
  }

  press(key: Key): void {
    this.#held.delete(key);
    this.#held.set(key, { isTold: true, seconds: null });
    this.#edges().pressed.add(key);
  }

  /** Notes that a key is down, without a press. */
  hold(key: Key): void {
    if (!this.down(key)) this.#held.set(key, { isTold: false, seconds: null });
  }

  release(key: Key): void {
    if (this.#held.get(key)?.isTold) this.#edges().released.add(key);
    this.#held.delete(key);
  }

  beginUpdate(dt: number): void {
    this.#shown = this.#waiting;
    this.#waiting = null;
    this.#dt = dt;
    for (const holding of this.#held.values()) {
      holding.isTold = true;
      holding.seconds = holding.seconds === null ? 0 : holding.seconds + dt;
    }
  }

  endUpdate(): void {
    this.#shown = null;
    this.#dt = 0;
  }

  #edges(): Edges<Key> {
    return (this.#waiting ??= { pressed: new Set(), released: new Set() });
  }
}

function repeatsWithin(seconds: number): number {
  return Math.max(0, 1 + Math.floor((seconds - REPEAT_DELAY + ROUNDING) / REPEAT_PERIOD));
}
