import { bitmapInBox, type Layout } from '../../core/fit.js';
import type { Size } from '../../core/geometry.js';
import type { Corners } from '../../core/to-scene.js';
import { appendTo } from '../../dom/append-to.js';
import { HostSheet } from './host-sheet.js';

/** Browsers cut longer lengths short, each side by itself, which would lose the ratio. */
const LONGEST_SIDE = 1e6;

/**
 * The element's inside. It is built by hand, not from a template, because the canvas must exist
 * straight after `createElement` and nothing in it is ever rendered again.
 */
export class ShadowTree {
  readonly root: ShadowRoot;
  readonly hostSheet: HostSheet;
  canvas: HTMLCanvasElement;
  /** Covers the host's content box. */
  readonly box: HTMLElement;
  readonly assetsSlot: HTMLSlotElement;
  readonly posterSlot: HTMLSlotElement;
  readonly overlaySlot: HTMLSlotElement;
  /** Has no box, unless the host has none: then it stands in for the host. */
  readonly frame: HTMLElement;
  /** Covers the host's padding box. */
  readonly padding: HTMLElement;
  readonly #ownCanvas: HTMLCanvasElement;
  readonly #picture: HTMLElement;
  readonly #fallbackSlot: HTMLSlotElement;
  /** Empty marks, because the box's own rectangle says too little once it is rotated. */
  readonly #corners: Record<keyof Corners, Element>;
  /** Gives the host its natural size and ratio. */
  readonly #sizer: Element;

  constructor(host: HTMLElement, options: ShadowRootInit) {
    this.root = host.attachShadow(options);
    this.hostSheet = new HostSheet(this.root);
    this.frame = appendTo(this.root, 'div', 'frame');
    this.#sizer = this.frame.appendChild(
      host.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg'),
    );
    this.padding = appendTo(this.frame, 'div', 'padding');
    this.box = appendTo(this.padding, 'div', 'box');
    const picture = (this.#picture = appendTo(this.box, 'div', 'picture'));
    this.canvas = this.#ownCanvas = appendTo(picture, 'canvas');
    this.canvas.setAttribute('part', 'canvas');
    this.#fallbackSlot = appendTo(this.canvas, 'slot');
    this.#corners = {
      topLeft: appendTo(picture, 'div', 'corner'),
      topRight: appendTo(picture, 'div', 'corner right'),
      bottomLeft: appendTo(picture, 'div', 'corner bottom'),
    };
    this.posterSlot = appendTo(picture, 'slot', 'poster');
    this.posterSlot.name = 'poster';
    this.overlaySlot = appendTo(this.box, 'slot', 'overlay');
    this.overlaySlot.name = 'overlay';
    this.assetsSlot = appendTo(this.root, 'slot', 'assets');
    this.assetsSlot.name = 'assets';
  }

  get corners(): Corners {
    const { topLeft, topRight, bottomLeft } = this.#corners;
    return {
      topLeft: topLeft.getBoundingClientRect(),
      topRight: topRight.getBoundingClientRect(),
      bottomLeft: bottomLeft.getBoundingClientRect(),
    };
  }

  /** Whether an event's origin is the picture or the space round it, not the overlay or the button. */
  isPicture(origin: EventTarget | undefined): boolean {
    return [this.canvas, this.#picture, this.padding, this.frame, this.root.host].some(
      (node) => node === origin,
    );
  }

  /**
   * Call on every connection. Chromium hides fallback content from screen readers when its slot was
   * filled before the host was put where it is.
   */
  reinsertFallbackSlot(): void {
    this.canvas.appendChild(this.#fallbackSlot);
  }

  /** Shows a new canvas in the place of its own. Only one without a context can go to a worker. */
  substituteCanvas(): HTMLCanvasElement {
    this.#showCanvas(this.#ownCanvas.cloneNode() as HTMLCanvasElement);
    return this.canvas;
  }

  restoreCanvas(): void {
    if (this.canvas !== this.#ownCanvas) this.#showCanvas(this.#ownCanvas);
  }

  #showCanvas(canvas: HTMLCanvasElement): void {
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.reinsertFallbackSlot();
  }

  setNaturalSize({ width, height }: Size): void {
    this.hostSheet.setRatio({ width, height });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    this.#sizer.setAttribute('width', `${scale * width}`);
    this.#sizer.setAttribute('height', `${scale * height}`);
    this.#sizer.setAttribute('viewBox', `0 0 ${width} ${height}`);
    // WebKit keeps the host at the old width until the sizer is inserted again.
    this.frame.prepend(this.#sizer);
  }

  setTakesPointer(takesPointer: boolean, touchScrolls: boolean): void {
    this.box.classList.toggle('takes-pointer', takesPointer);
    this.box.classList.toggle('takes-touch', takesPointer && !touchScrolls);
  }

  /** The content box in CSS pixels, untouched by transforms. Null if it has no area. */
  measure(window: Window): Size | null {
    const style = window.getComputedStyle(this.box);
    const width = pixelsOf(style.width);
    const height = pixelsOf(style.height);
    return width > 0 && height > 0 ? { width, height } : null;
  }

  /** In percentages, so that the picture follows the box until the next frame, and on paper. */
  place(layout: Layout): void {
    const { x, y, width, height } = bitmapInBox(layout);
    Object.assign(this.canvas.style, {
      left: `${100 * x}%`,
      top: `${100 * y}%`,
      width: `${100 * width}%`,
      height: `${100 * height}%`,
      imageRendering: layout.pixelated ? 'pixelated' : '',
    });
  }
}

/** A box that is not rendered reports its specified length, such as "100%". */
function pixelsOf(length: string): number {
  return length.endsWith('px') ? parseFloat(length) : 0;
}
