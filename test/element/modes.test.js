import { expect } from '@open-wc/testing';
import {
  BLACK,
  CLEAR,
  expectSame,
  manualClock,
  mount,
  pixelAt,
  record,
  startScene,
  sumOfDt,
  typesOf,
} from '../support/page.js';

describe('a frame', () => {
  it('is clear, then the updates, then one draw', () => {
    const { clock, game } = startScene('frame-skip');
    const seen = [];
    game.onupdate = () => seen.push(['update', pixelAt(game.canvas, 0, 0)]);
    game.ondraw = () => seen.push(['draw', pixelAt(game.canvas, 0, 0)]);
    game.ctx.fillRect(0, 0, 10, 10);
    clock.refresh(1, 30);
    expect(seen).to.deep.equal([
      ['update', CLEAR],
      ['update', CLEAR],
      ['draw', CLEAR],
    ]);
  });

  it('keeps what was drawn in update', () => {
    const { clock, game } = startScene();
    game.onupdate = ({ ctx }) => ctx.fillRect(0, 0, 10, 10);
    clock.refresh();
    expect(pixelAt(game.canvas, 0, 0)).to.deep.equal(BLACK);
  });

  it('leaves the picture alone on a refresh with nothing due', () => {
    const { clock, game, draws } = startScene('fps="10"');
    game.ctx.fillRect(0, 0, 10, 10);
    clock.refresh(5);
    expect(draws).to.have.length(0);
    expect(pixelAt(game.canvas, 0, 0)).to.deep.equal(BLACK);
  });
});

describe('the timing modes', () => {
  it('with no attributes, updates and draws on every refresh, with a measured dt', () => {
    const { clock, updates, draws } = startScene();
    const intervals = [7, 30, 12];
    for (const interval of intervals) clock.refreshAt(clock.now + interval);
    intervals.forEach((interval, index) => expectSame(updates[index].dt, interval / 1000));
    expect([updates.length, draws.length]).to.deep.equal([3, 3]);
  });

  it("reads the frame's timestamp, not performance.now()", () => {
    const { clock, updates } = startScene();
    performance.now = () => clock.now + 8;
    clock.refresh();
    expectSame(updates[0].dt, 1 / 60);
  });

  for (const [fps, hz, rate] of [
    [60, 60, 60],
    [60, 240, 60],
    [30, 60, 30],
    [5, 60, 5],
    [60, 50, 50],
    [0.5, 60, 0.5],
  ]) {
    it(`gives ${rate} a second at full game speed for fps="${fps}" at ${hz} Hz`, () => {
      const { clock, updates, draws } = startScene(`fps="${fps}"`);
      clock.run(10, hz);
      expect([updates.length, draws.length]).to.deep.equal([10 * rate, 10 * rate]);
      expect(sumOfDt(updates)).to.be.closeTo(10, 1 / hz + 1e-9);
    });
  }

  for (const attributes of ['', 'frame-skip']) {
    for (const hz of [30, 60, 144, 240]) {
      it(`moves 1000 units in 10 s at ${hz} Hz with <game-canvas ${attributes}>`, () => {
        const { clock, updates } = startScene(attributes);
        clock.run(10, hz);
        expectSame(100 * sumOfDt(updates), 1000);
      });
    }
  }

  it('with frame-skip, gives exact steps and draws only after them', () => {
    const { clock, game, updates } = startScene('frame-skip fps="30"');
    const events = record(game, 'update', 'draw');
    clock.refresh(8, 120);
    expect(typesOf(events)).to.deep.equal(['update', 'draw', 'update', 'draw']);
    expect(updates.map(({ dt }) => dt)).to.deep.equal([1 / 30, 1 / 30]);
  });

  it('reaches fps="1000" with frame-skip', () => {
    const { clock, updates, draws } = startScene('frame-skip fps="1000"');
    clock.run(1);
    expect([updates.length, draws.length]).to.deep.equal([1000, 60]);
  });

  it('with interpolate, draws on every refresh with alpha', () => {
    const { clock, updates, draws } = startScene('frame-skip interpolate fps="30"');
    clock.refresh(5, 120);
    expect(draws).to.have.length(5);
    [0.25, 0.5, 0.75, 0, 0.25].forEach((alpha, index) => expectSame(draws[index].alpha, alpha));
    expect(updates.map(({ dt, alpha }) => [dt, alpha])).to.deep.equal([[1 / 30, 1]]);
  });

  it('ignores interpolate without frame-skip', () => {
    const { clock, draws } = startScene('interpolate fps="30"');
    clock.refresh(8, 120);
    expect(draws.map(({ alpha }) => alpha)).to.deep.equal([1, 1]);
  });
});

