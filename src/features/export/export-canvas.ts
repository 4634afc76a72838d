import type { Layout } from '../../core/fit.js';
import type { Size } from '../../core/geometry.js';
import type { TakeImage } from '../../engine/player.js';
import { exportedSize } from './option-checks.js';

/** The canvas that an export gives its caller: the whole scene at `scale`, whatever the screen shows. */
export class ExportCanvas {
  /** A copy, which stays as it is when the live picture comes back. The element's window may be gone. */
  readonly canvas = document.createElement('canvas');
  /** What the player draws with. */
  readonly layout: Layout;
  readonly #size: Size;
  readonly #scale: number;

  constructor(live: Layout, scale: number) {
    const size = (this.#size = exportedSize(live.scene, scale));
    const held = { x: 0, y: 0, width: size.width / scale, height: size.height / scale };
    const whole = { ...live, view: { x: 0, y: 0, ...live.scene }, liveView: live.view };
    // Pixel art is drawn at 1×, as on screen, and enlarged afterwards.
    this.layout = live.pixelated ? whole : { ...whole, held, bitmap: size };
    this.#scale = scale;
  }

  readonly takeImage: TakeImage = (image, colorSpace) => {
    const { held, pixelated } = this.layout;
    // The copy is there to be read, and WebKitGTK may read one from the GPU as blank.
    const options: CanvasRenderingContext2DSettings = { colorSpace, willReadFrequently: true };
    // Setting the size also wipes whatever the caller drew on the last frame.
    const ctx = Object.assign(this.canvas, this.#size).getContext('2d', options);
    if (!ctx) return;
    ctx.imageSmoothingEnabled = !pixelated;
    if (pixelated) ctx.drawImage(image, 0, 0, held.width * this.#scale, held.height * this.#scale);
    else ctx.drawImage(image, 0, 0);
  };
}
