import type { Director } from '../../element/director.js';
import type { Player } from '../../player/player.js';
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

interface Moment {
  readonly time: number;
  readonly frame: number;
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
  const type = mimeTypeOf(given);

  const { time, frame } = director.player;
  // A scene that has yet to come may set a time of its own.
  const asked = director.isHeld('sceneless') ? null : { time, frame };
  const picture = Promise.resolve(queues.get(director)).then(() =>
    takePicture(director, scale, asked),
  );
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

/** Also takes a type as people write it, such as "PNG", ".webp" or "image/jpg". */
function mimeTypeOf(written: string): string {
  const text = written.trim().toLowerCase();
  const format = text.replace(/^(image\/|\.)/, '').replace('jpg', 'jpeg');
  return `image/${format || 'png'}`;
}

async function takePicture(
  director: Director,
  scale: number,
  asked: Moment | null,
): Promise<HTMLCanvasElement> {
  await whenExportable(director);
  const keepPicture = director.element.noClear && director.player.hasBitmap;
  const take = new Take(director, scale, { keepPicture });
  const comeBack = revisit(director.player, asked);
  try {
    await take.shoot(keepPicture ? null : { updates: 0, dt: 0, alpha: null });
    return take.canvas;
  } finally {
    comeBack?.();
    take.end();
  }
}

/** Undoes a seek that was made while a call stood in the queue. Returns what makes it again. */
function revisit(player: Player, asked: Moment | null): (() => void) | null {
  const { time: latest, frame } = player;
  if (asked?.frame !== frame || asked.time === latest) return null;
  player.seek(asked.time);
  const { time: shown } = player;
  return () => {
    // A seek during the wait for a font is newer still.
    if (player.time === shown) player.seek(latest);
  };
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