describe('pausing', () => {
  for (const [attributes, rate] of [
    ['', 120],
    ['fps="30"', 30],
    ['frame-skip', 60],
    ['frame-skip interpolate', 120],
  ]) {
    it(`goes on drawing <game-canvas ${attributes}> ${rate} times a second, with dt 0`, () => {
      const { clock, game, updates, draws } = startScene(attributes);
      game.pause();
      clock.run(1, 120);
      expect(updates).to.have.length(0);
      expect(draws.map(({ dt }) => dt)).to.deep.equal(Array(rate).fill(0));
    });
  }

  for (const attributes of ['', 'frame-skip']) {
    for (const [name, wait] of [
      ['5 s of frames', (clock) => clock.run(5)],
      ['5 s without frames', (clock) => clock.spend(5000)],
    ]) {
      it(`leaves out ${name} with <game-canvas ${attributes}>`, () => {
        const { clock, game, updates } = startScene(attributes);
        game.pause();
        wait(clock);
        game.play();
        clock.refresh();
        expect(updates).to.have.length(1);
        expectSame(updates[0].dt, 1 / 60);
        expectSame(game.time, 2 / 60);
      });
    }

    it(`gains no time from many pauses with <game-canvas fps="5" ${attributes}>`, () => {
      const { clock, game, updates } = startScene(`fps="5" ${attributes}`);
      for (let round = 0; round < 120; round += 1) {
        game.pause();
        clock.refresh(11);
        game.play();
        clock.refresh();
      }
      expectSame(sumOfDt(updates), 2);
    });
  }

  it('holds alpha while paused', () => {
    const { clock, game, draws } = startScene('frame-skip interpolate fps="15"');
    clock.refresh();
    game.pause();
    clock.refresh(2);
    game.play();
    clock.refresh();
    [0.25, 0.25, 0.25, 0.5].forEach((alpha, index) => expectSame(draws[index].alpha, alpha));
  });

  it('starts a scene that began paused with one step', () => {
    const { clock, game, updates } = startScene('paused fps="2"');
    clock.refresh(7);
    game.play();
    clock.refresh();
    expect(updates.map(({ dt }) => dt)).to.deep.equal([0.5]);
  });
});

describe('playback-rate', () => {
  it('scales a measured dt, after its limit', () => {
    const { clock, updates } = startScene('playback-rate="4"');
    clock.refresh();
    clock.refreshAt(clock.now + 3000);
    expectSame(updates[0].dt, 4 / 60);
    expectSame(updates[1].dt, 0.4);
  });

  for (const rate of [0.25, 2, 16]) {
    it(`at ${rate} changes the number of fixed steps, never dt`, () => {
      const { clock, updates } = startScene(`frame-skip playback-rate="${rate}"`);
      clock.run(1);
      expect(updates.map(({ dt }) => dt)).to.deep.equal(Array(60 * rate).fill(1 / 60));
    });
  }

  it('at 0 draws as if paused', () => {
    const clock = manualClock();
    const game = mount('playback-rate="0" fps="30" frame-skip');
    const events = record(game, 'update', 'draw');
    clock.run(1);
    expect(new Set(events.map(({ type, dt }) => `${type} ${dt}`))).to.deep.equal(
      new Set(['draw 0']),
    );
    expect(events.length).to.be.within(30, 31);
    expect([game.paused, game.running]).to.deep.equal([false, false]);
  });
});

describe('settings changed while running', () => {
  for (const [from, change, mostUpdates] of [
    ['fps="1" frame-skip', { fps: 60 }, 1],
    ['fps="30" frame-skip', { fps: 60 }, 1],
    ['fps="1"', { fps: 60 }, 1],
    ['fps="1"', { fps: null, frameSkip: true }, 1],
    ['fps="1" frame-skip', { fps: null, frameSkip: false }, 1],
    ['fps="1" frame-skip interpolate', { fps: 60 }, 1],
    ['frame-skip', { interpolate: true }, 1],
    ['frame-skip', { playbackRate: 3 }, 3],
  ]) {
    it(`goes from ${from} to ${JSON.stringify(change)} on the next refresh, without a burst`, () => {
      const { clock, game } = startScene(from);
      clock.refresh(55);
      Object.assign(game, change);
      for (let refresh = 0; refresh < 10; refresh += 1) {
        const before = game.frame;
        clock.refresh();
        expect(game.frame - before).to.equal(mostUpdates);
      }
    });
  }

  it("finishes a frame's updates with the step that it began with", () => {
    const { clock, game, updates } = startScene('frame-skip');
    game.onupdate = () => (game.fps = 20);
    clock.refresh(1, 20);
    clock.refresh(3);
    expect(updates.map(({ dt }) => dt)).to.deep.equal([1 / 60, 1 / 60, 1 / 60, 1 / 20]);
  });

  it('keeps updating while a slider changes fps on every refresh', () => {
    const { clock, game, updates } = startScene('fps="10" frame-skip');
    for (let refresh = 0; refresh < 240; refresh += 1) {
      game.fps = 10 + (refresh % 2) / 1000;
      clock.refresh(1, 240);
    }
    expect(updates).to.have.length(10);
  });
});
