import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import {
  bandWidth,
  countUneven,
  forcedUneven,
  ratePerSecond,
  regularCadence,
} from '../support/pacing-measures.js';
import * as traces from '../support/traces.js';
import { assertAtMost, assertClose } from '../support/assert-numbers.mjs';
import { play, recordedDisplay } from './play.mjs';

const { DISPLAYS, MEASURED_SECONDS, NOISES, TARGETS, WARM_UP_SECONDS } = traces;
const SEEDS = [1, 2, 3, 4, 5];

function expectRate(run, field, expected, label) {
  assertClose(
    ratePerSecond(run, field),
    expected,
    0.0005 * expected,
    `${field} a second, ${label}`,
  );
}

function expectNoDrift(run, fps, label) {
  const drift = bandWidth(run.map(({ time, timestamp }) => time - timestamp / 1000));
  assertAtMost(drift, 1.5 / fps, `game time against wall time, ${label}`);
}

function expectPacingTable({ timestamps, refreshes }, { fps, hz, seconds, label }) {
  const afterWarmUp = (settings) =>
    play(timestamps, { fps, ...settings }, refreshes).slice(Math.round(WARM_UP_SECONDS * hz));
  const measured = afterWarmUp({});
  const fixed = afterWarmUp({ frameSkip: true });
  const smooth = afterWarmUp({ frameSkip: true, interpolate: true });

  expectRate(measured, 'draws', Math.min(fps, hz), label);
  expectRate(fixed, 'draws', Math.min(fps, hz), `frame-skip, ${label}`);

  const cadence = regularCadence(fps, hz);
  if (cadence) {
    const allowed = forcedUneven(fps, hz, seconds);
    assertAtMost(countUneven(measured, { ...cadence, updates: 1 }), allowed, `uneven, ${label}`);
    assertAtMost(countUneven(fixed, cadence), allowed, `uneven, frame-skip, ${label}`);
  }

  expectNoDrift(fixed, fps, label);
  expectNoDrift(smooth, fps, `interpolate, ${label}`);
  const shown = smooth.map(
    ({ time, alpha, timestamp }) => time - (1 - alpha) / fps - timestamp / 1000,
  );
  assertAtMost(bandWidth(shown), 0.001, `moment shown, ${label}`);
}

describe('the pacing table', () => {
  for (const fps of TARGETS) {
    for (const hz of DISPLAYS) {
      it(`holds for ${fps} fps at ${hz} Hz`, () => {
        for (const noise of Object.keys(NOISES)) {
          for (const seed of SEEDS) {
            expectPacingTable(traces.simulateDisplay({ hz, noise, seed }), {
              fps,
              hz,
              seconds: MEASURED_SECONDS,
              label: `${noise}, seed ${seed}`,
            });
          }
        }
      });
    }

    for (const hz of [360, 480]) {
      it(`holds for ${fps} fps at ${hz} Hz with ±1 ms of jitter`, () => {
        for (const seed of SEEDS) {
          const display = traces.simulateDisplay({ hz, noise: 'with ±1 ms of jitter', seed });
          expectPacingTable(display, { fps, hz, seconds: MEASURED_SECONDS, label: `seed ${seed}` });
        }
      });
    }

    for (const browser of ['chromium', 'firefox']) {
      it(`holds for ${fps} fps on the trace recorded in ${browser}`, () => {
        expectPacingTable(recordedDisplay(browser), {
          fps,
          hz: 60,
          seconds: 15,
          label: browser,
        });
      });
    }

    it(`keeps the rate of updates and the clock at ${fps} fps on variable refresh`, () => {
      for (const seed of SEEDS) {
        for (const wander of [false, true]) {
          const label = `seed ${seed}, wander ${wander}`;
          const wide = traces.variableTrace({ slowestHz: 40, fastestHz: 144, wander, seed });
          const fixed = play(wide, { fps, frameSkip: true });
          expectRate(fixed, 'updates', fps, label);
          expectNoDrift(fixed, fps, label);
          // Without frame-skip there is one update a refresh, so the display must keep up on average.
          const fast = traces.variableTrace({
            slowestHz: wander ? 60 : 48,
            fastestHz: 144,
            wander,
            seed,
          });
          expectRate(play(fast, { fps }), 'updates', fps, label);
        }
      }
    });

    it(`costs at most five uneven frames at ${fps} fps when the display changes`, () => {
      const evenDisplays = DISPLAYS.filter(
        (hz) => regularCadence(fps, hz) && forcedUneven(fps, hz, 60) === 0,
      );
      const changes = DISPLAYS.flatMap((from) => evenDisplays.map((to) => [from, to]));
      // With more noise, the frames before the lock is found again are uneven too.
      const noises = Object.keys(NOISES).filter((noise) => noise !== 'with ±2 ms of jitter');
      for (const [from, to] of changes) {
        for (const noise of noises) {
          for (const seed of SEEDS) {
            const before = traces.displayTrace({ hz: from, noise, seed, seconds: 2 });
            const start = before.at(-1) + 3 + 2.7 * seed;
            const after = traces.displayTrace({ hz: to, noise, seed, seconds: 5, start });
            for (const frameSkip of [false, true]) {
              const run = play([...before, ...after], { fps, frameSkip }).slice(before.length);
              const cadence = { ...regularCadence(fps, to), ...(frameSkip ? {} : { updates: 1 }) };
              const label = `${from} to ${to} Hz, ${noise}, seed ${seed}, frame-skip ${frameSkip}`;
              assertAtMost(countUneven(run, cadence), 5, label);
            }
          }
        }
      }
    });
  }

  it('gives one update on every frame at 60 Hz with whole-millisecond timestamps', () => {
    for (const seed of SEEDS) {
      const trace = traces.displayTrace({ hz: 60, noise: 'floored to 1 ms', seed });
      const counts = play(trace, { fps: null, frameSkip: true }).map(({ updates }) => updates);
      assert.deepEqual(new Set(counts), new Set([1]));
    }
  });

  it('is even again after a stall of any length', () => {
    for (let stall = 100; stall < 134; stall += 0.5) {
      const noise = 'with ±1 ms of jitter';
      const before = traces.displayTrace({ hz: 60, noise, seconds: 1 });
      const after = traces.displayTrace({
        hz: 60,
        noise,
        seconds: 10,
        start: before.at(-1) + stall,
      });
      const run = play([...before, ...after], { fps: 60, frameSkip: true }).slice(before.length);
      assertAtMost(countUneven(run, { gap: 1, updates: 1 }), 1, `${stall} ms`);
    }
  });
});
