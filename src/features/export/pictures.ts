import type { Director } from '../../element/director.js';
import { paintBackground } from '../../element/page/background.js';
import { nextTask } from '../../engine/frame-clock.js';
import { after, type MaybeWait } from '../../engine/player.js';
import { ExportCanvas } from './export-canvas.js';
import type { Exports } from './exports.js';
import { explainTainted, exportedSize } from './option-checks.js';
import { unlessClosed } from './timeout.js';

interface Order {
  readonly type: string;
  readonly quality: number | undefined;
  readonly scale: number;
  readonly background: readonly string[];
}

/** Pictures that microtasks ask for in turn, before the page gets a task of its own. */
const MOST_IN_A_CHAIN = 20;

/** Takes an element's pictures. The draw for one runs the page's listeners, which may ask for another. */
export class Pictures {
  readonly #director: Director;
  readonly #exports: Exports;
  /** The picture whose turn it is. */
  #present: { order: Order; canvas: Promise<HTMLCanvasElement>; blob: Promise<Blob> } | null = null;
  #chain = 0;
  #nextTask: Promise<void> | null = null;
  #isCounted = false;

  constructor(director: Director, exports: Exports) {
    this.#exports = exports;
    this.#director = director;
  }

  take(order: Order): Promise<Blob> {
    // Another draw would only ask again, for ever. This is the same moment, so it is the same picture.
    const present = this.#director.isInFrame ? this.#present : null;
    if (present) {
      const isSame = String(Object.values(order)) === String(Object.values(present.order));
      return isSame
        ? present.blob
        : this.#encode(present.canvas, order, order.scale / present.order.scale);
    }
    let begin: (finish: () => void) => void = () => undefined;
    const canvas = new Promise<HTMLCanvasElement>((resolve) => {
      begin = (finish) => {
        this.#present = { order, canvas, blob };
        resolve(this.#draw(order.scale, finish));
      };
    });
    const blob = this.#encode(canvas, order, 1);
    this.#exports.inTurn(begin);
    return blob;
  }

  /** It awaits only what it must, so that as a rule the picture is taken within the call. */
  async #draw(scale: number, finish: () => void): Promise<HTMLCanvasElement> {
    const director = this.#director;
    try {
      const ready = after(this.#breathe(), () => this.#exports.whenExportable());
      if (ready) await ready;
      const { canvas, layout, takeImage } = new ExportCanvas(director.layout(true), scale);
      const taken = director.player.exporter.takeStill(layout, takeImage);
      if (taken) await this.#exports.timeout.wait(taken, 'the worker');
      return canvas;
    } catch (error) {
      throw director.failure ?? error;
    } finally {
      this.#present = null;
      finish();
    }
  }

  /** An `async` listener asks when the draw is over. Such a chain must leave room for other tasks. */
  #breathe(): MaybeWait {
    this.#nextTask ??= nextTask().then(() => {
      this.#nextTask = null;
      this.#chain = 0;
    });
    if (!this.#isCounted) {
      this.#isCounted = true;
      this.#chain += 1;
      queueMicrotask(() => (this.#isCounted = false));
    }
    return this.#chain > MOST_IN_A_CHAIN ? this.#nextTask : undefined;
  }

  async #encode(
    picture: Promise<HTMLCanvasElement>,
    order: Order,
    enlargement: number,
  ): Promise<Blob> {
    const source = await picture;
    const isAsItIs = enlargement === 1 && order.background.length === 0;
    const canvas = isAsItIs ? source : repaint(source, enlargement, order.background);
    return unlessClosed(encode(canvas, order.type, order.quality));
  }
}

function repaint(
  source: HTMLCanvasElement,
  enlargement: number,
  background: readonly string[],
): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement('canvas'), exportedSize(source, enlargement));
  const ctx = canvas.getContext('2d', source.getContext('2d')?.getContextAttributes?.());
  if (ctx) paintBackground(ctx, canvas, background);
  ctx?.drawImage(source, 0, 0, canvas.width, canvas.height);
  return canvas;
}

async function encode(canvas: HTMLCanvasElement, type: string, quality?: number): Promise<Blob> {
  const blob = await new Promise<Blob | null>((resolve) =>
    canvas.toBlob(resolve, type, quality),
  ).catch((error) => {
    throw explainTainted(error);
  });
  if (blob?.type === type) return blob;
  // Browsers fall back to PNG in silence, which would be saved under the wrong name.
  throw new DOMException(
    `<game-canvas>: This browser cannot make ${type} at ${canvas.width}×${canvas.height}. Try "image/png" or "image/jpeg", or a smaller scale.`,
    'NotSupportedError',
  );
}
