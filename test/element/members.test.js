import { expect } from '@open-wc/testing';
import { FrameEvent } from '../../src/element.ts';
import {
  captureErrors,
  captureWarnings,
  expectSame,
  manualClock,
  mount,
  record,
  replaceProperty,
  startScene,
  typesOf,
} from '../support/page.js';

describe('events', () => {
  it('gives update and draw a new FrameEvent each time, with all its fields', () => {
    const { clock, game } = startScene('width="64" height="36" fps="10" frame-skip');
    const events = record(game, 'update', 'draw');
    clock.refresh(1, 5);
    const expected = [
      { dt: 0.1, time: 0.1 + 0.1, frame: 2 },
      { dt: 0.1, time: 0.1 + 0.1 + 0.1, frame: 3 },
      { dt: 0.2, time: 0.1 + 0.1 + 0.1, frame: 3 },
    ];
    expect(new Set(events).size).to.equal(3);
    events.forEach((event, index) => {
      const fields = { ...expected[index], ctx: game.ctx, width: 64, height: 36, alpha: 1 };
      expect(event).to.be.instanceOf(FrameEvent).and.instanceOf(Event);
      expect(event).to.include(fields);
      expect(event.detail).to.include(fields);
    });
  });

  it('lets no event bubble or be cancelled', () => {
    const { clock, game } = startScene('frame-skip');
    const types = ['pause', 'play', 'lag', 'resize', 'update', 'draw'];
    const events = record(game, ...types);
    game.pause();
    game.play();
    clock.refresh();
    game.width = 100;
    clock.refreshAt(clock.now + 2000);
    expect(new Set(typesOf(events))).to.deep.equal(new Set(types));
    expect(events.filter((event) => event.bubbles || event.cancelable)).to.deep.equal([]);
  });

  it('fires play and pause once for each change of paused', () => {
    const game = mount();
    const events = record(game, 'play', 'pause');
    game.pause();
    game.pause();
    game.setAttribute('paused', 'true');
    game.setAttribute('paused', 'false');
    game.play();
    game.paused = true;
    game.removeAttribute('paused');
    expect(typesOf(events)).to.deep.equal(['pause', 'play', 'pause', 'play']);
  });

  it('fires neither for initial markup, while detached, or on reconnection', () => {
    const holder = mount().parentNode;
    const events = [];
    for (const type of ['play', 'pause'])
      holder.addEventListener(type, () => events.push(type), true);
    holder.innerHTML = '<game-canvas paused></game-canvas>';
    const game = holder.firstChild;
    const own = record(game, 'play', 'pause');
    game.remove();
    game.play();
    holder.append(game);
    expect([...events, ...own]).to.deep.equal([]);
  });

  it('lets a pause listener resume', () => {
    const game = mount();
    const events = record(game, 'play', 'pause');
    game.addEventListener('pause', () => game.play());
    game.pause();
    expect(typesOf(events)).to.deep.equal(['pause', 'play']);
    expect(game.running).to.equal(true);
  });
});

describe('step()', () => {
  for (const [state, prepare] of [
    ['running', () => {}],
    ['paused', (game) => game.pause()],
    ['detached', (game) => game.remove()],
    ['at another playback rate', (game) => (game.playbackRate = 3)],
  ]) {
    it(`runs one update of one step and one draw, ${state}`, () => {
      const { game } = startScene('fps="20"');
      const events = record(game, 'update', 'draw');
      prepare(game);
      game.step();
      expect(events.map(({ type, dt, frame }) => [type, dt, frame])).to.deep.equal([
        ['update', 0.05, 2],
        ['draw', 0.05, 2],
      ]);
    });
  }

  it('is ignored inside update and draw', () => {
    const { clock, game } = startScene();
    const events = record(game, 'update', 'draw');
    game.onupdate = game.ondraw = () => game.step();
    clock.refresh();
    game.step();
    expect(typesOf(events)).to.deep.equal(['update', 'draw', 'update', 'draw']);
  });

  it('skips the draw when its update removes the element', () => {
    const { game, draws } = startScene();
    game.onupdate = () => game.remove();
    game.step();
    expect(draws).to.have.length(0);
  });

  it('shows the new step under interpolate, and does not slide back', () => {
    const { clock, game, draws } = startScene('frame-skip interpolate fps="15"');
    game.pause();
    game.step();
    clock.refresh();
    game.play();
    clock.refresh(5);
    [1, 1, 1, 1, 1, 0, 0.25].forEach((alpha, index) => expectSame(draws[index].alpha, alpha));
  });
});

