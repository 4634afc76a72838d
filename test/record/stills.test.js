import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import {
  BLACK,
  CLEAR,
  expectSame,
  mount,
  pixelAt,
  record,
  RED,
  rendered,
  replaceProperty,
  startScene,
  until,
} from '../support/page.js';
import { expectClose, imageOf, sizeOf } from '../support/picture.js';
import { deferred, failureOf, slowFont } from '../support/scenes.js';

const SCENE = 'width="40" height="20"';

async function collect(frames, read) {
  const results = [];
  for await (const canvas of frames) results.push(read(canvas));
  return results;
}

describe('toBlob()', () => {
  it('is a PNG of the present moment at its scale, with no update, and the scene goes on', async () => {
    const { clock, game, updates } = startScene(SCENE);
    game.time = 10;
    game.ondraw = ({ ctx, time }) => ctx.fillRect(time, 0, 1, 1);
    const blob = await game.toBlob({ scale: 2 });
    const image = await imageOf(blob);
    expect([blob.type, sizeOf(image), pixelAt(image, 21, 1), pixelAt(image, 22, 1)]).to.deep.equal([
      'image/png',
      [80, 40],
      BLACK,
      CLEAR,
    ]);
    expect(updates).to.have.length(0);
    clock.refresh();
    expectSame(game.time, 10 + 1 / 60);
  });

  it('gives a no-clear picture as it stands, without a draw', async () => {
    const { game, draws } = startScene(`${SCENE} no-clear style="width: 120px"`);
    game.ctx.fillRect(0, 0, 10, 10);
    const before = game.canvas.toDataURL();
    const image = await imageOf(game.toBlob({ scale: 2 }));
    expect([sizeOf(image), pixelAt(image, 18, 18), pixelAt(image, 21, 18)]).to.deep.equal([
      [80, 40],
      BLACK,
      CLEAR,
    ]);
    expect([draws.length, game.canvas.toDataURL()]).to.deep.equal([0, before]);
  });

  it('shows the time of each call, when several are made at once', async () => {
    const { game } = startScene(`${SCENE} duration="30"`);
    game.ondraw = ({ ctx, time }) => ctx.fillRect(time, 0, 1, 1);
    const times = [10, 20, 30];
    const pictures = times.map((time) => imageOf(Object.assign(game, { time }).toBlob()));
    game.time = 5;
    const images = await Promise.all(pictures);
    const marks = images.map((image, index) => pixelAt(image, times[index], 0));
    expect([marks, game.time, game.running]).to.deep.equal([[BLACK, BLACK, BLACK], 5, true]);
  });

  it("shows the time that a scene's function sets while the call waits", async () => {
    const { game } = startScene(SCENE);
    game.scene = () => {
      game.time = 10;
      return { draw: ({ ctx, time }) => ctx.fillRect(time, 0, 1, 1) };
    };
    expect(pixelAt(await imageOf(game.toBlob()), 10, 0)).to.deep.equal(BLACK);
  });

  it('queues calls, and lets frames() follow them', async () => {
    const { game } = startScene(SCENE);
    const images = [1, 2, 3].map((scale) => imageOf(game.toBlob({ scale })));
    const frames = collect(game.frames({ count: 1, scale: 4 }), sizeOf);
    expect([...(await Promise.all(images)).map(sizeOf), ...(await frames)]).to.deep.equal([
      [40, 20],
      [80, 40],
      [120, 60],
      [160, 80],
    ]);
  });

  it('waits for the scene', async () => {
    const { promise, resolve } = deferred();
    const image = imageOf(Object.assign(mount(), { scene: promise }).toBlob());
    await rendered();
    resolve({ draw: ({ ctx }) => ctx.fillRect(0, 0, 1, 1) });
    expect(pixelAt(await image, 0, 0)).to.deep.equal(BLACK);
  });

  for (const type of ['image/jpeg', 'image/JPG', 'jpg']) {
    it(`puts ${type} on the canvas's background, over the element's`, async () => {
      const { game } = startScene(`${SCENE} style="background: blue"`);
      game.canvas.style.background = 'rgb(255 0 0 / 50%)';
      const blob = await game.toBlob({ type, quality: 1 });
      expect(blob.type).to.equal('image/jpeg');
      expectClose(pixelAt(await imageOf(blob), 5, 5), [128, 0, 127, 255], 3);
    });
  }

  for (const [options, cause] of [
    [{ quality: 80 }, 'quality must be a number from 0 to 1'],
    [{ scale: '2' }, 'scale must be a number'],
    [{ type: 5 }, 'type must be'],
    [{ type: 'image/svg+xml' }, 'cannot make image/svg+xml'],
    ['image/jpeg', 'must be an object'],
  ]) {
    it(`rejects ${JSON.stringify(options)}, and the next call works`, async () => {
      const { game } = startScene(SCENE);
      expect((await failureOf(game.toBlob(options))).message).to.include(cause);
      expect([(await game.toBlob()).type, game.running]).to.deep.equal(['image/png', true]);
    });
  }

  it('names crossorigin for an image from another origin', async () => {
    const image = Object.assign(new Image(), {
      src: `${await executeServerCommand('second-origin')}chicken.png`,
    });
    await image.decode();
    const { game } = startScene();
    game.ondraw = ({ ctx }) => ctx.drawImage(image, 0, 0);
    const { name, message } = await failureOf(game.toBlob());
    expect([name, message.includes('crossorigin')]).to.deep.equal(['SecurityError', true]);
  });
});

