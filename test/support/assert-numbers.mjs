import assert from 'node:assert/strict';

export function assertWithin(actual, least, most, label = 'the value') {
  if (!(actual >= least && actual <= most))
    assert.fail(`${label}: ${actual} is not between ${least} and ${most}`);
}

export const assertAtMost = (actual, most, label) => assertWithin(actual, -Infinity, most, label);

/** By default, equal but for floating-point rounding. */
export function assertClose(actual, expected, tolerance = 1e-9, label) {
  assertWithin(actual, expected - tolerance, expected + tolerance, label);
}
