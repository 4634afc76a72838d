import { listen, Watch, type HostWindow, type Stop } from '../dom/watch.js';
import type { Director } from '../element/director.js';
import type { Feature, Hold } from './feature.js';

/** How far ahead of scrolling in the element wakes. */
const MARGIN = '150px';

/** Puts a `lazy` element to sleep out of view, and draws it for printing. */
export class Lazy implements Feature {
  readonly hears = 'lazy';
  readonly #director: Director;
  readonly #watch: Watch;
  #isNear = false;

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => [
      ...this.#watchView(window),
      listen(window, 'beforeprint', () => director.player.drawNow()),
    ]);
    director.add(this);
  }

  get hold(): Hold | null {
    return this.#director.element.lazy && !this.#isNear ? 'asleep' : null;
  }

  applyAttributes(): void {
    this.#watch.enabled = this.#director.element.lazy;
  }

  #watchView({ IntersectionObserver }: HostWindow): Stop[] {
    // Without an observer nothing would ever wake the element.
    this.#isNear = !IntersectionObserver;
    if (this.#isNear) return [];
    const observer = new IntersectionObserver(
      (entries) => {
        this.#isNear = entries.at(-1)?.isIntersecting ?? false;
        this.#director.sync();
      },
      // The second margin reaches into scrolling boxes, in browsers that know it.
      { rootMargin: MARGIN, scrollMargin: MARGIN },
    );
    observer.observe(this.#director.element);
    return [() => observer.disconnect()];
  }
}
