import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { recordVideo } from '../../src/record.ts';
import { afterTest, mount, pixelAt, rendered, replaceProperty } from '../support/page.js';
import { expectClose, sizeOf } from '../support/picture.js';
import { decode, failureOf, itWithCodecs, startVideoScene } from './video-support.js';

const SLOTS = 12;
const expectColour = (canvas, x, y, colour) =>
  expectClose(pixelAt(canvas, x, y).slice(0, 3), colour, 6);

/** A black bar, in the 16-unit slot that counts the tenths of `time`. */
function startTimeScene(attributes) {
  const { game } = startVideoScene(`width="${SLOTS * 16}" height="32" paused ${attributes}`);
  game.ondraw = ({ ctx, time }) => ctx.fillRect(Math.round(time * 10) * 16, 0, 16, 32);
  return game;
}

/** Records at 10 fps, and reads back the time that each frame shows, in tenths. */
async function recordTenths(game, options) {
  const frames = await decode(await recordVideo(game, { fps: 10, ...options }));
  const slots = Array.from({ length: SLOTS }, (_, slot) => slot);
  return frames.map(({ canvas }) => slots.find((at) => pixelAt(canvas, at * 16 + 8, 16)[0] < 128));
}

describe('recordVideo() on a timeline', () => {
  itWithCodecs('starts with the moment `from`, with no update', async () => {
    const game = startTimeScene('');
    const { frame } = game;
    expect(await recordTenths(game, { from: 0.5, seconds: 0.3 })).to.deep.equal([5, 6, 7]);
    expect(game.frame - frame).to.equal(2);
  });

  itWithCodecs('makes one turn of a loop with { from: 0 }', async () => {
    const game = startTimeScene('duration="0.5" loop');
    game.time = 0.3;
    expect(await recordTenths(game, { from: 0 })).to.deep.equal([0, 1, 2, 3, 4]);
  });

  itWithCodecs('records what is left of the duration, and at least one frame', async () => {
    const game = startTimeScene('duration="1"');
    game.time = 0.7;
    expect(await recordTenths(game)).to.deep.equal([8, 9, 10]);
    expect(await recordTenths(game)).to.deep.equal([10]);
  });

  itWithCodecs('repeats the last frame past the end', async () => {
    const game = startTimeScene('duration="0.2"');
    expect(await recordTenths(game, { from: 0, seconds: 0.5 })).to.deep.equal([0, 1, 2, 2, 2]);
  });

  it('rejects a `from` that is no time, by name', async () => {
    const { message } = await failureOf(recordVideo(startTimeScene('duration="1"'), { from: '0' }));
    expect(message).to.include('from must be');
  });
});

describe('a video looks like the screen', () => {
  itWithCodecs('has the background of ::part(canvas) over the element’s', async () => {
    const style = document.createElement('style');
    style.textContent = 'game-canvas::part(canvas) { background: rgb(200 0 0 / 50%) }';
    document.head.append(style);
    afterTest(() => style.remove());
    const { game } = startVideoScene('width="64" height="64" style="background: rgb(0 0 200)"');
    const [{ canvas }] = await decode(await recordVideo(game, { seconds: 0.05 }));
    expectColour(canvas, 32, 32, [100, 0, 100]);
  });

  itWithCodecs('enlarges a pixelated scene without smoothing', async () => {
    const { game } = startVideoScene('width="2" height="1" pixelated');
    const pixels = Uint8ClampedArray.of(40, 40, 40, 255, 200, 200, 200, 255);
    game.ondraw = ({ ctx }) => ctx.putImageData(new ImageData(pixels, 2), 0, 0);
    const [{ canvas }] = await decode(await recordVideo(game, { seconds: 0.05, scale: 64 }));
    expect(sizeOf(canvas)).to.deep.equal([128, 64]);
    expectColour(canvas, 60, 60, [40, 40, 40]);
    expectColour(canvas, 67, 60, [200, 200, 200]);
  });
});

describe('recordVideo() and loading', () => {
  const moduleUrl = new URL('green-scene.js', import.meta.url);

  itWithCodecs('waits for a `src` scene, which may set the duration', async () => {
    const game = mount(`src="${moduleUrl}" width="64" height="64" paused`);
    const frames = await decode(await recordVideo(game, { from: 0, fps: 10 }));
    expect(frames).to.have.length(4);
    expectColour(frames[0].canvas, 32, 32, [0, 200, 0]);
  });

  it('rejects with the error of a scene that fails to load', async () => {
    replaceProperty(console, 'error', () => {});
    const game = mount('src="/no-such-scene.js"');
    const fired = new Promise((resolve) => game.addEventListener('error', resolve));
    const error = await failureOf(recordVideo(game, { seconds: 1 }));
    expect(error).to.equal((await fired).error);
    expect(error.message).to.include('/no-such-scene.js');
  });

  itWithCodecs('names crossorigin for an image from another origin', async () => {
    const image = new Image();
    image.src = `${await executeServerCommand('second-origin')}chicken.png`;
    await image.decode();
    const { game } = startVideoScene('width="64" height="64"');
    game.ondraw = ({ ctx }) => ctx.drawImage(image, 0, 0);
    const { name, message } = await failureOf(recordVideo(game, { seconds: 0.1 }));
    await rendered();
    expect([name, game.running]).to.deep.equal(['SecurityError', true]);
    expect(message).to.include('crossorigin');
  });
});
