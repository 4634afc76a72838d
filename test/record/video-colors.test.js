import { expect } from '@open-wc/testing';
import { canEncodeVideo } from 'mediabunny';
import { recordVideo } from '../../src/record.ts';
import { afterTest, pixelAt } from '../support/page.js';
import { expectClose } from '../support/picture.js';
import { decode, itWithCodecs, startVideoScene, trackOf } from './video-support.js';

const COLOURS = [
  [0, 200, 0],
  [255, 0, 0],
  [30, 60, 220],
  [250, 220, 40],
  [128, 128, 128],
];

function drawStripes({ ctx, width, height }) {
  const stripe = width / COLOURS.length;
  COLOURS.forEach((colour, index) => {
    ctx.fillStyle = `rgb(${colour})`;
    ctx.fillRect(index * stripe, 0, stripe, height);
  });
}

function expectStripes(canvas, message) {
  COLOURS.forEach((colour, index) => {
    const x = ((index + 0.5) * canvas.width) / COLOURS.length;
    expectClose(pixelAt(canvas, x, canvas.height / 2).slice(0, 3), colour, 6, message);
  });
}

/** Plays a video to its end, and returns what it then shows. */
async function play(blob) {
  const video = Object.assign(document.createElement('video'), { muted: true });
  video.src = URL.createObjectURL(blob);
  document.body.append(video);
  afterTest(() => video.remove());
  const ended = new Promise((resolve) => (video.onended = resolve));
  await video.play();
  await ended;
  const canvas = new OffscreenCanvas(video.videoWidth, video.videoHeight);
  canvas.getContext('2d').drawImage(video, 0, 0);
  return canvas;
}

describe('the colours of a video', () => {
  for (const format of ['webm', 'mp4']) {
    for (const [name, attributes, options] of [
      ['a small', '', { seconds: 0.1 }],
      ['an HD', '', { seconds: 0.05, scale: 12 }],
      ['a display-p3 scene’s', 'color-space="display-p3"', { seconds: 0.1 }],
    ]) {
      itWithCodecs(`are true in ${name} ${format}, played and decoded`, async function () {
        // The system decides whether a browser has H.264.
        if (format === 'mp4' && !(await canEncodeVideo('avc'))) this.skip();
        const { game } = startVideoScene(`width="160" height="90" ${attributes}`);
        game.ondraw = drawStripes;
        const video = await recordVideo(game, { ...options, format });
        expectStripes(await play(video), 'played');
        for (const { canvas } of await decode(video)) expectStripes(canvas, 'decoded');
        expect((await (await trackOf(video)).getColorSpace()).primaries).to.equal('bt709');
      });
    }

    itWithCodecs(`stay true after a later key frame of a ${format}`, async function () {
      if (format === 'mp4' && !(await canEncodeVideo('avc'))) this.skip();
      const { game } = startVideoScene('width="160" height="90"');
      game.ondraw = drawStripes;
      const frames = await decode(
        await recordVideo(game, { seconds: 6, fps: 24, scale: 3, format }),
      );
      expect(frames).to.have.length(144);
      for (const { canvas } of frames) expectStripes(canvas, 'decoded');
    });
  }
});