describe('frames() on a timeline', () => {
  const timesOf = (game, options) => collect(game.frames(options), () => game.time);

  for (const mode of ['', 'frame-skip fps="8"']) {
    it(`starts at from with no update, and makes one turn of a loop ${mode}`, async () => {
      const { game, draws } = startScene(`duration="1" loop ${mode}`);
      expect(await timesOf(game, { from: 0, fps: 4 })).to.deep.equal([0, 0.25, 0.5, 0.75]);
      expect(draws.map(({ time }) => time)).to.deep.equal([0, 0.25, 0.5, 0.75]);
    });
  }

  it('defaults to what is left, and to one frame at least', async () => {
    const { game } = startScene('duration="1"');
    game.time = 0.5;
    expect([
      await timesOf(game, { fps: 4 }),
      await timesOf(game),
      await timesOf(game, { from: 9 }),
    ]).to.deep.equal([[0.75, 1], [1], [1]]);
  });

  it('repeats the last frame past the end', async () => {
    const { game } = startScene(`${SCENE} duration="0.5" no-clear`);
    const events = record(game, 'ended');
    game.ondraw = ({ ctx }) => Object.assign(ctx, { globalAlpha: 0.3 }).fillRect(0, 0, 9, 9);
    const alphas = await collect(
      game.frames({ from: 0, count: 5, fps: 4 }),
      (canvas) => pixelAt(canvas, 0, 0)[3],
    );
    expect([new Set(alphas).size, alphas[4], events.length]).to.deep.equal([3, alphas[2], 1]);
  });

  it('rejects a from that is no time', async () => {
    expect((await failureOf(mount().frames({ count: 1, from: '2' }).next())).message).to.include(
      'from must be',
    );
  });
});

describe('an export', () => {
  it('draws a pixelated scene at 1×, and enlarges it without smoothing', async () => {
    const { game } = startScene('width="100" height="100" pixelated');
    const pixels = new ImageData(100, 100);
    new Uint32Array(pixels.data.buffer).fill(0xff0000ff).fill(0xff000000, 0, 1);
    game.ondraw = ({ ctx }) => ctx.putImageData(pixels, 0, 0);
    const image = await imageOf(game.toBlob({ scale: 4 }));
    expect([3, 4, 399].map((at) => pixelAt(image, at, at))).to.deep.equal([BLACK, RED, RED]);
  });

  function startWriting(attributes) {
    const scene = startScene(attributes);
    const { font, release } = slowFont();
    const widths = [];
    scene.game.ondraw = ({ ctx }) =>
      widths.push(Object.assign(ctx, { font }).measureText('iiii').width);
    return {
      ...scene,
      widths,
      release,
      done: collect(scene.game.frames({ count: 2 }), () => widths.at(-1)),
    };
  }

  for (const [attributes, drawCount] of [
    ['', 3],
    ['no-clear', 2],
  ]) {
    it(`waits for a web font that a frame has begun to load, and draws ${drawCount} times ${attributes}`, async () => {
      const { widths, release, done, updates } = startWriting(attributes);
      await rendered();
      expect(widths).to.have.length(1);
      await release();
      const [first, second] = await done;
      expect([widths.length, updates.length, first === second, second === widths[0]]).to.deep.equal(
        [drawCount, 2, !attributes, false],
      );
    });
  }

  it('waits 3 s for a font that does not come, and only once', async () => {
    const { clock, widths, done } = startWriting();
    await until(() => clock.pendingTimers > 0);
    clock.runTimers(2.999);
    await rendered();
    expect(widths).to.have.length(1);
    clock.runTimers(0.002);
    expect(await done).to.have.length(2);
  });

  it('may be A3 at 300 dpi', async () => {
    const { game } = startScene('width="297" height="420"');
    game.ondraw = ({ ctx }) => ctx.fillRect(290, 410, 7, 10);
    const read = (canvas) => [sizeOf(canvas), pixelAt(canvas, 3500, 4950)];
    expect(await collect(game.frames({ count: 1, scale: 300 / 25.4 }), read)).to.deep.equal([
      [[3508, 4961], BLACK],
    ]);
  });

  it('gives the largest scale when it is beyond the limit', async () => {
    const { game } = startScene('width="297" height="420"');
    const error = await failureOf(game.toBlob({ scale: 24 }));
    expect(error).to.be.instanceOf(RangeError);
    expect(error.message).to.include('at most 23.19,');
  });

  it('gives a smaller one where the browser leaves a large canvas blank', async () => {
    const { game } = startScene('width="297" height="420"');
    replaceProperty(OffscreenCanvas.prototype, 'getContext', () => null);
    expect((await failureOf(game.toBlob({ scale: 12 }))).message).to.include('at most 11.59,');
  });
});
