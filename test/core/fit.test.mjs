import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { computeLayout } from '../../dist/core/fit.js';
import { assertAtMost, assertWithin } from '../support/assert-numbers.mjs';
import { anyBox } from './boxes.mjs';

describe('the layout arithmetic', () => {
  const length = fc.double({ min: 0.02, max: 100_000, noNaN: true });
  const settings = fc.record({
    width: fc.option(length),
    height: fc.option(length),
    fit: fc.constantFrom('contain', 'cover', 'fill', 'integer', 'expand'),
    pixelated: fc.boolean(),
    noClear: fc.boolean(),
    maxDpr: fc.option(fc.constantFrom(0.5, 1, 2)),
  });
  const box = anyBox(length, [0.5, 1, 1.25, 3]);

  it('gives a whole, possible bitmap and finite numbers for any scene in any box', () => {
    const property = fc.property(settings, box, (...inputs) => {
      const { bitmap, scene, view, sceneInBox } = computeLayout(...inputs);
      for (const side of [bitmap.width, bitmap.height]) {
        assertWithin(side, 1, 16_384);
        assert.ok(Number.isInteger(side));
      }
      assertAtMost(bitmap.width * bitmap.height, 16_777_216);
      assert.equal([scene, view, sceneInBox].flatMap(Object.values).every(Number.isFinite), true);
    });
    fc.assert(property, { seed: 2026, numRuns: 2000 });
  });

  it("fills a box of the scene's own shape, however its sides round", () => {
    const scene = {
      width: 640,
      height: 360,
      fit: 'contain',
      pixelated: false,
      noClear: false,
      maxDpr: null,
    };
    for (let width = 100; width < 400; width += 1) {
      const height = Math.floor(((width * 9) / 16) * 64) / 64;
      const device = { width: Math.round(width * 1.25), height: Math.round(height * 1.25) };
      assert.deepEqual(
        computeLayout(scene, { width, height, pixelRatio: 1.25, device }).bitmap,
        device,
      );
    }
  });
});
