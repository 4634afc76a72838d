import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { watchInView, watchNearView } from '../../element/page/view.js';
import { Watch } from '../../element/page/watch.js';
import type { LocalPlayer } from '../../engine/local-player.js';
import type { PlayerSettings } from '../../engine/player.js';
import { redrawForFontsAndColors } from './redraw.js';

const BYTES_PER_PIXEL = 4;

const MOST_SLEEPING_BYTES = 64_000_000;

/** The sleeping elements of one page that hold a bitmap, the longest asleep first. */
const sleepersByPage = new WeakMap<Document, Set<Lazy>>();

/** Puts a `lazy` element to sleep out of view, and draws it for printing. */
export class Lazy implements Feature {
  static readonly attributes = ['lazy'];
  readonly #director: Director;
  readonly #watch: Watch;
  /** The followers that are in view. */
  readonly #viewers = new Set<Feature>();
  #isNear = false;
  #isInView = false;
  /** Whether it, or a follower, has been in view since it woke. */
  #wasSeen = false;
  #isPrinting = false;
  /** Null unless the element is lazy and connected. */
  #sleepers: Set<Lazy> | null = null;

  static isUsed({ element }: Director): boolean {
    return element.lazy;
  }

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(
      director.element,
      (window) => [
        ...this.#watchView(window),
        ...this.#watchPrinting(window),
        ...redrawForFontsAndColors(director, window),
        this.#shareAllowance(window),
      ],
      { enabled: false },
    );
  }

  get hold(): Hold | null {
    if (!this.#watch.enabled) return null;
    return this.#isNear || this.hasFollowerInView ? 'on-request' : 'asleep';
  }

  get hasFollowerInView(): boolean {
    return this.#viewers.size > 0;
  }

  setFollowerInView(follower: Feature, isInView: boolean): void {
    if (isInView === this.#viewers.has(follower)) return;
    this.#viewers[isInView ? 'add' : 'delete'](follower);
    this.#noteView();
  }

  /** A figure must not play its beginning, or all of it, to nobody. */
  adjust(settings: PlayerSettings): PlayerSettings {
    const isSeen = this.#wasSeen || this.hasFollowerInView;
    if (isSeen || !this.#watch.enabled || settings.timeline.duration === null) return settings;
    return { ...settings, conditions: { ...settings.conditions, still: true } };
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

  #watchView(window: HostWindow): Stop[] {
    // Without an observer nothing would ever wake the element.
    this.#isNear = this.#wasSeen = !window.IntersectionObserver;
    this.#isInView = false;
    if (this.#isNear) return [];
    // Not the element, which has no box under `display: contents`.
    const { box } = this.#director.tree;
    return [
      watchNearView(window, box, (isNear) => {
        this.#isNear = isNear;
        // A transform may have changed meanwhile, and no observer tells of that.
        if (isNear) this.#director.box.refresh();
        this.#noteView();
      }),
      watchInView(window, box, (isInView) => {
        this.#isInView = isInView;
        this.#noteView();
      }),
    ];
  }

  #noteView(): void {
    if (this.hold === 'asleep') this.#wasSeen = false;
    else this.#wasSeen ||= this.#isInView || this.hasFollowerInView;
    this.#director.sync();
    this.#countBitmap();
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
