import { delay, type Stop } from '../../dom/listen.js';

/** Long enough for a framework to take an element out and put it back. */
const GRACE_MS = 5000;

/** The time for which a removed element keeps its scene. */
export class GracePeriod {
  isOver = false;
  #cancel: Stop | null = null;

  /** Does nothing if it has begun already. It counts on the script's window, as the element's may be gone. */
  begin(onOver: () => void): void {
    this.#cancel ??= delay(globalThis, GRACE_MS, () => {
      this.isOver = true;
      onOver();
    });
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.isOver = false;
  }
}
