import { expect } from '@open-wc/testing';
import { held } from '../support/held.js';
import { fakeDarkScheme } from '../support/media.js';
import {
  captureWarnings,
  manualClock,
  mount,
  mountMarkup,
  record,
  RED,
  rendered,
  until,
} from '../support/page.js';
import { boxOf, expectClose, screenshot, settle } from '../support/picture.js';
import { deferred, nextTask, slowFont } from '../support/scenes.js';

const NEVER = new Promise(() => {});
const isShown = (element) => element.getClientRects().length > 0;

function redSquare() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 10, height: 10 });
  Object.assign(canvas.getContext('2d'), { fillStyle: 'red' }).fillRect(0, 0, 10, 10);
  return canvas.toDataURL();
}

describe('the poster', () => {
  it('covers the box until the first draw, and again while another scene loads', async () => {
    const clock = manualClock();
    const game = mount('', '<div slot="poster"></div><progress slot="poster"></progress>');
    const poster = game.firstChild;
    await game.toBlob();
    expect([boxOf(poster), isShown(game.lastChild)]).to.deep.equal([[300, 150], true]);
    clock.refresh();
    const states = [isShown(poster)];
    const { promise, resolve } = deferred();
    game.scene = promise;
    states.push(isShown(poster));
    resolve({ draw() {} });
    await nextTask();
    states.push(isShown(poster));
    clock.refresh();
    expect([...states, isShown(poster)]).to.deep.equal([false, true, true, false]);
  });

  for (const [fit, expected] of [
    ['contain', [false, true, false]],
    ['cover', [true, true, true]],
    ['fill', [true, true, true]],
    ['expand', [true, false, false]],
  ]) {
    it(`places an image by fit="${fit}", whatever the page says of images`, async () => {
      mountMarkup('<style>img { height: auto; max-width: 100% }</style>');
      const game = mount(
        `width="10" height="10" fit="${fit}" style="width: 300px; height: 100px"`,
        `<img slot="poster" width="10" height="10" src="${redSquare()}">`,
      );
      game.scene = NEVER;
      await game.firstChild.decode();
      const colourAt = await screenshot(game);
      expect([20, 150, 280].map((x) => String(colourAt(x, 50)) === String(RED))).to.deep.equal(
        expected,
      );
    });
  }

  it('lies where fit="integer" will put the picture, at every size', async () => {
    const game = mount(
      'width="40" height="40" fit="integer" style="width: 300px; height: 100px"',
      `<img slot="poster" src="${redSquare()}"><div slot="poster"></div>`,
    );
    game.scene = NEVER;
    const found = [];
    for (const change of [
      () => {},
      () => (game.style.height = '130px'),
      () => (game.height = 50),
      () => (game.fit = 'fill'),
    ]) {
      change();
      await rendered();
      const [box, image] = [game, game.firstChild].map((each) => each.getBoundingClientRect());
      const place = [image.x - box.x, image.y - box.y, image.width, image.height];
      found.push(place.map(Math.round));
      expectClose(boxOf(game.lastChild), boxOf(game), 0.1);
    }
    expect(found).to.deep.equal([
      [110, 10, 80, 80],
      [90, 5, 120, 120],
      [110, 15, 80, 100],
      [0, 0, 300, 130],
    ]);
  });

  it("places the image of a <picture> by fit, given the manual's rule", async () => {
    const manual = await (await fetch('/docs/scenes.md')).text();
    mountMarkup(`<style>${manual.match(/^picture\[slot='poster'\] img {[^}]+}/m)[0]}</style>`);
    const game = mount(
      'width="10" height="10" fit="expand" style="width: 300px; height: 100px"',
      `<picture slot="poster"><img width="10" height="10" src="${redSquare()}"></picture>`,
    );
    game.scene = NEVER;
    await game.querySelector('img').decode();
    const colourAt = await screenshot(game);
    const isRed = (x) => String(colourAt(x, 50)) === String(RED);
    expect([20, 150, 280].map(isRed)).to.deep.equal([true, false, false]);
  });

  it('is what a figure prints if its scene has not loaded', async () => {
    const [waiting, plain] = [0, 1].map(() =>
      mount('lazy style="position: fixed; top: 9000px"', '<p slot="poster">Wait</p>'),
    );
    waiting.scene = NEVER;
    await rendered();
    dispatchEvent(new Event('beforeprint'));
    expect([waiting, plain].map((game) => isShown(game.firstChild))).to.deep.equal([true, false]);
  });
});

