import type { Layout } from '../../core/fit.js';
import type { Size } from '../../core/geometry.js';
import type { Shot } from '../../core/loop.js';
import type { Director } from '../../element/director.js';
import type { Player } from '../../player/player.js';
import { exportedSize } from './option-checks.js';

/** Waits until a scene can be exported. It rejects if the scene has failed. */
export async function whenExportable(director: Director): Promise<void> {
  if (!director.player.canDraw) throw new Error('<game-canvas>: There is no 2D context to record.');
  await director.whenReady();
}

/** The player, borrowed for an export: it shows the whole scene at `scale`, whatever the screen does. */
export class Take {
  /**
   * The scene draws on its usual context, which listeners may have kept. The caller gets this copy,
   * which stays as it is when the live picture comes back.
   */
  readonly canvas: HTMLCanvasElement;
  readonly #player: Player;
  readonly #size: Size;
  readonly #layout: Layout;
  readonly #scale: number;

  constructor(director: Director, scale: number, { keepPicture = false } = {}) {
    const live = director.box.measure();
    const size = (this.#size = exportedSize(live.scene, scale));
    const held = { x: 0, y: 0, width: size.width / scale, height: size.height / scale };
    const view = { x: 0, y: 0, ...live.scene };
    // Pixel art is drawn at 1×, as on screen, and enlarged afterwards.
    this.#layout = live.pixelated ? { ...live, view } : { ...live, view, held, bitmap: size };
    this.#scale = scale;
    this.#player = director.player;
    this.canvas = director.element.ownerDocument.createElement('canvas');
    this.#player.borrow(this.#layout, keepPicture);
  }

  /** Puts a new frame on `canvas`. With null, it is the picture as it stands. */
  async shoot(shot: Shot | null): Promise<void> {
    const image = await this.#player.shoot(shot);
    const { colorSpace } = this.#player;
    const { held, pixelated } = this.#layout;
    // The copy is there to be read, and WebKitGTK may read one from the GPU as blank.
    const options: CanvasRenderingContext2DSettings = { colorSpace, willReadFrequently: true };
    // Setting the size also wipes whatever the caller drew on the last frame.
    const ctx = Object.assign(this.canvas, this.#size).getContext('2d', options);
    if (!ctx) return;
    ctx.imageSmoothingEnabled = !pixelated;
    if (pixelated) ctx.drawImage(image, 0, 0, held.width * this.#scale, held.height * this.#scale);
    else ctx.drawImage(image, 0, 0);
  }

  end(): void {
    this.#player.giveBack();
  }
}
