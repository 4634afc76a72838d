import { expect } from '@open-wc/testing';
import { canEncodeVideo } from 'mediabunny';
import { recordVideo } from '../../src/record.ts';
import { held } from '../support/held.js';
import { mount, pixelAt, rendered, replaceProperty } from '../support/page.js';
import { expectClose, sizeOf } from '../support/picture.js';
import { decode, failureOf, itWithCodecs, startVideoScene } from './video-support.js';

/** Lossy codecs, and their colour conversions, move a flat colour by this much at most. */
const expectColour = (actual, expected) => expectClose(actual.slice(0, 3), expected, 28);

/** A red bar that moves one 16-unit slot a frame, for a recording at `fps`. */
function startBarScene(attributes, fps) {
  const scene = startVideoScene(attributes);
  scene.game.time = 0;
  scene.game.ondraw = ({ ctx, time, height }) => {
    ctx.fillStyle = 'red';
    ctx.fillRect((Math.round(time * fps) - 1) * 16, 0, 16, height);
  };
  return scene;
}

describe('recordVideo()', () => {
  for (const format of ['webm', 'mp4']) {
    itWithCodecs(
      `makes a ${format} with the exact frames, or says that it lacks the codec`,
      async () => {
        const { game } = startBarScene('width="160" height="90" style="background: blue"', 24);
        const recording = recordVideo(game, { seconds: 0.41, fps: 24, scale: 2, format });
        if (format === 'mp4' && !(await canEncodeVideo('avc'))) {
          const { name, message } = await failureOf(recording);
          expect([name, game.running, game.frame]).to.deep.equal(['NotSupportedError', true, 1]);
          expect(message).to.include('no codec for mp4').and.include('Try format "webm"');
          return;
        }
        const video = await recording;
        const frames = await decode(video);
        expect([video.type, game.running]).to.deep.equal([`video/${format}`, true]);
        // WebM counts in whole milliseconds.
        expectClose(
          frames.map(({ timestamp }) => timestamp),
          Array.from({ length: 10 }, (_, index) => index / 24),
          0.00051,
        );
        frames.forEach(({ canvas }, index) => {
          expect(sizeOf(canvas)).to.deep.equal([320, 180]);
          expectColour(pixelAt(canvas, 32 * index + 16, 90), [255, 0, 0]);
          expectColour(pixelAt(canvas, (32 * index + 48) % 320, 90), [0, 0, 255]);
        });
      },
    );
  }

  itWithCodecs(
    'gives 40 frames, 0.05 s apart, for two seconds of draws that take 100 ms',
    async () => {
      const { clock, game } = startVideoScene('width="64" height="64"');
      game.ondraw = () => clock.spend(100);
      const frames = await decode(
        await recordVideo(game, { seconds: 2, fps: 20, onProgress: () => clock.refresh() }),
      );
      expectClose(
        frames.map(({ timestamp }) => timestamp),
        Array.from({ length: 40 }, (_, index) => index * 0.05),
        1e-6,
      );
    },
  );

  itWithCodecs('makes odd sides even by repeating the edge, and a clear scene white', async () => {
    const { game } = startVideoScene('width="65" height="33"');
    game.ondraw = ({ ctx }) => ctx.fillRect(32, 0, 33, 33);
    const video = await recordVideo(game, { seconds: 0.05 });
    const frames = await decode(video);
    expect([video.type, frames.length, sizeOf(frames[0].canvas)]).to.deep.equal([
      'video/webm',
      3,
      [66, 34],
    ]);
    expectColour(pixelAt(frames[0].canvas, 5, 33), [255, 255, 255]);
    expectColour(pixelAt(frames[0].canvas, 65, 33), [0, 0, 0]);
  });

  itWithCodecs(
    'reports progress, lets tasks run between frames, and lets no frames pile up',
    async () => {
      const { game } = startVideoScene('width="640" height="360"');
      const { encode } = VideoEncoder.prototype;
      let longestQueue = 0;
      replaceProperty(VideoEncoder.prototype, 'encode', function (...args) {
        longestQueue = Math.max(longestQueue, this.encodeQueueSize);
        encode.apply(this, args);
      });
      const { port1, port2 } = new MessageChannel();
      const framesSeenByTasks = new Set();
      port1.onmessage = () => framesSeenByTasks.add(game.frame);
      game.ondraw = () => port2.postMessage(null);
      const fractions = [];
      await recordVideo(game, { seconds: 1, onProgress: (fraction) => fractions.push(fraction) });
      port1.close();
      expect(fractions).to.deep.equal(Array.from({ length: 61 }, (_, index) => index / 60));
      expect(longestQueue).to.be.at.most(4);
      expect(framesSeenByTasks.size).to.be.at.least(30);
    },
  );

  itWithCodecs('is cancelled by its signal, and can record again at once', async () => {
    const { game } = startVideoScene();
    const controller = new AbortController();
    const onProgress = (fraction) => fraction >= 0.1 && controller.abort('any reason');
    const error = await failureOf(
      recordVideo(game, { seconds: 1, signal: controller.signal, onProgress }),
    );
    expect([error.name, game.frame, game.running]).to.deep.equal(['AbortError', 7, true]);
    expect(await decode(await recordVideo(game, { seconds: 0.1 }))).to.have.length(6);
  });

  it('can be cancelled while it waits for an image, and the scene goes on', async () => {
    const image = held('png');
    const { game } = startVideoScene();
    game.innerHTML = `<img slot="assets" src="${image.url}">`;
    const controller = new AbortController();
    const failure = failureOf(recordVideo(game, { seconds: 1, signal: controller.signal }));
    await rendered();
    controller.abort();
    expect([(await failure).name, game.running]).to.deep.equal(['AbortError', true]);
    game.replaceChildren();
    await image.release();
  });

  itWithCodecs('waits for an image that is still loading', async () => {
    const image = held('png');
    const game = mount('', `<img slot="assets" src="${image.url}">`);
    const recording = recordVideo(game, { seconds: 0.05 });
    await rendered();
    expect(game.frame).to.equal(0);
    await image.release();
    expect(await decode(await recording)).to.have.length(3);
  });

  itWithCodecs('rejects during another recording, which goes on', async () => {
    const { game } = startVideoScene();
    const frames = game.frames({ count: 2 });
    await frames.next();
    expect((await failureOf(recordVideo(game, { seconds: 1 }))).message).to.include(
      'already running',
    );
    expect((await frames.next()).done).to.equal(false);
    await frames.return();
  });

  it('rejects at once for a signal that has already aborted', async () => {
    const { game } = startVideoScene();
    const error = await failureOf(recordVideo(game, { seconds: 1, signal: AbortSignal.abort() }));
    expect([error.name, game.frame]).to.deep.equal(['AbortError', 1]);
  });

  it('says what to do without WebCodecs', async () => {
    replaceProperty(window, 'VideoEncoder', undefined);
    const { game } = startVideoScene('width="322"');
    const { name, message } = await failureOf(recordVideo(game, { seconds: 1 }));
    expect([name, game.running]).to.deep.equal(['NotSupportedError', true]);
    expect(message).to.include('HTTPS');
  });

  for (const [name, value] of [
    ['seconds', undefined],
    ['seconds', 0.001],
    ['seconds', '2'],
    ['seconds', Infinity],
    ['fps', -1],
    ['scale', 0],
    ['scale', 500],
    ['format', 'gif'],
    ['onProgress', 'bar'],
    ['signal', new AbortController()],
  ]) {
    it(`rejects ${name}: ${value} by name, and the scene goes on`, async () => {
      const { game } = startVideoScene();
      const { message } = await failureOf(recordVideo(game, { seconds: 1, [name]: value }));
      expect(message).to.include(`${name} must be`).and.include(String(value));
      expect(game.running).to.equal(true);
    });
  }

  it('rejects anything but a game-canvas', async () => {
    for (const element of [null, document.createElement('canvas')]) {
      expect((await failureOf(recordVideo(element, { seconds: 1 }))).message).to.include(
        'element must be',
      );
    }
  });
});