describe('assets', () => {
  for (const [kind, extension, markupFor] of [
    ['a picture', 'png', (url) => `<picture slot="assets"><source srcset="${url}"><img></picture>`],
    [
      'a nested image',
      'png',
      (url) => `<div slot="assets"><p><img loading="lazy" src="${url}"></p></div>`,
    ],
    ['a sound', 'wav', (url) => `<audio slot="assets" src="${url}"></audio>`],
    [
      'a nested video with a source',
      'wav',
      (url) => `<div slot="assets"><video><source src="${url}"></video></div>`,
    ],
  ]) {
    it(`hold the first frame for ${kind}`, async () => {
      const clock = manualClock();
      const file = held(extension);
      const game = mount('', markupFor(file.url));
      const progress = record(game, 'progress');
      await settle(clock);
      expect([game.frame, progress.length]).to.deep.equal([0, 0]);
      await file.release();
      await until(() => game.running && progress.length === 1);
    });
  }

  it('hold it for an image that is added deep inside', async () => {
    const clock = manualClock();
    const image = held('png');
    const game = mount('', '<div slot="assets"></div>');
    await rendered();
    game.firstChild.innerHTML = `<img src="${image.url}">`;
    await settle(clock);
    expect(game.frame).to.equal(0);
    await image.release();
    await until(() => game.running);
  });

  it('hold nothing up, and give no warning, without a source or without preloading', async () => {
    const warnings = captureWarnings();
    const clock = manualClock();
    const game = mount(
      '',
      '<img slot="assets" src=""><audio slot="assets"></audio><audio slot="assets" preload="none" src="/a.wav"></audio>',
    );
    await settle(clock);
    expect([game.frame, warnings]).to.deep.equal([1, []]);
  });

  it('stop waiting for media that the browser leaves idle', async () => {
    const clock = manualClock();
    const game = mount(
      '',
      '<audio slot="assets"><source src="/a.xyz" type="audio/unknown"></audio>',
    );
    captureWarnings();
    await rendered();
    clock.runTimers(1);
    expect(game.running).to.equal(true);
  });

  it('fire progress as each file loads or fails', async () => {
    const warnings = captureWarnings();
    const image = held('png');
    const game = mount(
      '',
      `<img slot="assets" src="${image.url}"><audio slot="assets" src="/test/support/random.js"></audio>`,
    );
    const events = record(game, 'progress');
    await until(() => events.length === 1);
    await image.release();
    await until(() => game.frame > 0 && events.length > 1);
    expect(events[0]).to.be.instanceOf(ProgressEvent);
    expect(
      events.map(({ loaded, total, lengthComputable }) => [loaded, total, lengthComputable]),
    ).to.deep.equal([
      [1, 2, true],
      [2, 2, true],
    ]);
    expect(warnings.join()).to.include('audio').and.include('/test/support/random.js');
  });
});

describe('a lazy figure at rest', () => {
  it('is drawn again when its web font arrives', async () => {
    const { font, release } = slowFont();
    const widths = [];
    const game = mount('lazy paused');
    game.ondraw = ({ ctx }) => widths.push(Object.assign(ctx, { font }).measureText('iiii').width);
    await until(() => widths.length > 0);
    await release();
    await until(() => widths.at(-1) !== widths[0]);
  });

  it('is drawn again when the colour scheme changes', async () => {
    const setDark = fakeDarkScheme(false);
    const clock = manualClock();
    const draws = record(mount('lazy paused'), 'draw');
    await settle(clock);
    setDark(true);
    clock.refresh(3);
    expect(draws).to.have.length(2);
  });
});
