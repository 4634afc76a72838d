import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Pacer } from '../../dist/core/pacer.js';
import { assertClose } from '../support/assert-numbers.mjs';
import { paceWith } from './settings.mjs';

/** A pacer after its first refresh. `after(seconds)` plans the next, and runs its updates. */
function start(settings) {
  const pacer = new Pacer(paceWith(settings));
  let now = 100;
  function after(seconds) {
    const plan = pacer.advance((now += seconds));
    for (let done = 0; done < plan.updates; done += 1) pacer.spend();
    return plan;
  }
  const updatesOver = (count, hz) => Array.from({ length: count }, () => after(1 / hz).updates);
  return { pacer, after, updatesOver, first: after(0) };
}

const FIXED = { fps: 10, frameSkip: true };
const SMOOTH = { ...FIXED, interpolate: true };

describe('the pace', () => {
  for (const [settings, expected] of [
    [{}, { step: 1 / 60, fixed: false, drawsEveryRefresh: true, maxLag: 1 }],
    [{ fps: 10 }, { step: 0.1, fixed: false, drawsEveryRefresh: false }],
    [{ interpolate: true }, { interpolate: false }],
    [{ frameSkip: true }, { fixed: true, drawsEveryRefresh: false }],
    [SMOOTH, { interpolate: true, drawsEveryRefresh: true }],
    [{ whenHidden: 'run' }, { fixed: true, maxLag: Infinity }],
    [
      { whenHidden: 'catch-up', maxLag: 3 },
      { fixed: true, maxLag: 3 },
    ],
    [{ fps: 10, maxLag: 0 }, { maxLag: 0.2 }],
  ]) {
    it(`follows from ${JSON.stringify(settings)}`, () => {
      const pace = paceWith(settings);
      assert.deepEqual(pace, { ...pace, ...expected });
    });
  }
});

describe('the pacer', () => {
  it('begins, and begins again, with one whole step', () => {
    for (const settings of [{ fps: 10 }, FIXED]) {
      const { pacer, after, first } = start(settings);
      pacer.restart();
      const expected = { updates: 1, dt: 0.1, draw: true, dropped: 0 };
      assert.deepEqual([first, after(0.7)], [expected, expected]);
    }
  });

  it('scales a measured dt, and the number of fixed steps, by the playback rate', () => {
    assertClose(start({ playbackRate: 2 }).after(0.02).dt, 0.04);
    const { updates, dt } = start({ ...FIXED, playbackRate: 2 }).after(0.2);
    assert.deepEqual([updates, dt], [4, 0.1]);
  });

  it('holds a measured dt to 0.1 s, or to 1.5 steps', () => {
    assert.deepEqual([start().after(5).dt, start({ fps: 2 }).after(5).dt], [0.1, 0.75]);
  });

  it('plans nothing for a repeated timestamp', () => {
    assert.deepEqual(start().after(0), { updates: 0, dt: 0, draw: false, dropped: 0 });
  });

  it('starts its rhythm afresh after a stall', () => {
    const { after, updatesOver } = start({ fps: 20 });
    assert.equal(after(0.52).updates, 1);
    assert.deepEqual(updatesOver(6, 60), [0, 0, 1, 0, 0, 1]);
  });

  it('carries at most 1.5 steps from a display that was too slow', () => {
    const { updatesOver } = start({ fps: 60 });
    updatesOver(100, 40);
    assert.equal(updatesOver(40, 240).filter(Boolean).length, 11);
  });

  it('drops what is owed beyond max-lag', () => {
    const { updates, dropped } = start(FIXED).after(3);
    assert.equal(updates, 10);
    assertClose(dropped, 2);
    assert.equal(start(FIXED).after(1).dropped, 0);
  });

  it('takes a fixed step on the nearest refresh, and draws only then', () => {
    const { after } = start(FIXED);
    const plans = [0.03, 0.03, 0.03, 0.03].map(after);
    assert.deepEqual(
      plans.map(({ updates }) => updates),
      [0, 0, 1, 0],
    );
    assert.deepEqual(
      plans.map(({ draw }) => draw),
      [false, false, true, false],
    );
  });

  it('takes no step early when it interpolates, and gives the remainder as alpha', () => {
    const { pacer, after } = start(SMOOTH);
    assert.deepEqual(after(0.095), { updates: 0, dt: 0.1, draw: true, dropped: 0 });
    assertClose(pacer.alpha, 0.95);
    pacer.showLatestStep();
    assert.equal(pacer.alpha, 1);
    assert.equal(after(0.03).updates, 1);
    assertClose(pacer.alpha, 0.25);
  });

  it('has an alpha of 1 without interpolation, and before the first step', () => {
    assert.deepEqual([start(FIXED).pacer.alpha, new Pacer(paceWith(SMOOTH)).alpha], [1, 1]);
  });

  it('counts an interruption as one refresh, also if the clock goes back', () => {
    for (const gap of [30, -30]) {
      const { pacer, after } = start();
      after(0.02);
      pacer.interrupt();
      assertClose(after(gap).dt, 0.02);
      assertClose(after(0.02).dt, 0.02);
    }
  });

  it('counts time without a refresh, at the playback rate', () => {
    const { pacer, after } = start({ ...FIXED, playbackRate: 2 });
    pacer.countUntil(100.3);
    assert.equal(after(0.4).updates, 8);
  });

  it('gives up whole steps, and keeps the part of one', () => {
    const { pacer } = start(SMOOTH);
    pacer.advance(100.35);
    assertClose(pacer.dropWholeSteps(), 0.3);
    assertClose(pacer.alpha, 0.5);
  });

  it('brings no burst when the step shortens', () => {
    const { pacer, updatesOver } = start({ fps: 1, frameSkip: true });
    updatesOver(50, 60);
    pacer.setPace(paceWith({ fps: 60, frameSkip: true }));
    assert.deepEqual(updatesOver(3, 60), [1, 1, 1]);
  });

  it('keeps a backlog through a change of step', () => {
    const { pacer, after } = start(FIXED);
    pacer.advance(100.5);
    pacer.setPace(paceWith({ ...FIXED, fps: 20 }));
    assert.equal(after(0.55).updates, 11);
  });
});
