import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { DisplayLock } from '../../dist/core/display-lock.js';
import { noiseInDt } from '../support/pacing-measures.js';
import { seededRandom } from '../support/random.js';
import * as traces from '../support/traces.js';
import { assertAtMost, assertClose } from '../support/assert-numbers.mjs';
import { play, recordedDisplay } from './play.mjs';

const { DISPLAYS, NOISES, WARM_UP_SECONDS } = traces;
const SEEDS = [1, 2, 3, 4, 5];

function noiseOn({ timestamps, refreshes = timestamps }, from = refreshes[0]) {
  const run = play(timestamps, { fps: null }, refreshes);
  return noiseInDt(run.filter(({ timestamp }) => timestamp > from + 1000 * WARM_UP_SECONDS));
}

function expectNoise(limit, options, noises = Object.keys(NOISES)) {
  for (const noise of noises) {
    for (const seed of SEEDS) {
      const display = traces.simulateDisplay({ ...options, noise, seed });
      assertAtMost(noiseOn(display), limit, `${noise}, seed ${seed}`);
    }
  }
}

describe('the noise in a measured dt', () => {
  for (const hz of DISPLAYS) {
    it(`is at most 0.05 ms at ${hz} Hz`, () => expectNoise(0.05, { hz }));
  }

  for (const hz of [360, 480]) {
    it(`is at most 0.05 ms at ${hz} Hz with ±1 ms of jitter`, () =>
      expectNoise(0.05, { hz }, ['with ±1 ms of jitter']));
  }

  for (const browser of ['chromium', 'firefox']) {
    it(`is at most 0.05 ms on the trace recorded in ${browser}`, () => {
      assertAtMost(noiseOn(recordedDisplay(browser)), 0.05);
    });
  }

  for (const hz of DISPLAYS.filter((rate) => rate <= 165)) {
    it(`is at most 0.15 ms at ${hz} Hz with 3% of refreshes missed`, () =>
      expectNoise(0.15, { hz, missed: 0.03 }));
  }

  for (const [slowestHz, fastestHz] of [
    [40, 144],
    [48, 60],
    [60, 144],
    [100, 165],
    [120, 240],
  ]) {
    it(`is at most 0.2 ms on variable refresh from ${slowestHz} to ${fastestHz} Hz`, () => {
      for (const seed of SEEDS) {
        for (const wander of [false, true]) {
          const timestamps = traces.variableTrace({ slowestHz, fastestHz, wander, seed });
          assertAtMost(noiseOn({ timestamps }), 0.2, `seed ${seed}, wander ${wander}`);
        }
      }
    });
  }

  it('is at most 0.05 ms again after any change of display', () => {
    const noise = 'with ±2 ms of jitter';
    for (const from of DISPLAYS) {
      for (const hz of DISPLAYS) {
        const before = traces.simulateDisplay({ hz: from, noise, seconds: 10 });
        const start = before.refreshes.at(-1) + 1000 / hz;
        const after = traces.simulateDisplay({ hz, noise, seconds: 20, start, seed: 2 });
        const joined = (list) => [...before[list], ...after[list]];
        const both = { timestamps: joined('timestamps'), refreshes: joined('refreshes') };
        assertAtMost(noiseOn(both, start), 0.05, `${from} to ${hz} Hz`);
      }
    }
  });

  it('is none on an exact grid, even across a stall that leaves it', () => {
    const before = traces.displayTrace({ hz: 60, seconds: 8 });
    const after = traces.displayTrace({ hz: 60, seconds: 8, start: before.at(-1) + 51 });
    assert.ok(noiseOn({ timestamps: [...before, ...after] }) < 1e-6);
  });
});

describe('any mix of jitter, missed refreshes, stalls, displays, and repeated and backward timestamps', () => {
  const stretch = fc.record({
    hz: fc.constantFrom(...DISPLAYS, 360, 480),
    noise: fc.constantFrom(...Object.keys(NOISES)),
    seconds: fc.constantFrom(0.05, 0.5, 3),
    missed: fc.constantFrom(0, 0.03, 0.4),
    gap: fc.oneof(
      fc.double({ min: 0, max: 20, noNaN: true }),
      fc.integer({ min: -600, max: 3000 }),
    ),
    glitches: fc.constantFrom(0, 0.02),
    seed: fc.nat(),
  });

  function timestampsOf(stretches) {
    const timestamps = [10_000];
    for (const { gap, glitches, ...options } of stretches) {
      const random = seededRandom(options.seed);
      for (const timestamp of traces.displayTrace({ ...options, start: timestamps.at(-1) + gap })) {
        timestamps.push(timestamp);
        if (random() < glitches) timestamps.push(timestamp - (random() < 0.5 ? 0 : 500 * random()));
      }
    }
    return timestamps;
  }

  it('keeps dt sound, and the time within 5 ms of the highest timestamp', () => {
    const property = fc.property(fc.array(stretch, { minLength: 2, maxLength: 8 }), (stretches) => {
      const timestamps = timestampsOf(stretches);
      const lock = new DisplayLock();
      let [highest, furthest] = [0, 0];
      for (const timestamp of timestamps) {
        lock.add(timestamp / 1000);
        highest = Math.max(highest, timestamp);
        furthest = Math.max(furthest, Math.abs(1000 * lock.time - highest));
      }
      assertAtMost(furthest, 5);
      for (const settings of [{ fps: null }, { fps: 30 }, { fps: 60, frameSkip: true }]) {
        assert.equal(
          play(timestamps, settings).every(({ dt }) => Number.isFinite(dt) && dt >= 0),
          true,
        );
      }
      const { time, alpha } = play(timestamps, {
        fps: 60,
        frameSkip: true,
        interpolate: true,
        maxLag: Infinity,
      }).at(-1);
      assertClose(1000 * (time + (alpha - 1) / 60), highest - timestamps[0], 5);
    });
    fc.assert(property, { seed: 2026, numRuns: 300 });
  });
});
