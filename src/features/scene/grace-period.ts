import type { TimeScope } from '../../player/frame-clock.js';

/** Long enough for a framework to take an element out and put it back. */
const GRACE_MS = 5000;

/** The time for which a removed element keeps its scene. */
export class GracePeriod {
  isOver = false;
  #cancel: (() => void) | null = null;

  /** Does nothing if it has begun already. */
  begin(scope: TimeScope, onOver: () => void): void {
    if (this.#cancel) return;
    const timer = scope.setTimeout(() => {
      this.isOver = true;
      onOver();
    }, GRACE_MS);
    this.#cancel = () => scope.clearTimeout(timer);
  }

  clear(): void {
    this.#cancel?.();
    this.#cancel = null;
    this.isOver = false;
  }
}
