import { isWithinLimits } from '../../core/bitmap-limits.js';
import type { Size } from '../../core/geometry.js';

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

export function checkFpsAndScale(fps: number, scale: number): void {
  checkOption('fps', fps, isPositive(fps) && fps <= 1000, 'a number above 0, up to 1000');
  checkOption('scale', scale, isPositive(scale), 'a number above 0');
}

export function checkBitmapSize(bitmap: Size, scale: number): void {
  checkOption('scale', scale, isWithinLimits(bitmap), 'smaller, to fit a canvas');
}
