import { bitmapInBox, type Layout } from '../../core/fit.js';
import { isSameSize, type Size } from '../../core/geometry.js';
import type { Corners } from '../../core/to-scene.js';
import { Sheets } from './sheets.js';

/** Browsers cut longer lengths short, each side by itself, which would lose the ratio. */
const LONGEST_SIDE = 1e6;

/**
 * The element's inside. It is built by hand, not from a template, because the canvas must exist
 * straight after `createElement` and nothing in it is ever rendered again.
 */
export class ShadowTree {
  readonly root: ShadowRoot;
  readonly sheets: Sheets;
  canvas: HTMLCanvasElement;
  /** Covers the host's content box. */
  readonly box: HTMLElement;
  /** Holds the canvas, and clips it. */
  readonly picture: HTMLElement;
  readonly overlaySlot: HTMLSlotElement;
  /** Has no box, unless the host has none: then it stands in for the host. */
  readonly frame: HTMLElement;
  /** Covers the host's padding box. */
  readonly padding: HTMLElement;
  /** Is never rendered, so it reports the sides that it inherits as they were written. */
  readonly probe: HTMLElement;
  readonly #fallbackSlot: HTMLSlotElement;
  /** Empty marks, because the box's own rectangle says too little once it is rotated. */
  readonly #corners: Record<keyof Corners, Element>;
  /** Gives the host its natural size and ratio. */
  readonly #sizer: Element;
  #naturalSize: Size | null = null;

  constructor(host: HTMLElement, options: ShadowRootInit) {
    this.root = host.attachShadow(options);
    this.sheets = new Sheets(this.root);
    this.frame = appendTo(this.root, 'div', 'frame');
    this.#sizer = this.frame.appendChild(
      host.ownerDocument.createElementNS('http://www.w3.org/2000/svg', 'svg'),
    );
    this.padding = appendTo(this.frame, 'div', 'padding');
    this.box = appendTo(this.padding, 'div', 'box');
    const picture = (this.picture = appendTo(this.box, 'div', 'picture'));
    this.canvas = appendTo(picture, 'canvas');
    this.canvas.setAttribute('part', 'canvas');
    this.#fallbackSlot = appendTo(this.canvas, 'slot');
    this.#corners = {
      topLeft: appendTo(picture, 'div', 'corner'),
      topRight: appendTo(picture, 'div', 'corner right'),
      bottomLeft: appendTo(picture, 'div', 'corner bottom'),
    };
    this.overlaySlot = appendTo(this.box, 'slot', 'overlay');
    this.overlaySlot.name = 'overlay';
    this.probe = appendTo(this.root, 'div', 'probe');
  }

  get corners(): Corners {
    const { topLeft, topRight, bottomLeft } = this.#corners;
    return {
      topLeft: topLeft.getBoundingClientRect(),
      topRight: topRight.getBoundingClientRect(),
      bottomLeft: bottomLeft.getBoundingClientRect(),
    };
  }

  /**
   * Call on every connection. Chromium hides fallback content from screen readers when its slot was
   * filled before the host was put where it is.
   */
  reinsertFallbackSlot(): void {
    this.canvas.appendChild(this.#fallbackSlot);
  }

  showCanvas(canvas: HTMLCanvasElement): void {
    if (canvas === this.canvas) return;
    this.canvas.replaceWith(canvas);
    this.canvas = canvas;
    this.reinsertFallbackSlot();
  }

  setNaturalSize({ width, height }: Size): void {
    if (this.#naturalSize && isSameSize(this.#naturalSize, { width, height })) return;
    this.#naturalSize = { width, height };
    this.sheets.setRatio({ width, height });
    const scale = Math.min(1, LONGEST_SIDE / Math.max(width, height));
    this.#sizer.setAttribute('width', `${scale * width}`);
    this.#sizer.setAttribute('height', `${scale * height}`);
    this.#sizer.setAttribute('viewBox', `0 0 ${width} ${height}`);
    // WebKit keeps the host at the old width until the sizer is inserted again.
    this.frame.prepend(this.#sizer);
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

export function appendTo<Tag extends keyof HTMLElementTagNameMap>(
  parent: Element | ShadowRoot,
  tag: Tag,
  className = '',
): HTMLElementTagNameMap[Tag] {
  const element = parent.ownerDocument.createElement(tag);
  element.className = className;
  return parent.appendChild(element);
}
