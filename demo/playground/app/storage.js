// What the playground keeps in localStorage and sessionStorage. Even reading those can be refused.
const PREFIX = 'game-canvas.playground.';

/** Each draft has a key of its own, so that one which cannot be read is never written over. */
export const newKey = (kind) =>
  `${keyOf(kind)}.${Date.now()}-${Math.random().toString(36).slice(2)}`;
export const keyOf = (name) => PREFIX + name;
export const isOfKind = (key, kind) => key.startsWith(`${keyOf(kind)}.`);

/** A storage that holds on to what the browser would not take, and offers it again at each write. */
export class Store {
  /** Why something is not stored, or null. */
  failure = null;
  #area;
  #unsaved = new Map();

  /** `area` is a function that gives the browser's storage. */
  constructor(area) {
    this.#area = area;
  }

  get(key) {
    if (this.#unsaved.has(key)) return this.#unsaved.get(key);
    return this.#tryTo((area) => area.getItem(key)) ?? null;
  }

  /** Returns [key, text] for each, oldest first. */
  list(kind) {
    const keys = new Set([...(this.#tryTo(Object.keys) ?? []), ...this.#unsaved.keys()]);
    return [...keys]
      .filter((key) => isOfKind(key, kind))
      .sort()
      .map((key) => [key, this.get(key)]);
  }

  /** Null removes it. */
  set(key, text) {
    if (text === null) {
      this.#unsaved.delete(key);
      this.#tryTo((area) => area.removeItem(key));
    } else this.#unsaved.set(key, text);
    this.retry();
  }

  retry() {
    this.failure = null;
    for (const [key, text] of this.#unsaved) {
      try {
        this.#area().setItem(key, text);
        this.#unsaved.delete(key);
      } catch ({ name }) {
        this.failure =
          name === 'QuotaExceededError'
            ? "the browser's storage is full"
            : 'the browser refuses to store anything';
      }
    }
  }

  /** Stops offering a text. Returns whether there was one. */
  giveUp(key) {
    return this.#unsaved.delete(key);
  }

  #tryTo(use) {
    try {
      return use(this.#area());
    } catch {
      return null;
    }
  }
}
