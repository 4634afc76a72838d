import type { ReactiveElement } from 'lit';
import type { Viewport } from '../canvas/stage.js';
import { computeLayout, naturalSize, scaleSize } from '../core/fit.js';
import type { Box, Layout, PictureSettings, Size } from '../core/fit.js';
import type { ShadowTree } from './shadow-tree.js';
import { WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Follows the host's box, and works out the layout from it. Calls back when the box is resized. */
export class SizeController extends WindowController implements Viewport {
  readonly #settings: PictureSettings;
  readonly #tree: ShadowTree;
  /** The last box that had an area. */
  #box: Box | null = null;
  #reportedDeviceSize: Size | null = null;
  #layout: Layout | null = null;
  #isStale = true;

  constructor(host: ReactiveElement & PictureSettings, tree: ShadowTree, onChange: () => void) {
    super(host, onChange);
    this.#settings = host;
    this.#tree = tree;
  }

  /** Measures when it must: the first frame comes before the observer's first report. */
  get layout(): Layout {
    if (this.#layout && !this.#isStale) return this.#layout;
    this.#isStale = false;
    this.#box = this.#measure() ?? this.#box;
    const layout = computeLayout(this.#settings, this.#box ?? this.#unrenderedBox());
    // A new object makes a new bitmap, so an equal one is not passed on.
    if (!this.#layout || JSON.stringify(layout) !== JSON.stringify(this.#layout)) {
      this.#layout = layout;
    }
    return this.#layout;
  }

  invalidate(): void {
    this.#isStale = true;
  }

  place(layout: Layout): void {
    this.#tree.place(layout);
  }

  protected start(window: HostWindow): Stop | null {
    this.invalidate();
    if (!window.ResizeObserver) return null;
    const observer = new window.ResizeObserver((entries) => {
      const size = entries.at(-1)?.devicePixelContentBoxSize?.[0];
      this.#reportedDeviceSize = size ? { width: size.inlineSize, height: size.blockSize } : null;
      this.onChange();
    });
    try {
      observer.observe(this.host, { box: 'device-pixel-content-box' });
    } catch {
      // WebKit does not know that box.
      observer.observe(this.host);
    }
    return () => observer.disconnect();
  }

  #measure(): Box | null {
    const { host } = this;
    const window = host.ownerDocument.defaultView;
    const size = window && host.isConnected ? this.#tree.measure(window) : null;
    if (!window || !size) return null;
    const pixelRatio = window.devicePixelRatio * (host.currentCSSZoom ?? 1);
    const estimate = scaleSize(size, pixelRatio);
    // The report knows how the edges snap to pixels, but is wrong under an emulated ratio.
    const reported = this.#reportedDeviceSize;
    const isPlausible =
      reported &&
      Math.abs(reported.width - size.width * pixelRatio) < 1 &&
      Math.abs(reported.height - size.height * pixelRatio) < 1;
    return { ...size, pixelRatio, device: isPlausible ? scaleSize(reported, 1) : estimate };
  }

  #unrenderedBox(): Box {
    const size = naturalSize(this.#settings);
    return { ...size, pixelRatio: 1, device: scaleSize(size, 1) };
  }
}
