/** Holds each press and release until exactly one update has seen it. */
export class Latch<Key> {
  /** For each held key, whether the scene is told of it. Only then is it told of the release. */
  readonly #held = new Map<Key, boolean>();
  #waiting: Edges<Key> | null = null;
  #shown: Edges<Key> | null = null;

  down(key: Key): boolean {
    return this.#held.has(key);
  }

  pressed(key: Key): boolean {
    return this.#shown?.pressed.has(key) ?? false;
  }

  released(key: Key): boolean {
    return this.#shown?.released.has(key) ?? false;
  }

  /** Whether a coming update will hear of this key. */
  isKnown(key: Key): boolean {
    return this.down(key) || (this.#waiting?.released.has(key) ?? false);
  }

  press(key: Key): void {
    this.#held.set(key, true);
    this.#edges().pressed.add(key);
  }

  /** Notes that a key is down, without a press. */
  hold(key: Key): void {
    if (!this.down(key)) this.#held.set(key, false);
  }

  release(key: Key): void {
    if (this.#held.get(key)) this.#edges().released.add(key);
    this.#held.delete(key);
  }

  releaseAll(): void {
    for (const key of this.#held.keys()) this.release(key);
  }

  beginUpdate(): void {
    this.#shown = this.#waiting;
    this.#waiting = null;
    if (this.#held.size === 0) return;
    for (const key of this.#held.keys()) this.#held.set(key, true);
  }

  endUpdate(): void {
    this.#shown = null;
  }

  #edges(): Edges<Key> {
    return (this.#waiting ??= { pressed: new Set(), released: new Set() });
  }
}

interface Edges<Key> {
  readonly pressed: Set<Key>;
  readonly released: Set<Key>;
}
