import { expect } from '@open-wc/testing';
import {
  captureErrors,
  expectSame,
  manualClock,
  mount,
  mountMarkup,
  record,
  rendered,
  replaceProperty,
  setTabHidden,
  startScene,
  typesOf,
  until,
} from '../support/page.js';

describe('the loop and the connection', () => {
  it('runs on the real requestAnimationFrame', async () => {
    const game = mount('width="64" height="36" fps="60" frame-skip');
    const draws = record(game, 'draw');
    await until(() => draws.length >= 3);
    expectSame(game.time, game.frame / 60);
  });

  it('has one frame pending from connect to disconnect', () => {
    const clock = manualClock();
    const game = document.createElement('game-canvas');
    expect(clock.pendingFrames).to.equal(0);
    mountMarkup('').append(game);
    expect(clock.pendingFrames).to.equal(1);
    clock.refresh(3);
    expect(clock.pendingFrames).to.equal(1);
    game.remove();
    expect(clock.pendingFrames).to.equal(0);
  });

  it('gives each element its own loop', () => {
    const clock = manualClock();
    const [slow, fast] = [mount('fps="10"'), mount('fps="30"')];
    clock.run(1);
    expect([slow.frame, fast.frame]).to.deep.equal([10, 30]);
    slow.remove();
    clock.run(1);
    expect([slow.frame, fast.frame]).to.deep.equal([10, 60]);
  });

  for (const [attributes, step] of [
    ['', 1 / 60],
    ['fps="5"', 1 / 5],
    ['fps="24" frame-skip', 1 / 24],
    ['frame-skip interpolate', 1 / 60],
  ]) {
    it(`starts <game-canvas ${attributes}> on the first refresh, with one step`, () => {
      const clock = manualClock();
      const events = record(mount(attributes), 'update', 'draw');
      clock.spend(700);
      clock.refresh();
      expect(events.map(({ type, dt }) => [type, dt])).to.deep.equal([
        ['update', step],
        ['draw', step],
      ]);
    });
  }

  it('only draws on the first refresh when paused', () => {
    const clock = manualClock();
    const events = record(mount('paused fps="1"'), 'update', 'draw');
    clock.refresh();
    expect(events.map(({ type, dt }) => [type, dt])).to.deep.equal([['draw', 0]]);
  });

  it('leaves nothing when added and removed in one task', async () => {
    const clock = manualClock();
    const game = mount();
    game.remove();
    await rendered();
    expect(clock.pendingFrames + clock.pendingTimers).to.equal(0);
  });

  it('has one loop after play() twice, and after pause(); play() inside update', () => {
    const { clock, game, updates } = startScene();
    game.play();
    game.play();
    game.addEventListener('update', () => {
      game.pause();
      game.play();
    });
    clock.refresh(10);
    expect(updates).to.have.length(10);
    expect(clock.pendingFrames).to.equal(1);
    game.remove();
    expect(clock.pendingFrames).to.equal(0);
  });

  it('does not count the time spent detached', () => {
    const { clock, game } = startScene('frame-skip max-lag="Infinity"');
    const parent = game.parentNode;
    game.remove();
    clock.run(5);
    parent.append(game);
    clock.run(1);
    expect(game.frame).to.equal(61);
  });

  // WebKit has no moveBefore(), so it is tested wherever it exists.
  for (const method of ['append', 'moveBefore'].filter((name) => name in Element.prototype)) {
    it(`keeps its time, runs and resizes after ${method}()`, async () => {
      const { clock, game } = startScene('style="width: 100%"');
      clock.run(1);
      const home = mountMarkup('');
      if (method === 'append') home.append(game);
      else home.moveBefore(game, null);
      expect(game.frame).to.equal(61);
      clock.run(1);
      expectSame(game.time, 121 / 60);
      expect(clock.pendingFrames).to.equal(1);
      home.style.width = '222px';
      await rendered();
      expect(game.sceneWidth).to.equal(222);
    });
  }

  it('falls back to a 60 Hz timer without requestAnimationFrame', () => {
    const clock = manualClock();
    replaceProperty(window, 'requestAnimationFrame', undefined);
    const game = mount();
    const draws = record(game, 'draw');
    clock.runTimers(10.005);
    expect(draws).to.have.length(600);
    expect(clock.pendingTimers).to.equal(1);
    game.remove();
    expect(clock.pendingTimers).to.equal(0);
  });

  it('clears its background timer when removed', () => {
    const { clock, game } = startScene('when-hidden="run"');
    setTabHidden(true);
    expect([clock.pendingFrames, clock.pendingTimers]).to.deep.equal([0, 1]);
    game.remove();
    expect([clock.pendingFrames, clock.pendingTimers]).to.deep.equal([0, 0]);
  });

  it('does not run in a document without a window', () => {
    const { clock, game } = startScene();
    document.implementation.createHTMLDocument().body.append(game);
    expect(clock.pendingFrames).to.equal(0);
    expect(game.running).to.equal(false);
  });

  for (const [action, expected] of [
    ['pause', ['update', 'draw']],
    ['remove', ['update']],
  ]) {
    it(`ends the frame's updates at ${action}() inside update`, () => {
      const { clock, game } = startScene('frame-skip');
      const events = record(game, 'update', 'draw');
      game.addEventListener('update', () => game[action]());
      clock.spend(200);
      clock.refresh();
      expect(typesOf(events)).to.deep.equal(expected);
    });
  }

  it("reports a listener's exception to window.onerror, and goes on", () => {
    const errors = captureErrors();
    const { clock, game, updates, draws } = startScene();
    const error = new Error('from a listener');
    for (const type of ['update', 'draw']) {
      game.addEventListener(type, () => {
        throw error;
      });
    }
    clock.refresh(2);
    expect(errors).to.deep.equal([error, error, error, error]);
    expect([updates.length, draws.length]).to.deep.equal([2, 2]);
  });
});
