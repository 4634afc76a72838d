import type { Director } from '../../element/director.js';
import { backgroundOf } from '../../element/page/background.js';
import { Exports } from './exports.js';
import { checkOption, checkScale } from './option-checks.js';

export interface BlobOptions {
  /** The default is `image/png`. */
  readonly type?: string;
  /** From 0 to 1, for a type that loses detail. */
  readonly quality?: number;
  /** Bitmap pixels per scene unit. The default is 1. */
  readonly scale?: number;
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

  // Read now, as it may have changed by the time that the picture is there.
  const background =
    type === 'image/jpeg' ? backgroundOf(director.element, director.tree.canvas) : [];
  return director.features.use(Exports).pictures.take({ type, quality, scale, background });
}

/** Also takes a type as people write it, such as "PNG", ".webp" or "image/jpg". */
function mimeTypeOf(written: string): string {
  const text = written.trim().toLowerCase();
  const format = text.replace(/^(image\/|\.)/, '').replace('jpg', 'jpeg');
  return `image/${format || 'png'}`;
}