describe('the other members', () => {
  it('requestDraw() draws once on the next refresh, without an update', () => {
    const { clock, game, updates, draws } = startScene('fps="1"');
    game.requestDraw();
    game.requestDraw();
    expect(draws).to.have.length(0);
    clock.refresh(5);
    expect(draws.map(({ dt }) => dt)).to.deep.equal([0]);
    expect(updates).to.have.length(0);
  });

  for (const type of ['update', 'draw']) {
    it(`on${type} works like a built-in handler`, () => {
      const game = document.createElement('game-canvas');
      const calls = [];
      const second = function (event) {
        calls.push([this, event.type]);
      };
      expect(game[`on${type}`]).to.equal(null);
      game[`on${type}`] = () => calls.push('replaced');
      game.addEventListener(type, () => calls.push('listener'));
      game[`on${type}`] = second;
      expect(game[`on${type}`]).to.equal(second);
      game.step();
      game[`on${type}`] = 'not a function';
      expect(game[`on${type}`]).to.equal(null);
      game.step();
      expect(calls).to.deep.equal([[game, type], 'listener', 'listener']);
    });
  }

  it('time can be set, and goes on from there', () => {
    const { clock, game, updates } = startScene('fps="4" frame-skip');
    game.time = '10s';
    clock.run(0.25);
    expect([updates[0].time, game.time, game.frame]).to.deep.equal([10.25, 10.25, 2]);
  });

  it('time keeps its value when given a bad one', () => {
    const warnings = captureWarnings();
    const game = document.createElement('game-canvas');
    game.time = 3;
    game.time = NaN;
    expect(game.time).to.equal(3);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('time="NaN"');
  });

  it('has read-only members that are usable straight after createElement', () => {
    const game = document.createElement('game-canvas');
    const expected = {
      frame: 0,
      running: false,
      measuredFps: 0,
      sceneWidth: 300,
      sceneHeight: 150,
    };
    for (const [name, value] of Object.entries(expected)) expect(game[name], name).to.equal(value);
    expect(game.canvas)
      .to.be.instanceOf(HTMLCanvasElement)
      .and.include({ width: 300, height: 150 });
    expect(game.ctx).to.equal(game.canvas.getContext('2d'));
    for (const name of [...Object.keys(expected), 'canvas', 'ctx']) {
      expect(() => (game[name] = 1), name).to.throw(TypeError);
    }
  });

  it('running is true while updates flow', () => {
    const { game } = startScene();
    const states = [game.running];
    for (const action of ['pause', 'play', 'remove']) {
      game[action]();
      states.push(game.running);
    }
    expect(states).to.deep.equal([true, false, true, false]);
  });

  it('measuredFps counts the draws of the last second, while fps stays the target', () => {
    const { clock, game } = startScene('fps="60"');
    clock.run(2, 50);
    expect([game.measuredFps, game.fps]).to.deep.equal([50, 60]);
    clock.spend(500);
    expect(game.measuredFps).to.equal(25);
    clock.spend(500);
    expect(game.measuredFps).to.equal(0);
  });
});

describe('without a 2D context or observers', () => {
  for (const [kind, getContext] of [
    ['returns null', () => null],
    ['is missing', undefined],
  ]) {
    it(`fires update and not draw where getContext ${kind}`, () => {
      const errors = captureErrors();
      replaceProperty(HTMLCanvasElement.prototype, 'getContext', getContext);
      for (const name of ['ResizeObserver', 'IntersectionObserver', 'matchMedia']) {
        replaceProperty(window, name, undefined);
      }
      const clock = manualClock();
      const game = mount('lazy controls no-clear');
      const events = record(game, 'update', 'draw');
      clock.refresh();
      game.step();
      expect(typesOf(events)).to.deep.equal(['update', 'update']);
      expect([game.ctx, game.measuredFps, errors]).to.deep.equal([null, 0, []]);
    });
  }
});
