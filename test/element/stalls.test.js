import { expect } from '@open-wc/testing';
import { LagEvent } from '../../src/element.ts';
import { hideTabFor } from '../support/driver.js';
import {
  expectSame,
  manualClock,
  mount,
  record,
  setTabHidden,
  startScene,
  sumOfDt,
  until,
} from '../support/page.js';
import { displayTrace } from '../support/traces.js';

/** Runs one refresh, and returns the milliseconds that its listeners took. */
function timeRefresh(clock) {
  const start = clock.now + 1000 / 60;
  clock.refreshAt(start);
  return clock.now - start;
}

describe('a stall', () => {
  for (const [attributes, limit] of [
    ['', 0.1],
    ['fps="30"', 0.1],
    ['fps="5"', 0.3],
  ]) {
    it(`is cut to ${limit} s, silently, with <game-canvas ${attributes}>`, () => {
      const { clock, game, updates } = startScene(attributes);
      const lags = record(game, 'lag');
      clock.refreshAt(clock.now + 4000);
      expectSame(updates[0].dt, limit);
      clock.run(1);
      expectSame(sumOfDt(updates), limit + 1);
      expect(updates).to.have.length(1 + (game.fps ?? 60));
      expect(lags).to.have.length(0);
    });
  }

  it('of 250 ms is made up in full with frame-skip, before one draw', () => {
    const { clock, updates, draws } = startScene('frame-skip');
    clock.refreshAt(clock.now + 250);
    expect([updates.length, draws.length]).to.deep.equal([15, 1]);
    expectSame(draws[0].dt, 0.25);
  });

  it('is worked off for 50 ms a frame, and the rest is paid later', () => {
    const { clock, game, updates, draws } = startScene('frame-skip');
    const start = clock.now;
    game.onupdate = () => clock.spend(6);
    clock.refreshAt(start + 500);
    expect([updates.length, draws.length]).to.deep.equal([9, 1]);
    game.onupdate = null;
    clock.refreshAt(start + 600);
    expect(updates).to.have.length(36);
  });

  it('stays owed across a change of fps', () => {
    const { clock, game, updates } = startScene('frame-skip');
    const start = clock.now;
    game.onupdate = () => clock.spend(60);
    clock.refreshAt(start + 500);
    Object.assign(game, { onupdate: null, fps: 120 });
    clock.refreshAt(start + 600);
    expectSame(sumOfDt(updates), 0.6);
  });

  it('is forgiven by a pause', () => {
    const { clock, game, updates } = startScene('frame-skip');
    game.addEventListener('update', () => game.pause(), { once: true });
    clock.refreshAt(clock.now + 500);
    game.play();
    clock.refresh();
    expect(updates).to.have.length(2);
  });

  it('never gives a negative dt when timestamps go backwards', () => {
    const { clock, updates } = startScene();
    clock.refreshAt(clock.now - 5);
    expect(updates).to.have.length(0);
    clock.refreshAt(clock.now + 25);
    expect(updates[0].dt).to.be.closeTo(0.02, 1e-9);
  });
});

describe('an unsteady clock', () => {
  for (const attributes of ['', 'frame-skip']) {
    it(`gains no time from one timestamp that is 500 ms early with <game-canvas ${attributes}>`, () => {
      const { clock, updates } = startScene(attributes);
      const start = clock.now;
      for (let refresh = 1; refresh <= 120; refresh += 1) {
        clock.refreshAt(start + (refresh * 1000) / 60 - (refresh === 70 ? 500 : 0));
      }
      expectSame(sumOfDt(updates), 2);
    });
  }

  for (const [change, nextFps] of Object.entries({
    creeps: (fps) => fps + 0.0001,
    'swings by 10%': (fps, refresh) => (refresh % 2 ? fps * 1.1 : fps / 1.1),
    'falls by 10% and rises again': (fps, refresh) => (refresh % 20 < 10 ? fps * 0.9 : fps / 0.9),
  })) {
    it(`loses no game time when fps ${change} on every refresh`, () => {
      const { clock, game, updates } = startScene('frame-skip fps="90"');
      for (let refresh = 0; refresh < 1440; refresh += 1) {
        game.fps = nextFps(game.fps, refresh);
        clock.refresh(1, 144);
      }
      expect(sumOfDt(updates)).to.be.closeTo(10, 1 / 90);
    });
  }

  it('gives an even dt on a display with noisy timestamps', () => {
    const { clock, updates } = startScene();
    const noise = 'with ±2 ms of jitter';
    for (const timestamp of displayTrace({ hz: 60, noise, seconds: 10, start: clock.now + 17 })) {
      clock.refreshAt(timestamp);
    }
    for (const { dt } of updates.slice(300)) expect(dt).to.be.closeTo(1 / 60, 0.00005);
  });
});

describe('max-lag', () => {
  for (const [attributes, kept] of [
    ['frame-skip', 1],
    ['frame-skip max-lag="0.5"', 0.5],
    ['frame-skip max-lag="0"', 2 / 60],
    ['frame-skip fps="1"', 2],
    ['when-hidden="catch-up" max-lag="2"', 2],
  ]) {
    it(`keeps ${kept.toFixed(3)} s of a 3 s stall with ${attributes}, and reports the rest`, () => {
      const { clock, game, updates } = startScene(attributes);
      const lags = record(game, 'lag');
      clock.refreshAt(clock.now + 3000);
      expectSame(sumOfDt(updates), kept);
      clock.run(1);
      expect(lags).to.have.length(1);
      expect(lags[0]).to.be.instanceOf(LagEvent);
      expectSame(lags[0].dropped, 3 - kept);
    });
  }

  for (const attributes of [
    'frame-skip max-lag="Infinity"',
    'when-hidden="catch-up"',
    'when-hidden="run"',
  ]) {
    it(`is unlimited with ${attributes}`, () => {
      const { clock, game, updates } = startScene(attributes);
      const lags = record(game, 'lag');
      clock.refreshAt(clock.now + 30_000);
      expect([updates.length, lags.length]).to.deep.equal([1800, 0]);
    });
  }
});

