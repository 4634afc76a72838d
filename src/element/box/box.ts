import { computeLayout, isSameLayout, naturalSize } from '../../core/fit.js';
import type { BoxSize, Layout } from '../../core/fit.js';
import { scaleSize, type Point, type Size } from '../../core/geometry.js';
import { toScenePoint } from '../../core/to-scene.js';
import { listen, Watch, type HostWindow, type Stop } from '../../dom/watch.js';
import type { Feature } from '../../features/feature.js';
import type { Director } from '../director.js';
import { Magnification } from './magnification.js';

/** Follows the element's box, and works out the layout from it. */
export class Box implements Feature {
  readonly hears = 'layout';
  readonly #director: Director;
  readonly #pixelRatioWatch: Watch;
  readonly #magnification: Magnification;
  /** The last size that had an area. */
  #size: BoxSize | null = null;
  #reportedDeviceSize: Size | null = null;
  #layout: Layout | null = null;
  /** Measuring waits for the next use, so that a run of changes costs one layout of the page. */
  #needsMeasuring = true;

  constructor(director: Director) {
    this.#director = director;
    new Watch(director.element, (window) => this.#watchSize(window));
    this.#pixelRatioWatch = new Watch(director.element, (window) => this.#watchPixelRatio(window));
    this.#magnification = new Magnification(director.element, () => this.refresh());
    director.add(this);
  }

  /** The layout as last measured. It is the same object for as long as nothing has changed. */
  get layout(): Layout {
    return this.#layout && !this.#needsMeasuring ? this.#layout : this.measure();
  }

  measure({ transform = true } = {}): Layout {
    this.#needsMeasuring = false;
    this.#size = this.#measureSize(transform) ?? this.#size;
    const layout = computeLayout(this.#director.element, this.#size ?? this.#unrenderedSize());
    // A new object makes a new bitmap, so an equal one is not passed on.
    if (!this.#layout || !isSameLayout(layout, this.#layout)) this.#layout = layout;
    return this.#layout;
  }

  toScene(onScreen: Point): Point {
    // Following a transform here would make a new bitmap for every move during a transition.
    const layout = this.measure({ transform: false });
    return toScenePoint(onScreen, this.#director.tree.corners, layout);
  }

  applyAttributes(): void {
    const { element, tree, player } = this.#director;
    tree.setNaturalSize(naturalSize(element));
    this.#needsMeasuring = true;
    player.requestDraw();
  }

  hostConnected(): void {
    this.#needsMeasuring = true;
  }

  /** Measures now, and has the scene drawn again if its layout has changed. */
  refresh(): void {
    this.measure();
    this.#director.player.redrawIfResized();
  }

  #watchSize({ ResizeObserver }: HostWindow): Stop[] {
    if (!ResizeObserver) return [];
    const { element } = this.#director;
    const observer = new ResizeObserver((entries) => {
      const size = entries.at(-1)?.devicePixelContentBoxSize?.[0];
      this.#reportedDeviceSize = size ? { width: size.inlineSize, height: size.blockSize } : null;
      this.refresh();
    });
    try {
      observer.observe(element, { box: 'device-pixel-content-box' });
    } catch {
      // WebKit does not know that box.
      observer.observe(element);
    }
    return [() => observer.disconnect()];
  }

  #watchPixelRatio(window: HostWindow): Stop[] {
    if (!window.matchMedia) return [];
    // A query can only tell that the ratio has left one value, so each change needs a new one.
    const query = window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`);
    const onChange = (): void => {
      this.#pixelRatioWatch.restart();
      this.refresh();
    };
    return [listen(query, 'change', onChange)];
  }

  #measureSize(transform: boolean): BoxSize | null {
    const { element, tree } = this.#director;
    const window = element.ownerDocument.defaultView;
    const size = window && element.isConnected ? tree.measure(window) : null;
    if (!window || !size) return null;
    const pixelRatio = window.devicePixelRatio * (element.currentCSSZoom ?? 1);
    const estimate = scaleSize(size, pixelRatio);
    // The report knows how the edges snap to pixels, but is wrong under an emulated ratio.
    const reported = this.#reportedDeviceSize;
    const isPlausible =
      reported &&
      Math.abs(reported.width - size.width * pixelRatio) < 1 &&
      Math.abs(reported.height - size.height * pixelRatio) < 1;
    if (transform) this.#magnification.lookAtTransform(tree.corners, size);
    const device = isPlausible ? scaleSize(reported, 1) : estimate;
    return { ...size, pixelRatio, device, magnification: this.#magnification.factor };
  }

  #unrenderedSize(): BoxSize {
    const size = naturalSize(this.#director.element);
    return { ...size, pixelRatio: 1, device: scaleSize(size, 1) };
  }
}
