import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { computeLayout } from '../../src/core/fit.ts';
import { keepingPixels } from '../../src/core/keep-pixels.ts';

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
  const box = fc
    .tuple(length, length, fc.constantFrom(1, 1.25, 3))
    .map(([width, height, pixelRatio]) => {
      const toDevice = (side) => Math.max(1, Math.round(side * pixelRatio));
      return {
        width,
        height,
        pixelRatio,
        device: { width: toDevice(width), height: toDevice(height) },
      };
    });

  it('is at most twice the finest that was needed, within the limits, and grows by whole multiples', () => {
    const property = fc.property(
      settings,
      fc.array(box, { minLength: 2, maxLength: 20 }),
      (scene, boxes) => {
        const needed = boxes.map((each) => computeLayout(scene, each));
        needed.reduce((before, wanted, index) => {
          const kept = keepingPixels(wanted, before);
          expect(kept.bitmap.width * kept.bitmap.height).to.be.within(1, 16_777_216);
          for (const side of SIDES) {
            expect(kept.bitmap[side]).to.be.within(1, 16_384).and.satisfy(Number.isInteger);
            const finest = Math.max(
              ...needed.slice(0, index + 1).map((layout) => densityOf(layout, side)),
            );
            expect(densityOf(kept, side)).to.be.at.most(2.000001 * finest);
            const multiple = densityOf(kept, side) / densityOf(before, side);
            if (kept !== wanted)
              expect(multiple).to.be.closeTo(Math.max(1, Math.round(multiple)), 1e-6);
          }
          // Only a scene that has grown can leave the limits at its old density.
          if (kept === wanted)
            expect(SIDES.some((side) => wanted.held[side] > before.held[side])).to.equal(true);
          return kept;
        });
      },
    );
    fc.assert(property, { seed: 2026, numRuns: 1000 });
  });
});
