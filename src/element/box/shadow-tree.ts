import { bitmapInBox, type Layout } from '../../core/fit.js';
import type { Size } from '../../core/geometry.js';
import type { Corners } from '../../core/to-scene.js';
import { appendTo } from '../../dom/append-to.js';

const PADDINGS = ['paddingTop', 'paddingRight', 'paddingBottom', 'paddingLeft'] as const;

/**
 * The element's inside. It is built by hand, not from a template, because the canvas must exist
 * straight after `createElement` and nothing in it is ever rendered again.
 */
export class ShadowTree {
  readonly root: ShadowRoot;
  readonly canvas: HTMLCanvasElement;
  /** Covers the host's content box. */
  readonly box: HTMLElement;
  readonly assetsSlot: HTMLSlotElement;
  readonly #padding: HTMLElement;
  readonly #picture: HTMLElement;
  readonly #fallbackSlot: HTMLSlotElement;
  /** Empty marks, because the box's own rectangle says too little once it is rotated. */
  readonly #corners: Record<keyof Corners, Element>;
  /** Gives the host its natural size and ratio. */
  readonly #sizer: Element;

  constructor(host: HTMLElement, options: ShadowRootInit) {
    this.root = host.attachShadow(options);
    this.#sizer = this.root.appendChild(
      host.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg'),
    );
    this.#padding = appendTo(this.root, 'div', 'padding');
    this.box = appendTo(this.#padding, 'div', 'box');
    const picture = (this.#picture = appendTo(this.box, 'div', 'picture'));
    this.canvas = appendTo(picture, 'canvas');
    this.canvas.setAttribute('part', 'canvas');
    this.#fallbackSlot = appendTo(this.canvas, 'slot');
    this.#corners = {
      topLeft: appendTo(picture, 'div', 'corner'),
      topRight: appendTo(picture, 'div', 'corner right'),
      bottomLeft: appendTo(picture, 'div', 'corner bottom'),
    };
    appendTo(this.box, 'slot', 'overlay').name = 'overlay';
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
    return [this.canvas, this.#picture, this.#padding, this.root.host].some(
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

  setNaturalSize({ width, height }: Size): void {
    this.#sizer.setAttribute('width', `${width}`);
    this.#sizer.setAttribute('height', `${height}`);
    this.#sizer.setAttribute('viewBox', `0 0 ${width} ${height}`);
  }

  setTakesPointer(takesPointer: boolean): void {
    this.box.classList.toggle('takes-pointer', takesPointer);
  }

  /** The content box in CSS pixels, untouched by transforms. Null if it has no area. */
  measure(window: Window): Size | null {
    this.#matchPadding(window);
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

  /** An inherited percentage refers to another width than the host's did, so it is put right here. */
  #matchPadding(window: Window): void {
    const { style } = this.#padding;
    style.padding = '';
    const host = window.getComputedStyle(this.root.host);
    const inherited = window.getComputedStyle(this.#padding);
    for (const side of PADDINGS) if (host[side] !== inherited[side]) style[side] = host[side];
  }
}

/** A box that is not rendered reports its specified length, such as "100%". */
function pixelsOf(length: string): number {
  return length.endsWith('px') ? parseFloat(length) : 0;
}
