import type { ReactiveElement } from 'lit';
import {
  computeLayout,
  isSameLayout,
  naturalSize,
  type BoxSize,
  type Layout,
  type PictureSettings,
} from '../../core/fit.js';
import { isSameSize, scaleSize, type Point, type Size } from '../../core/geometry.js';
import { toScenePoint } from '../../core/to-scene.js';
import type { Player } from '../../engine/player.js';
import type { HostWindow, Stop } from '../page/listen.js';
import { Watch } from '../page/watch.js';
import { CHECKS } from './corrections.js';
import { magnificationOf, onZoom, transformScale } from './magnification.js';
import type { ShadowTree } from './shadow-tree.js';
import { SizeObserver } from './size-observer.js';
import { boxStyles } from './styles.js';

const NO_AREA: Size = { width: 0, height: 0 };

/** Connected, and not measured since. The first report of an observer measures them all. */
const newcomers = new Set<Box>();

/** What the box needs of the director. */
interface BoxHost {
  readonly element: ReactiveElement & PictureSettings;
  readonly tree: ShadowTree;
  readonly player: Player;
}

/** Follows the element's box, and works out the layout from it. */
export class Box {
  static readonly attributes = ['width', 'height', 'fit', 'pixelated', 'max-dpr', 'no-clear'];
  static readonly styles = boxStyles;
  readonly #director: BoxHost;
  #transform = 1;
  /** The last size that had an area. */
  #size: BoxSize | null = null;
  #observer: SizeObserver | null = null;
  #layout: Layout | null = null;
  /** Measuring waits for the next use, so that a run of changes costs one layout of the page. */
  #needsMeasuring = true;
  #awaitsFirstFrame = true;
  /** Set while a first frame begins, for which the box has been measured along with others. */
  #isJustMeasured = false;

  constructor(director: BoxHost) {
    this.#director = director;
    new Watch(director.element, (window) => [
      ...this.#watchSize(window),
      onZoom(window, () => this.refresh()),
    ]);
  }

  /** Reads and writes in turns, so that any number of boxes cost two layouts at most. */
  static measureAll(boxes: readonly Box[]): void {
    Box.#correctAll(boxes);
    for (const box of boxes) box.#read(true);
  }

  static #correctAll(boxes: readonly Box[]): void {
    for (const check of CHECKS) {
      const writes = boxes.map((box) => box.#window && check(box.#director.tree, box.#window));
      for (const write of writes) write?.();
    }
  }

  /** Whether no refresh has reached the element since it was connected. */
  get awaitsFirstFrame(): boolean {
    return this.#awaitsFirstFrame;
  }

  /** Measures only if it must. It gives the same object for as long as nothing has changed. */
  knownLayout(): Layout {
    return this.#layout && !this.#needsMeasuring ? this.#layout : this.measure();
  }

  measure({ transform = true } = {}): Layout {
    Box.#correctAll([this]);
    return this.#read(transform);
  }

  /** The player's look at the box. */
  layoutForFrame(afresh: boolean): Layout {
    const isStale = afresh && !this.#isJustMeasured;
    this.#isJustMeasured = false;
    return isStale ? this.measure() : this.knownLayout();
  }

  /** Runs a frame that `measureAll` has measured for. Its first look at the box costs nothing. */
  runFirstFrame(frame: () => void): void {
    this.#awaitsFirstFrame = false;
    this.#isJustMeasured = true;
    frame();
    this.#isJustMeasured = false;
  }

  /** Measures now, and has the scene drawn again if its layout has changed. */
  refresh(): void {
    this.measure();
    this.#director.player.requestDraw('if-resized');
  }

  toScene(onScreen: Point): Point {
    // Following a transform here would make a new bitmap for every move during a transition.
    const layout = this.measure({ transform: false });
    return toScenePoint(onScreen, this.#director.tree.corners, layout);
  }

  readAttributes(): void {
    const { element, tree, player } = this.#director;
    tree.setNaturalSize(naturalSize(element));
    this.#needsMeasuring = true;
    player.requestDraw();
  }

  hostConnected(): void {
    this.#needsMeasuring = true;
    this.#awaitsFirstFrame = true;
  }

  /** Null while the element is not in a page. */
  get #window(): HostWindow | null {
    const { element } = this.#director;
    return element.isConnected ? element.ownerDocument.defaultView : null;
  }

  #read(transform: boolean): Layout {
    newcomers.delete(this);
    this.#needsMeasuring = false;
    this.#size = this.#measureSize(transform) ?? this.#size;
    const layout = computeLayout(this.#director.element, this.#size ?? this.#unrenderedSize());
    // A new object makes a new bitmap, so an equal one is not passed on.
    if (!this.#layout || !isSameLayout(layout, this.#layout)) this.#layout = layout;
    return this.#layout;
  }

  #onReport(): void {
    const boxes = newcomers.has(this) ? [...newcomers] : [this];
    // A correction may change a size that has just been reported.
    const reported = boxes.map((box) => [box, box.#cssSize() ?? NO_AREA] as const);
    Box.measureAll(boxes);
    for (const [box, size] of reported) {
      if (!isSameSize(size, box.#cssSize() ?? NO_AREA)) box.#observer?.skipFrame();
      box.#director.player.requestDraw('if-resized');
    }
  }

  #watchSize(window: HostWindow): Stop[] {
    if (!window.ResizeObserver) return [];
    const observer = new SizeObserver(window, this.#director.tree, () => this.#onReport());
    this.#observer = observer;
    newcomers.add(this);
    return [() => observer.stop(), () => newcomers.delete(this)];
  }

  #cssSize(): Size | null {
    return this.#window && this.#director.tree.measure(this.#window);
  }

  #measureSize(transform: boolean): BoxSize | null {
    const { element, tree } = this.#director;
    const window = this.#window;
    const size = this.#cssSize();
    if (!window || !size) return null;
    const pixelRatio = window.devicePixelRatio * (element.currentCSSZoom ?? 1);
    const estimate = scaleSize(size, pixelRatio);
    // The report knows how the edges snap to pixels, but is wrong under an emulated ratio.
    const reported = this.#observer?.deviceSize;
    const isPlausible =
      reported &&
      Math.abs(reported.width - size.width * pixelRatio) < 1 &&
      Math.abs(reported.height - size.height * pixelRatio) < 1;
    if (transform) this.#transform = transformScale(element, tree.corners, size);
    const device = isPlausible ? scaleSize(reported, 1) : estimate;
    return { ...size, pixelRatio, device, magnification: magnificationOf(this.#transform, window) };
  }

  #unrenderedSize(): BoxSize {
    const size = naturalSize(this.#director.element);
    return { ...size, pixelRatio: 1, device: scaleSize(size, 1) };
  }
}
