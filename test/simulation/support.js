import { oneEvent } from '@open-wc/testing';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { Random } from '../../src/run/random.ts';
import { record, rendered } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { nextTask } from '../support/scenes.js';
import { openScriptPage } from '../worker/support.js';
import { mix } from './probe.js';

export const SIZE = 'width="100" height="8"';

/** Runs probe.js, up to its first frame, whose events are `first`. */
export async function startSimulation(attributes, size = SIZE) {
  const opened = await openScriptPage();
  const { view, workers } = opened;
  const game = opened.mount(
    `src="/test/simulation/probe.js" simulation will-read-frequently ${size} ${attributes}`,
  );
  const seeked = record(game, 'seeked');
  /** Runs a function beside the scene, and gives its result. */
  async function ask(task, ...values) {
    await game[WHEN_READY]();
    const place = workers.at(-1) ?? view;
    place.postMessage(`(probe) => (${task})(probe, ...${JSON.stringify(values)})`);
    return (await oneEvent(game, 'answer')).detail;
  }
  async function endOfSeek() {
    await game[WHEN_READY]();
    while (game.seeking) await nextTask();
  }
  /** Waits for any seek, and returns what the scene has heard since the last call. */
  async function settle() {
    await endOfSeek();
    return ask(({ log }) => log.splice(0));
  }
  async function refresh(count = 1, hz = 60) {
    await ask(({ clock }, ...rest) => clock.refresh(...rest), count, hz);
    return settle();
  }
  function seekTo(frame) {
    game.time = frame / 60;
    return settle();
  }
  /** Plays up to a frame, which must lie ahead. */
  async function playTo(frame) {
    await endOfSeek();
    await ask(({ game, clock }, last) => {
      for (let left = 2 * last; left > 0 && game.frame < last; left -= 1) clock.refresh();
    }, frame);
    return settle();
  }
  const key = (type, name) =>
    game.dispatchEvent(new view.KeyboardEvent(`key${type}`, { code: `Key${name.toUpperCase()}` }));
  const livePixels = () =>
    ask(({ game }) => game.ctx.getImageData(0, 0, 100, 8).data).then((data) => inkIn(data, 100));
  await rendered();
  const first = await refresh();
  return { ...opened, game, seeked, first, ask, settle, refresh, seekTo, playTo, key, livePixels };
}

/** The probe's sum at each frame from 0, worked out without the element. `inputs` go by frame. */
export function plainRun(lastFrame, { seed = '0', inputs = [] } = {}) {
  const random = new Random();
  random.setSeed(seed);
  const sums = [];
  for (let frame = 0; frame <= lastFrame; frame += 1) {
    random.beginEvent(frame === 0 ? 'setup' : 'update', frame);
    sums.push(mix(sums.at(-1) ?? 0, random.next(), inputs[frame] ?? ''));
  }
  return sums;
}

export const sumAt = (frame, options) => plainRun(frame, options).at(-1);
export const only = (type, log) => log.filter((entry) => entry.type === type);
/** Such as `['setup 0', 'update 1']`. */
export const outline = (log) => log.map(({ type, frame }) => `${type} ${frame}`);

/** The input of each update that had any, by frame. */
export const inputsIn = (log) =>
  Object.fromEntries(
    only('update', log).flatMap(({ frame, input }) => (input ? [[frame, input]] : [])),
  );

/** The pixels that the probe draws for these sums, the first of which is that of frame `from`. */
export const inkOf = (sums, from = 0) => sums.map((sum, x) => `${from + x},${sum % 8}`).sort();

function inkIn(data, width) {
  const ink = [];
  for (let index = 0; index < data.length / 4; index += 1)
    if (data[4 * index + 3] > 0) ink.push(`${index % width},${Math.floor(index / width)}`);
  return ink.sort();
}

export function pixelsOf(image) {
  const { width, height } = image;
  const ctx = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true });
  ctx.drawImage(image, 0, 0);
  return inkIn(ctx.getImageData(0, 0, width, height).data, width);
}

export const stillOf = async (game, options) => pixelsOf(await imageOf(game.toBlob(options)));

export async function filmOf(game, options) {
  const pictures = [];
  for await (const canvas of game.frames(options)) pictures.push(pixelsOf(canvas));
  return pictures;
}