describe('an update that costs 25 ms', () => {
  it('gives slow motion, no frame over 100 ms, and recovery when the load ends', () => {
    const { clock, game, updates } = startScene('frame-skip');
    const start = clock.now;
    game.onupdate = () => clock.spend(25);
    const frames = Array.from({ length: 100 }, () => timeRefresh(clock));
    expect(Math.max(...frames)).to.be.within(50, 75.001);
    expect(sumOfDt(updates)).to.be.below((0.7 * (clock.now - start)) / 1000);

    game.onupdate = null;
    clock.refresh();
    updates.length = 0;
    clock.run(1);
    expect(updates).to.have.length(60);
  });
});

describe('a hidden tab', () => {
  function hideFor(clock, seconds) {
    setTabHidden(true);
    clock.runTimers(seconds, 1000);
    setTabHidden(false);
  }

  for (const attributes of ['', 'frame-skip']) {
    it(`waits with <game-canvas ${attributes}>, and returns with an ordinary dt`, () => {
      const { clock, game, updates } = startScene(attributes);
      const lags = record(game, 'lag');
      hideFor(clock, 30);
      clock.refresh();
      expect([updates.length, lags.length]).to.deep.equal([1, 0]);
      expectSame(updates[0].dt, 1 / 60);
    });
  }

  for (const whenHidden of ['wait', 'catch-up']) {
    it(`asks for nothing under ${whenHidden}, though Firefox would still give frames`, () => {
      const { clock, game } = startScene(`when-hidden="${whenHidden}"`);
      setTabHidden(true);
      expect([clock.pendingFrames, clock.pendingTimers, game.running]).to.deep.equal([0, 0, false]);
    });
  }

  it('pays the time on return under catch-up, in fixed steps', () => {
    const { clock, updates } = startScene('when-hidden="catch-up"');
    hideFor(clock, 10);
    expect(updates).to.have.length(0);
    clock.refresh();
    expect(updates.map(({ dt }) => dt)).to.deep.equal(Array(601).fill(1 / 60));
  });

  it('stays responsive while it catches up 2 minutes of 5 ms updates', () => {
    const { clock, game, updates, draws } = startScene('when-hidden="catch-up"');
    const start = clock.now;
    game.onupdate = () => clock.spend(5);
    hideFor(clock, 120);
    const frames = Array.from({ length: 1500 }, () => timeRefresh(clock));
    expect(Math.max(...frames)).to.be.at.most(55.001);
    expect(draws).to.have.length(1500);
    expect(sumOfDt(updates)).to.be.closeTo((clock.now - start) / 1000, 1 / 60);
  });

  it('owes only the hidden time that was not paused', () => {
    const { clock, game, updates } = startScene('when-hidden="catch-up" paused');
    game.play();
    clock.refresh();
    game.pause();
    setTabHidden(true);
    clock.spend(20_000);
    game.play();
    clock.spend(2000);
    setTabHidden(false);
    clock.refresh();
    expect(updates).to.have.length(1 + 121);
  });

  it('owes the hidden time when it is hidden straight after play(), or moved while hidden', () => {
    const { clock, game, updates } = startScene('when-hidden="catch-up"');
    game.pause();
    game.play();
    setTabHidden(true);
    clock.spend(1000);
    game.parentNode.append(game);
    clock.spend(1000);
    setTabHidden(false);
    clock.refresh();
    expect(updates).to.have.length(121);
  });

  it('follows the clock under run, without draws, however timers are throttled', () => {
    const { clock, game, updates, draws } = startScene('when-hidden="run"');
    setTabHidden(true);
    clock.runTimers(5.001, 1000);
    expect([updates.length, draws.length, game.running]).to.deep.equal([300, 0, true]);
    setTabHidden(false);
    clock.refresh();
    expect([updates.length, draws.length]).to.deep.equal([301, 1]);
    expectSame(draws[0].dt, 301 / 60);
  });

  it('starts under run in a tab that was opened in the background', () => {
    const clock = manualClock();
    setTabHidden(true);
    const game = mount('when-hidden="run"');
    clock.runTimers(3.001, 1000);
    expect(game.frame).to.equal(121);
  });

  it('follows the clock under run in a really hidden tab, while others wait', async () => {
    const [runner, waiter] = [mount('when-hidden="run"'), mount('frame-skip')];
    await until(() => runner.frame > 0);
    const whileHidden = { runner: [], waiter: [] };
    for (const [name, game] of Object.entries({ runner, waiter })) {
      for (const type of ['update', 'draw']) {
        game.addEventListener(type, ({ time }) => {
          if (document.hidden) whileHidden[name].push({ type, time });
        });
      }
    }
    await hideTabFor(3500);
    expect(whileHidden.waiter).to.deep.equal([]);
    expect(whileHidden.runner.filter(({ type }) => type === 'draw')).to.deep.equal([]);
    // A throttled timer comes once a second, so the first and the last second may be missing.
    expect(whileHidden.runner.at(-1).time - whileHidden.runner[0].time).to.be.above(1.4);
  });
});
