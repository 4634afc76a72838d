import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { bitmapInBox, isSameLayout, naturalSize } from '../../dist/core/fit.js';
import { keepingPixels } from '../../dist/core/keep-pixels.js';
import { layoutIn, rect, size } from './settings.mjs';

const WHOLE = rect(0, 0, 1, 1);
const UNSIZED = size(null, null);

describe('a scene of 160×90 in a box', () => {
  for (const [rule, box, settings, expected] of [
    [
      'contain centres it between bars',
      [320, 360],
      {},
      { sceneInBox: rect(0, 0.25, 1, 0.5), bitmap: size(320, 180) },
    ],
    [
      'cover keeps no pixels for what it cuts off',
      [160, 180],
      { fit: 'cover' },
      {
        sceneInBox: rect(-0.5, 0, 2, 1),
        view: rect(40, 0, 80, 90),
        held: rect(40, 0, 80, 90),
        bitmap: size(160, 180),
      },
    ],
    [
      'cover cuts above and below alike',
      [320, 90],
      { fit: 'cover' },
      { view: rect(0, 22.5, 160, 45) },
    ],
    [
      'no-clear keeps what cover cuts off',
      [160, 180],
      { fit: 'cover', noClear: true },
      { held: rect(0, 0, 160, 90), bitmap: size(320, 180) },
    ],
    [
      'fill stretches it',
      [100, 300],
      { fit: 'fill' },
      { sceneInBox: WHOLE, bitmap: size(100, 300) },
    ],
    [
      'integer scales by whole device pixels',
      [310, 300],
      { fit: 'integer', pixelRatio: 2 },
      { bitmap: size(480, 270) },
    ],
    [
      'integer shrinks it where it does not fit once',
      [80, 80],
      { fit: 'integer' },
      { bitmap: size(80, 45) },
    ],
    [
      'expand makes it taller',
      [320, 320],
      { fit: 'expand' },
      { scene: size(160, 160), sceneInBox: WHOLE },
    ],
    ['expand makes it wider', [400, 180], { fit: 'expand' }, { scene: size(200, 90) }],
    [
      'expand ignores the rounding of layout',
      [320, 180.02],
      { fit: 'expand' },
      { scene: size(160, 90) },
    ],
    [
      "a missing height follows the box's shape",
      [320, 100],
      { height: null },
      { scene: size(160, 50) },
    ],
    [
      "a missing width follows the box's shape",
      [90, 180],
      { width: null },
      { scene: size(45, 90) },
    ],
    [
      'with no size it is the box',
      [33, 44],
      { ...UNSIZED, pixelRatio: 2 },
      { scene: size(33, 44), bitmap: size(66, 88) },
    ],
    [
      'with no size, no-clear holds whole device pixels',
      [33.3, 44],
      { ...UNSIZED, noClear: true, pixelRatio: 2 },
      { held: rect(0, 0, 33.5, 44) },
    ],
    [
      'pixelated has a pixel for each unit begun',
      [640, 360],
      { ...size(160.01, 90.1), pixelated: true },
      { bitmap: size(160, 91) },
    ],
    [
      'max-dpr caps the density',
      [160, 90],
      { pixelRatio: 3, maxDpr: 2 },
      { bitmap: size(320, 180) },
    ],
    [
      'magnification raises the density',
      [160, 90],
      { magnification: 2 },
      { bitmap: size(320, 180) },
    ],
    [
      'magnification stops at a ratio of 4',
      [160, 90],
      { pixelRatio: 2, magnification: 9 },
      { bitmap: size(640, 360) },
    ],
    ['shrinking lowers no density', [160, 90], { magnification: 0.5 }, { bitmap: size(160, 90) }],
    ['no side passes 16,384 pixels', [32_768, 10], UNSIZED, { bitmap: size(16_384, 5) }],
    ['no bitmap passes 4,096 squared', [8192, 8192], UNSIZED, { bitmap: size(4096, 4096) }],
  ]) {
    it(rule, () => {
      const layout = layoutIn(...box, settings);
      for (const part of Object.keys(expected))
        assert.deepEqual(layout[part], expected[part], part);
    });
  }

  it('has a view that no listener can change', () => {
    assert.ok(Object.isFrozen(layoutIn(160, 90).view));
  });

  it('places the bitmap by the part of the scene that it holds', () => {
    assert.deepEqual(bitmapInBox(layoutIn(160, 180, { fit: 'cover' })), WHOLE);
    assert.deepEqual(bitmapInBox(layoutIn(320, 90, { fit: 'cover' })), WHOLE);
    assert.deepEqual(bitmapInBox(layoutIn(320, 360)), rect(0, 0.25, 1, 0.5));
  });

  it('is another layout if any part differs', () => {
    const layout = layoutIn(160, 90);
    assert.ok(isSameLayout(layout, layoutIn(160, 90)));
    for (const change of [
      { scene: size(161, 90) },
      { sceneInBox: rect(0.1, 0, 1, 1) },
      { held: rect(0, 1, 160, 90) },
      { bitmap: size(160, 91) },
      { pixelated: true },
      { noClear: true },
    ])
      assert.equal(isSameLayout(layout, { ...layout, ...change }), false, JSON.stringify(change));
  });
});

describe('the natural size', () => {
  it("is the scene's, with 2:1 for a side that is missing", () => {
    assert.deepEqual([size(16, 9), size(100, null), size(null, 100), UNSIZED].map(naturalSize), [
      size(16, 9),
      size(100, 50),
      size(200, 100),
      size(300, 150),
    ]);
  });
});

describe('a no-clear picture through a resize', () => {
  const resized = (from, to, settings) =>
    keepingPixels(...[to, from].map((box) => layoutIn(...box, { noClear: true, ...settings })));

  it('keeps its density in a smaller box', () => {
    assert.deepEqual(resized([320, 180], [160, 90]).bitmap, size(320, 180));
  });

  it('takes the least whole multiple that is sharp in a larger box', () => {
    assert.deepEqual(resized([160, 90], [176, 99]).bitmap, size(320, 180));
    assert.deepEqual(resized([160, 90], [320, 180]).bitmap, size(320, 180));
  });

  it('takes a lower multiple where that one would pass the limits', () => {
    assert.deepEqual(resized([3200, 1800], [4800, 2700]).bitmap, size(6400, 1800));
  });

  it('keeps what a scene that follows its box no longer shows', () => {
    const { held, bitmap } = resized([100, 100], [60, 120], UNSIZED);
    assert.deepEqual([held, bitmap], [rect(0, 0, 100, 120), size(100, 120)]);
  });

  it('is not cropped by the rounding of a tiny box', () => {
    assert.deepEqual(resized([160, 90], [4, 2.1], { height: null }).held, rect(0, 0, 160, 90));
  });
});
