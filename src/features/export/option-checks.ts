import { largestScale } from '../../core/bitmap-limits.js';
import { scaleSize, type Size } from '../../core/geometry.js';
import { HUGE, TINY } from '../../core/parsers.js';

/** An export's bitmap is short-lived, so it may be larger than the live one where a browser lets it. */
const MOST_EXPORTED_PIXELS = 67_108_864;

export function checkOption(
  name: string,
  value: unknown,
  isValid: boolean,
  accepted: string,
): void {
  if (isValid) return;
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  throw new RangeError(`<game-canvas>: ${name} must be ${accepted}, not ${shown}.`);
}

export function isPositive(value: unknown): value is number {
  return typeof value === 'number' && value > 0 && value < Infinity;
}

export function checkScale(scale: number): void {
  checkOption('scale', scale, isPositive(scale) && scale >= TINY, 'a number above 0');
}

export function checkFrameOptions(fps: number, scale: number, from: number | undefined): void {
  checkOption(
    'fps',
    fps,
    isPositive(fps) && fps >= TINY && fps <= 1000,
    'a number above 0, up to 1000',
  );
  checkScale(scale);
  const isTime = typeof from === 'number' && Math.abs(from) <= HUGE;
  checkOption('from', from, from === undefined || isTime, 'a time in seconds');
}

/** The size of an export of this scene. It throws if that is beyond the limits. */
export function exportedSize(scene: Size, scale: number): Size {
  const size = scaleSize(scene, scale);
  const fits = largestScale(size, MOST_EXPORTED_PIXELS) >= 1;
  if (!fits) refuseScale(scene, scale, MOST_EXPORTED_PIXELS);
  if (largestScale(size) < 1 && !canMakeCanvas(size)) refuseScale(scene, scale);
  return size;
}

function refuseScale(scene: Size, scale: number, mostPixels?: number): void {
  let largest = largestScale(scene, mostPixels);
  const digit = 10 ** (Math.floor(Math.log10(largest)) - 3);
  largest = Math.floor(largest / digit) * digit;
  // Rounding the sides up may tip even that over the limit.
  while (largestScale(scaleSize(scene, largest), mostPixels) < 1) largest -= digit;
  checkOption(
    'scale',
    scale,
    false,
    `smaller, to fit a canvas: at most ${Number(largest.toPrecision(4))}`,
  );
}

/** A browser that will not make a canvas so large says nothing, and leaves it blank. */
function canMakeCanvas({ width, height }: Size): boolean {
  const canvas = new OffscreenCanvas(width, height);
  try {
    const ctx = canvas.getContext('2d');
    ctx?.fillRect(0, 0, 1, 1);
    return ctx?.getImageData(0, 0, 1, 1).data[3] === 255;
  } catch {
    return false;
  } finally {
    canvas.width = 0;
  }
}

/** Gives a browser's bare refusal to read a picture its cause and remedy. */
export function explainTainted(error: unknown): unknown {
  if (Reflect.get(Object(error), 'name') !== 'SecurityError') return error;
  return new DOMException(
    '<game-canvas>: The scene drew an image or a video from another origin, so it cannot be exported. ' +
      'Give that element the crossorigin attribute, and have its server allow this origin.',
    'SecurityError',
  );
}
