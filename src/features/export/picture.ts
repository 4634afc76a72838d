import type { Director } from '../../element/director.js';
import { backgroundOf, paintBackground } from './background.js';
import { checkOption, checkScale } from './option-checks.js';
import { explainTainted } from './tainted.js';
import { Take, whenExportable } from './take.js';

export interface BlobOptions {
  /** The default is `image/png`. */
  readonly type?: string;
  /** From 0 to 1, for a type that loses detail. */
  readonly quality?: number;
  /** Bitmap pixels per scene unit. The default is 1. */
  readonly scale?: number;
}

/** For each element, the last picture in its queue. */
const queues = new WeakMap<Director, Promise<unknown>>();

export function whenPicturesTaken(director: Director): Promise<unknown> | undefined {
  return queues.get(director);
}

/** A picture of the present moment, with no update. */
export async function exportPicture(
  director: Director,
  options: BlobOptions | undefined,
): Promise<Blob> {
  checkOption(
    'The options',
    options,
    typeof (options ?? {}) === 'object',
    'an object such as { type }',
  );
  const { type: given = 'image/png', quality, scale = 1 } = options ?? {};
  checkOption('type', given, typeof given === 'string', 'a type such as "image/png"');
  const isQuality =
    quality === undefined || (typeof quality === 'number' && quality >= 0 && quality <= 1);
  checkOption('quality', quality, isQuality, 'a number from 0 to 1');
  checkScale(scale);
  const type = `image/${
    given
      .trim()
      .toLowerCase()
      .replace(/^(image\/|\.)/, '')
      .replace('jpg', 'jpeg') || 'png'
  }`;

  const picture = Promise.resolve(queues.get(director)).then(() => takePicture(director, scale));
  queues.set(
    director,
    picture.then(
      () => null,
      () => null,
    ),
  );
  const canvas = await picture;
  if (type === 'image/jpeg') putOnBackground(canvas, director);
  return encode(canvas, type, quality);
}

async function takePicture(director: Director, scale: number): Promise<HTMLCanvasElement> {
  await whenExportable(director);
  const keepPicture = director.element.noClear && director.player.hasBitmap;
  const take = new Take(director, scale, { keepPicture });
  try {
    await take.shoot(keepPicture ? null : { updates: 0, dt: 0, alpha: null });
    return take.canvas;
  } finally {
    take.end();
  }
}

function putOnBackground(canvas: HTMLCanvasElement, { element, tree }: Director): void {
  const ctx = canvas.getContext('2d');
  if (!ctx) return;
  ctx.globalCompositeOperation = 'destination-over';
  paintBackground(ctx, canvas, backgroundOf(element, tree.canvas).reverse());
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
