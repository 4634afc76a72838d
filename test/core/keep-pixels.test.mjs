import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { computeLayout } from '../../dist/core/fit.js';
import { keepingPixels } from '../../dist/core/keep-pixels.js';
import { assertAtMost, assertClose, assertWithin } from '../support/assert-numbers.mjs';
import { anyBox } from './boxes.mjs';

const SIDES = ['width', 'height'];
const densityOf = (layout, side) => layout.bitmap[side] / layout.held[side];

describe('the bitmap of a no-clear picture', () => {
  const settings = fc.record({
    width: fc.constantFrom(null, 16, 640),
    height: fc.constantFrom(null, 9, 360.5),
    fit: fc.constantFrom('contain', 'cover', 'fill', 'integer', 'expand'),
    maxDpr: fc.constantFrom(null, 1, 1.5),
    noClear: fc.constant(true),
  });
  const length = fc
    .oneof(fc.integer({ min: 20, max: 500 }), fc.integer({ min: 500, max: 400_000 }))
    .map((hundredths) => hundredths / 100);
  const box = anyBox(length, [1, 1.25, 3]);

  it('is at most twice the finest that was needed, within the limits, and grows by whole multiples', () => {
    const property = fc.property(
      settings,
      fc.array(box, { minLength: 2, maxLength: 20 }),
      (scene, boxes) => {
        const needed = boxes.map((each) => computeLayout(scene, each));
        needed.reduce((before, wanted, index) => {
          const kept = keepingPixels(wanted, before);
          assertWithin(kept.bitmap.width * kept.bitmap.height, 1, 16_777_216);
          for (const side of SIDES) {
            assertWithin(kept.bitmap[side], 1, 16_384);
            assert.ok(Number.isInteger(kept.bitmap[side]));
            const finest = Math.max(
              ...needed.slice(0, index + 1).map((layout) => densityOf(layout, side)),
            );
            assertAtMost(densityOf(kept, side), 2.000001 * finest);
            const multiple = densityOf(kept, side) / densityOf(before, side);
            if (kept !== wanted) assertClose(multiple, Math.max(1, Math.round(multiple)), 1e-6);
          }
          // Only a scene that has grown can leave the limits at its old density.
          if (kept === wanted)
            assert.equal(
              SIDES.some((side) => wanted.held[side] > before.held[side]),
              true,
            );
          return kept;
        });
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 1000 });
  });
});
