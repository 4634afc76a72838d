import { expect } from '@open-wc/testing';
import { held } from '../support/held.js';
import { fakePixelRatio } from '../support/media.js';
import {
  BLACK,
  CLEAR,
  expectSame,
  manualClock,
  mount,
  pixelAt,
  record,
  RED,
  rendered,
  replaceProperty,
  startScene,
} from '../support/page.js';
import { sizeOf } from '../support/picture.js';

const SCENE = 'width="40" height="20"';

async function collect(frames, read = (canvas) => canvas) {
  const results = [];
  for await (const canvas of frames) results.push(read(canvas));
  return results;
}

describe('frames()', () => {
  it('gives count frames on one canvas, each after one update of 1 / fps', async () => {
    const { game, updates, draws } = startScene(`${SCENE} fps="5" playback-rate="3"`);
    const canvases = await collect(game.frames({ count: 3, fps: 25, scale: 2.5 }));
    expect([canvases.length, new Set(canvases).size, sizeOf(canvases[0])]).to.deep.equal([
      3,
      1,
      [100, 50],
    ]);
    expect(updates.map(({ dt }) => dt)).to.deep.equal([0.04, 0.04, 0.04]);
    expect(draws.map(sizeOf)).to.deep.equal(Array(3).fill([40, 20]));
  });

  it('defaults to 60 fps at scale 1', async () => {
    const { game, updates } = startScene(`${SCENE} style="width: 400px"`);
    expect(await collect(game.frames({ count: 1 }), sizeOf)).to.deep.equal([[40, 20]]);
    expect(updates[0].dt).to.equal(1 / 60);
  });

  for (const [own, fps, expected] of [
    [60, 30, [2, 2, 2, 2]],
    [60, 24, [3, 2, 3, 2]],
    [30, 60, [1, 0, 1, 0]],
    [29.97, 29.97, [1, 1, 1, 1]],
  ]) {
    it(`with frame-skip at ${own}, runs the steps that reach each frame at ${fps} fps`, async () => {
      const { game, updates, draws } = startScene(`frame-skip interpolate fps="${own}"`);
      expect(
        await collect(game.frames({ count: 4, fps }), () => updates.splice(0).length),
      ).to.deep.equal(expected);
      draws.forEach(({ time, alpha }, index) =>
        expectSame(time - (1 - alpha) / own, 1 / own + (index + 1) / fps),
      );
    });
  }

  it('gives the same pixels at ratios 1 and 2, under any fit, and across a stall', async () => {
    const setRatio = fakePixelRatio(1);
    const clock = manualClock();
    const takes = [];
    for (const [ratio, layout, stall] of [
      [1, '', 0],
      [2, '', 0],
      [2, 'fit="cover" style="width: 90px; height: 300px"', 900],
    ]) {
      setRatio(ratio);
      const game = mount(`${SCENE} frame-skip no-clear ${layout}`);
      game.ondraw = ({ ctx, time }) => {
        ctx.arc(100 * time, 10, 3.3, 0, 7);
        ctx.fill();
      };
      clock.refresh();
      takes.push(
        await collect(game.frames({ count: 6, fps: 20, scale: 2 }), (canvas) => {
          clock.refreshAt(clock.now + stall);
          return canvas.toDataURL();
        }),
      );
      game.remove();
    }
    expect(new Set(takes[0]).size).to.equal(6);
    expect(takes).to.deep.equal([takes[0], takes[0], takes[0]]);
  });

  it('records what is drawn on a context that the author kept, and only that', async () => {
    const { game } = startScene(SCENE);
    const { ctx } = game;
    game.ondraw = () => ctx.fillRect(0, 0, 10, 10);
    const pixels = await collect(game.frames({ count: 2, scale: 2 }), (canvas) => {
      const found = [pixelAt(canvas, 19, 19), pixelAt(canvas, 20, 20)];
      canvas.getContext('2d').fillRect(0, 0, 80, 40);
      return found;
    });
    expect(pixels).to.deep.equal([
      [BLACK, CLEAR],
      [BLACK, CLEAR],
    ]);
  });

  it('suspends the live loop, step() and printing', async () => {
    const { clock, game, draws } = startScene();
    for await (const canvas of game.frames({ count: 2 })) {
      expect([clock.pendingFrames, game.running, canvas.width]).to.deep.equal([0, false, 300]);
      game.lazy = true;
      dispatchEvent(new Event('beforeprint'));
      game.step();
      game.requestDraw();
      clock.refresh();
    }
    expect([game.frame, draws.length]).to.deep.equal([3, 2]);
  });

  it('ignores input, and keeps an earlier press for the live scene', async () => {
    const { clock, game } = startScene('keys="w"');
    const seen = [];
    game.onupdate = ({ input }) => seen.push([input.down('w'), input.pressed('w')]);
    game.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
    await collect(game.frames({ count: 1 }));
    clock.refresh();
    expect(seen).to.deep.equal([
      [false, false],
      [true, true],
    ]);
  });

  for (const [state, create, bitmap] of [
    ['paused', () => mount('paused'), 300],
    ['asleep', () => mount('lazy hidden'), 0],
    ['detached', () => Object.assign(document.createElement('game-canvas'), { lazy: true }), 0],
  ]) {
    it(`works ${state}, and leaves it so`, async () => {
      const game = create();
      const events = record(game, 'play', 'pause', 'resize');
      await rendered();
      expect(await collect(game.frames({ count: 2 }), sizeOf)).to.deep.equal([
        [300, 150],
        [300, 150],
      ]);
      expect([game.frame, game.running, game.canvas.width, events.length]).to.deep.equal([
        2,
        false,
        bitmap,
        0,
      ]);
    });
  }

  it('draws every frame, even one whose update removes the element', async () => {
    const { game } = startScene(SCENE);
    game.onupdate = () => game.remove();
    game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 10, 10);
    const pixels = await collect(game.frames({ count: 2 }), (canvas) => pixelAt(canvas, 5, 5));
    expect(pixels).to.deep.equal([BLACK, BLACK]);
  });

  it('waits for assets', async () => {
    manualClock();
    const image = held('png');
    const game = mount('', `<img slot="assets" src="${image.url}">`);
    const recording = collect(game.frames({ count: 1 }), () => game.firstChild.naturalWidth);
    await rendered();
    expect(game.frame).to.equal(0);
    await image.release();
    expect(await recording).to.deep.equal([96]);
  });

  for (const ending of ['ends', 'breaks', 'throws']) {
    it(`leaves time advanced and all else as before when the loop ${ending}`, async () => {
      const { clock, game, updates } = startScene(
        `${SCENE} no-clear frame-skip style="width: 200px"`,
      );
      game.ctx.fillStyle = 'red';
      game.ctx.fillRect(0, 0, 10, 10);
      const before = game.canvas.toDataURL();
      game.ondraw = ({ ctx }) => ctx.fillRect(20, 0, 10, 10);
      const consume = async () => {
        for await (const canvas of game.frames({ count: ending === 'ends' ? 1 : 9 })) {
          expect(pixelAt(canvas, 5, 5)).to.deep.equal(CLEAR);
          clock.spend(5000);
          if (ending === 'breaks') break;
          if (ending === 'throws') throw new Error('on purpose');
        }
      };
      expect(await consume().catch(({ message }) => message)).to.equal(
        ending === 'throws' ? 'on purpose' : undefined,
      );
      expect([game.frame, game.running, game.canvas.toDataURL()]).to.deep.equal([2, true, before]);
      clock.refresh();
      expect([updates.length, pixelAt(game.canvas, 49, 49)]).to.deep.equal([2, RED]);
    });
  }

  for (const [options, cause] of [
    [undefined, 'count must be a whole number above 0, not undefined'],
    [{ count: 0 }, 'count'],
    [{ count: 1.5 }, 'count'],
    [{ count: '3' }, 'not "3"'],
    [{ count: 1, fps: 0 }, 'fps'],
    [{ count: 1, fps: NaN }, 'fps'],
    [{ count: 1, scale: -1 }, 'scale must be a number above 0'],
    [{ count: 1, scale: 500 }, 'scale must be smaller'],
  ]) {
    it(`rejects ${JSON.stringify(options)}, and the scene goes on`, async () => {
      const { game } = startScene();
      const error = await collect(game.frames(options)).catch((thrown) => thrown);
      expect(error).to.be.instanceOf(RangeError);
      expect(error.message).to.include(cause);
      expect([game.running, game.frame]).to.deep.equal([true, 1]);
    });
  }

  it('rejects a second recording at once, and finishes the first', async () => {
    const { game } = startScene();
    const [first, second] = await Promise.allSettled(
      [1, 2].map(() => collect(game.frames({ count: 3 }))),
    );
    expect(first.value).to.have.length(3);
    expect(second.reason.message).to.include('already running');
  });

  it('rejects where there is no 2D context', async () => {
    replaceProperty(HTMLCanvasElement.prototype, 'getContext', () => null);
    expect(await collect(mount().frames({ count: 1 })).catch(String)).to.include('no 2D context');
  });
});
