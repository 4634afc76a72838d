interface Edges<Key> {
  readonly pressed: Set<Key>;
  readonly released: Set<Key>;
}

interface Holding {
  /** Whether the scene is told of it. Only then is it told of the release. */
  isTold: boolean;
  isPressedAtRest?: boolean;
  /** It was down before this scene began, so not even a step makes a press of it. */
  isInherited?: boolean;
  /** Game time since the first update that saw it. Null before that. */
  seconds: number | null;
}

/** Holds each press and release until exactly one update has seen it. */
export class Latch<Key> {
  /** In the order of their presses. */
  readonly #held = new Map<Key, Holding>();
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

  /** All that is down, in the order of the presses, and what the present update is shown. */
  get lists(): Record<'held' | 'pressed' | 'released', Key[]> {
    const shown = this.#shown;
    return {
      held: [...this.#held.keys()],
      pressed: [...(shown?.pressed ?? [])],
      released: [...(shown?.released ?? [])],
    };
  }

  /** Whether the next update is the first since a press, even one that it is not told of. */
  get hasNewPress(): boolean {
    if (this.#waiting?.pressed.size) return true;
    for (const { isTold, isPressedAtRest } of this.#held.values())
      if (isPressedAtRest && !isTold) return true;
    return false;
  }

  get showsEdges(): boolean {
    return this.#shown !== null;
  }

  secondsHeld(key: Key): number {
    return this.#held.get(key)?.seconds ?? 0;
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

  pressAtRest(key: Key): void {
    if (!this.down(key))
      this.#held.set(key, { isTold: false, isPressedAtRest: true, seconds: null });
  }

  /** Makes a press of each key that is held, and that no update has seen. */
  pressUntold(): void {
    for (const [key, { isTold, isInherited }] of [...this.#held])
      if (!isTold && !isInherited) this.press(key);
  }

  /** Drops what no update has seen. What is held stays down. */
  forgetEdges(): void {
    this.#waiting = null;
    for (const key of this.#held.keys())
      this.#held.set(key, { isTold: false, isInherited: true, seconds: null });
  }

  release(key: Key): void {
    if (this.#held.get(key)?.isTold) this.#edges().released.add(key);
    this.#held.delete(key);
  }

  beginUpdate(dt: number): void {
    this.#shown = this.#waiting;
    this.#waiting = null;
    for (const [key, holding] of this.#held) {
      // It is down again with no press, so for the scene it was never let go.
      if (!holding.isTold) this.#shown?.released.delete(key);
      holding.isTold = true;
      holding.seconds = holding.seconds === null ? 0 : holding.seconds + dt;
    }
  }

  endUpdate(): void {
    this.#shown = null;
  }

  #edges(): Edges<Key> {
    return (this.#waiting ??= { pressed: new Set(), released: new Set() });
  }
}
