import { listen, type HostWindow, type Stop } from '../../dom/listen.js';
import { Watch } from '../../dom/watch.js';
import type { Feature, Hold } from '../../element/feature.js';
import type { FullDirector } from '../full-director.js';
import type { FullLocalPlayer } from '../player/full-local-player.js';
import { redrawForFontsAndColors } from './fonts-and-colors.js';
import { sleepersOf, trim, type Sleeper } from './sleepers.js';

/** How far ahead of scrolling in the element wakes. */
const MARGIN = '150px';

/** Puts a `lazy` element to sleep out of view, and draws it for printing. */
export class Lazy implements Feature, Sleeper {
  static readonly attributes = ['lazy'];
  readonly #director: FullDirector;
  readonly #watch: Watch;
  #isNear = false;
  #isPrinting = false;
  /** Null unless the element is lazy and connected. */
  #sleepers: Set<Sleeper> | null = null;

  static isUsed({ element }: FullDirector): boolean {
    return element.lazy;
  }

  constructor(director: FullDirector) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => [
      ...this.#watchView(window),
      ...this.#watchPrinting(window),
      ...redrawForFontsAndColors(director, window),
      this.#shareAllowance(window),
    ]);
  }

  get hold(): Hold | null {
    if (!this.#watch.enabled) return null;
    return this.#isNear ? 'on-request' : 'asleep';
  }

  get spareBytes(): number {
    return this.#isPrinting ? 0 : (this.#playerOnPage?.spareBytes ?? 0);
  }

  releaseBitmap(): void {
    if (this.spareBytes > 0) this.#playerOnPage?.releaseBitmap();
  }

  readAttributes(): void {
    this.#watch.enabled = this.#director.element.lazy;
  }

  placed(): void {
    // A step or an export has made a bitmap in its sleep. Its frame must end before the count.
    if (this.hold === 'asleep') queueMicrotask(() => this.#countBitmap());
  }

  /** A worker cannot draw in time for printing, so its picture is left as it is. */
  get #playerOnPage(): FullLocalPlayer | null {
    const { player, ownPlayer } = this.#director;
    return player === ownPlayer ? ownPlayer : null;
  }

  #countBitmap(): void {
    const sleepers = this.#sleepers;
    if (!sleepers) return;
    if (this.hold !== 'asleep' || this.spareBytes === 0) return void sleepers.delete(this);
    trim(sleepers.add(this));
  }

  #shareAllowance({ document }: HostWindow): Stop {
    this.#sleepers = sleepersOf(document);
    return () => {
      this.#sleepers?.delete(this);
      this.#sleepers = null;
    };
  }

  #watchView({ IntersectionObserver }: HostWindow): Stop[] {
    // Without an observer nothing would ever wake the element.
    this.#isNear = !IntersectionObserver;
    if (this.#isNear) return [];
    // The newer margin also reaches into scrolling boxes. Both together would add up.
    const margin = 'scrollMargin' in IntersectionObserver.prototype ? 'scrollMargin' : 'rootMargin';
    const observer = new IntersectionObserver(
      (entries) => {
        this.#isNear = entries.at(-1)?.isIntersecting ?? false;
        // A transform may have changed meanwhile, and no observer tells of that.
        if (this.#isNear) this.#director.box.refresh();
        this.#director.sync();
        this.#countBitmap();
      },
      { [margin]: MARGIN },
    );
    // Not the element, which has no box under `display: contents`.
    observer.observe(this.#director.tree.box);
    return [() => observer.disconnect()];
  }

  #watchPrinting(window: HostWindow): Stop[] {
    this.#isPrinting = false;
    return [
      listen(window, 'beforeprint', () => {
        this.#isPrinting = true;
        this.#playerOnPage?.drawNow();
      }),
      listen(window, 'afterprint', () => {
        this.#isPrinting = false;
        this.#countBitmap();
      }),
    ];
  }
}
