import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import type { LocalPlayer } from '../../engine/local-player.js';

/** How far ahead of scrolling in the element wakes. */
const MARGIN = '150px';
const BYTES_PER_PIXEL = 4;

const MOST_SLEEPING_BYTES = 64_000_000;

/** The sleeping elements of one page that hold a bitmap, the longest asleep first. */
const sleepersByPage = new WeakMap<Document, Set<Lazy>>();

/** Puts a `lazy` element to sleep out of view, and draws it for printing. */
export class Lazy implements Feature {
  static readonly attributes = ['lazy'];
  readonly #director: Director;
  readonly #watch: Watch;
  #isNear = false;
  #isPrinting = false;
  /** Null unless the element is lazy and connected. */
  #sleepers: Set<Lazy> | null = null;

  static isUsed({ element }: Director): boolean {
    return element.lazy;
  }

  constructor(director: Director) {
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

  /** The memory that it could give back. */
  get spareBytes(): number {
    const player = this.#playerOnPage;
    if (!player || this.#isPrinting || player.isContextExposed || player.isExporting) return 0;
    const { layout, canvas } = player.surface;
    return layout?.noClear ? 0 : BYTES_PER_PIXEL * canvas.width * canvas.height;
  }

  releaseBitmap(): void {
    if (this.spareBytes > 0) this.#playerOnPage?.surface.release();
  }

  readAttributes(): void {
    this.#watch.enabled = this.#director.element.lazy;
  }

  placed(): void {
    // A step or an export has made a bitmap in its sleep. Its frame must end before the count.
    if (this.hold === 'asleep') queueMicrotask(() => this.#countBitmap());
  }

  /** A worker cannot draw in time for printing, so its picture is left as it is. */
  get #playerOnPage(): LocalPlayer | null {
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

/** A scene at rest does not draw, and so would go on showing the old font or colours. */
function redrawForFontsAndColors(director: Director, window: HostWindow): Stop[] {
  const { fonts } = window.document;
  if (!fonts || !window.matchMedia) return [];
  const redraw = (): void => director.player.requestDraw('if-at-rest');
  // WebKit fires no `loadingdone`, so the fonts that a frame has begun to load are followed too.
  const followLoadingFonts = (): void => {
    if (director.player.running) return;
    for (const face of fonts)
      if (face.status === 'loading') face.loaded.then(redraw, () => undefined);
  };
  return [
    listen(fonts, 'loadingdone', redraw),
    director.onAfterFrame(followLoadingFonts),
    listen(window.matchMedia('(prefers-color-scheme: dark)'), 'change', redraw),
  ];
}

function sleepersOf(page: Document): Set<Lazy> {
  const sleepers = sleepersByPage.get(page) ?? new Set();
  sleepersByPage.set(page, sleepers);
  return sleepers;
}

/** Takes bitmaps back until the rest are within the page's allowance. */
function trim(sleepers: Set<Lazy>): void {
  let bytes = 0;
  for (const { spareBytes } of sleepers) bytes += spareBytes;
  for (const sleeper of sleepers) {
    if (bytes <= MOST_SLEEPING_BYTES) return;
    bytes -= sleeper.spareBytes;
    sleeper.releaseBitmap();
    sleepers.delete(sleeper);
  }
}
