import type { Size } from './geometry.js';

/** The largest bitmap that every browser can make; iOS is the tightest. */
const MOST_PIXELS = 16_777_216;
const LONGEST_SIDE = 16_384;

export function isWithinLimits(size: Size): boolean {
  return largestScale(size) >= 1;
}

/** The most by which a size can be scaled. */
export function largestScale({ width, height }: Size, mostPixels = MOST_PIXELS): number {
  return Math.min(LONGEST_SIDE / Math.max(width, height), Math.sqrt(mostPixels / (width * height)));
}

export function withinLimits({ width, height }: Size): Size {
  const scale = Math.min(1, largestScale({ width, height }));
  return {
    width: Math.max(1, Math.floor(width * scale)),
    height: Math.max(1, Math.floor(height * scale)),
  };
}
