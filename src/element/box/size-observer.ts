import type { Size } from '../../core/geometry.js';
import type { HostWindow } from '../page/listen.js';
import type { ShadowTree } from './shadow-tree.js';

/** Reports a change in the size of the host, or of the box inside it, before it is painted. */
export class SizeObserver {
  /** The box in device pixels, as last reported. */
  deviceSize: Size | null = null;
  readonly #window: HostWindow;
  readonly #tree: ShadowTree;
  readonly #observer: ResizeObserver;
  #pendingFrame: number | null = null;

  constructor(window: HostWindow, tree: ShadowTree, onReport: () => void) {
    this.#window = window;
    this.#tree = tree;
    this.#observer = new window.ResizeObserver((entries) => {
      const entry = entries.find(({ target }) => target === tree.box);
      const size = entry?.devicePixelContentBoxSize?.[0];
      if (size) this.deviceSize = { width: size.inlineSize, height: size.blockSize };
      onReport();
    });
    this.#observe();
  }

  /** Call after changing a size during a report, which would otherwise raise a loop error. */
  skipFrame(): void {
    this.stop();
    this.#pendingFrame = this.#window.requestAnimationFrame(() => this.#observe());
  }

  stop(): void {
    this.#observer.disconnect();
    if (this.#pendingFrame !== null) this.#window.cancelAnimationFrame(this.#pendingFrame);
    this.#pendingFrame = null;
  }

  #observe(): void {
    const { root, box } = this.#tree;
    // The two part ways when the host loses its box, or its padding changes.
    this.#observer.observe(root.host);
    try {
      this.#observer.observe(box, { box: 'device-pixel-content-box' });
    } catch {
      // WebKit does not know that box.
      this.#observer.observe(box);
    }
  }
}
