import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { advance, framesLeft, hasEnded, holdWithin } from '../../dist/core/timeline.js';

const ENDLESS = { duration: null, loop: false };
const ONCE = { duration: 2, loop: false };
const LOOPING = { duration: 2, loop: true };

describe('a timeline', () => {
  it('holds a time within its duration, if it has one', () => {
    assert.deepEqual(
      [-1, 1, 3].map((time) => holdWithin(time, ONCE)),
      [0, 1, 2],
    );
    assert.deepEqual(
      [-1, 3].map((time) => holdWithin(time, ENDLESS)),
      [-1, 3],
    );
  });

  it('ends at its duration, unless it loops', () => {
    assert.deepEqual(
      [ONCE, LOOPING, ENDLESS].map((line) => hasEnded(2, line)),
      [true, false, false],
    );
    assert.equal(hasEnded(1.999, ONCE), false);
  });

  it('stops at the end, or wraps round with nothing lost', () => {
    assert.deepEqual(
      [ONCE, LOOPING, ENDLESS].map((line) => advance(1.5, 0.75, line)),
      [2, 0.25, 2.25],
    );
    assert.equal(advance(1.5, 4.75, LOOPING), 0.25);
  });

  it('takes a rounding error from the end for the end, and no more than that', () => {
    for (const dt of [1 - 1e-9, 1 + 1e-9])
      assert.deepEqual([advance(1, dt, ONCE), advance(1, dt, LOOPING)], [2, 0]);
    assert.equal(advance(0, 1.99999, ONCE), 1.99999);
  });

  it('counts the nearest number of frames left, and at least one', () => {
    assert.deepEqual(
      [-1, 0, 0.54, 0.56, 2].map((time) => framesLeft(time, 2, 10)),
      [20, 20, 15, 14, 1],
    );
  });
});
