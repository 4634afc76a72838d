import type { Size } from '../core/geometry.js';
import { paintBackground } from '../element/page/background.js';

/** A frame as encoders want it: opaque, with an even width and height. */
export class EncodableFrame {
  readonly canvas: OffscreenCanvas;
  readonly #size: Size;
  readonly #background: readonly string[];

  constructor(size: Size, background: readonly string[]) {
    this.#size = size;
    this.#background = background;
    this.canvas = new OffscreenCanvas(
      size.width + (size.width % 2),
      size.height + (size.height % 2),
    );
  }

  paint(picture: CanvasImageSource): void {
    const { canvas } = this;
    const { width, height } = this.#size;
    const ctx = canvas.getContext('2d');
    if (!ctx) throw new Error('<game-canvas>: There is no 2D context to record.');
    paintBackground(ctx, canvas, this.#background);
    ctx.drawImage(picture, 0, 0, width, height);
    // An odd side repeats its last pixels: stretching would blur, and a plain strip would show.
    if (canvas.width > width) ctx.drawImage(canvas, width - 1, 0, 1, height, width, 0, 1, height);
    if (canvas.height > height) {
      ctx.drawImage(canvas, 0, height - 1, canvas.width, 1, 0, height, canvas.width, 1);
    }
  }
}
