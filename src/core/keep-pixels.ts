import { isWithinLimits } from './bitmap-limits.js';
import type { Layout } from './fit.js';

/** A bitmap's pixels along one side, and the scene units that they span. */
interface Side {
  readonly pixels: number;
  readonly units: number;
}

/**
 * The layout for a picture that must come through a resize unharmed. Its density never falls, and
 * rises only by whole multiples, so every old pixel becomes a block of new ones. What a scene that
 * has shrunk no longer shows is kept too, unless it would show in the bars.
 */
export function keepingPixels(wanted: Layout, before: Layout): Layout {
  const { x, y } = wanted.sceneInBox;
  const across = planSide(sideOf(wanted, 'width'), sideOf(before, 'width'), x <= 0);
  const down = planSide(sideOf(wanted, 'height'), sideOf(before, 'height'), y <= 0);
  const bitmap = (): { width: number; height: number } => ({
    width: across.pixels * across.multiple,
    height: down.pixels * down.multiple,
  });
  while (!isWithinLimits(bitmap())) {
    const finer = across.multiple > down.multiple ? across : down;
    // The scene has outgrown its density, and has to be resampled after all.
    if (finer.multiple === 1) return wanted;
    finer.multiple -= 1;
  }
  return {
    ...wanted,
    held: { x: 0, y: 0, width: across.units, height: down.units },
    bitmap: bitmap(),
  };
}

function sideOf({ bitmap, held }: Layout, side: 'width' | 'height'): Side {
  return { pixels: bitmap[side], units: held[side] };
}

/** The side at its old density, and the multiple of that which makes it sharp. */
function planSide(wanted: Side, before: Side, keepsRest: boolean): Side & { multiple: number } {
  const density = before.pixels / before.units;
  // In a box of a few pixels, rounding alone changes the scene's shape. That must crop nothing.
  const shrinkage = before.units - wanted.units;
  const isKept = shrinkage > 0 && (keepsRest || shrinkage < (0.5 * wanted.units) / wanted.pixels);
  const pixels = isKept ? before.pixels : Math.max(1, Math.round(wanted.units * density));
  // Half a pixel short is as near as the wanted size itself was rounded.
  const multiple = Math.max(1, Math.ceil((wanted.pixels - 0.5) / (wanted.units * density)));
  return { pixels, units: pixels / density, multiple };
}
