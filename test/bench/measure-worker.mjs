import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { openPage, PROJECT, run, scratchFolder, serve } from '../support/node.mjs';
import { median } from './statistics.mjs';

const HEAVY_MS = 30;
const ROUNDS = 5;
const ROUND_SECONDS = 2;
const PRESSES = 30;
const MEMORY_SCENES = 10;
const FILES = [
  'dist/game-canvas.min.js',
  'dist/game-canvas.worker.js',
  'test/bench/page/worker.js',
  'test/bench/page/worker-scene.js',
];

/** The other parts bundle the element, but only the classic script has a runtime for `src`. */
async function serveSite() {
  const folder = scratchFolder();
  for (const path of FILES) copyFileSync(join(PROJECT, path), join(folder, basename(path)));
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><meta charset="utf-8"><script src="game-canvas.min.js"></script>
    <script type="module">import * as measures from './worker.js'; window.measures = measures;</script>`,
  );
  return `${await serve(folder)}/index.html`;
}

const addScene = (page, scene) => page.evaluate(`measures.addScene(${JSON.stringify(scene)})`);

/** The rates of frames, and the milliseconds in a second for which the main thread is `busy`. */
async function measureLoad(page, scene) {
  if (scene) await addScene(page, scene);
  await page.evaluate('measures.countFrames(0.5)');
  const before = await page.metrics();
  const rates = await page.evaluate(`measures.countFrames(${ROUND_SECONDS})`);
  const after = await page.metrics();
  const share = (after.TaskDuration - before.TaskDuration) / (after.Timestamp - before.Timestamp);
  return { ...rates, busy: 1000 * share };
}

async function measureDelays(page, scene) {
  await addScene(page, scene);
  await page.evaluate('measures.recordDelays()');
  for (let press = 1; press <= PRESSES; press += 1) {
    // Each wait is longer, so that the presses fall on every part of a frame.
    await sleep(50 + press);
    await page.keyboard.press('a');
    await page.waitForFunction(`measures.delays.length === ${press}`, { polling: 20 });
  }
  return page.evaluate('measures.delays');
}

/** A worker's thread and engine are not on any heap that the browser reports, so this asks `ps`. */
async function residentBytes(browser) {
  const session = await browser.target().createCDPSession();
  const { processInfo } = await session.send('SystemInfo.getProcessInfo');
  await session.detach();
  const ids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  const lines = run(PROJECT, 'ps', '-o', 'pid=,rss=', '-p', ids.join()).trim().split('\n');
  return new Map(
    lines.map((line) => line.trim().split(/\s+/)).map(([id, kilobytes]) => [id, 1024 * kilobytes]),
  );
}

/** The first scene is left out, as it also pays for what all of them share. */
async function measureMemory(page, scene) {
  const settledBytes = async () => {
    await sleep(1000);
    return residentBytes(page.browser());
  };
  await addScene(page, scene);
  const before = await settledBytes();
  for (let count = 0; count < MEMORY_SCENES; count += 1) await addScene(page, scene);
  const after = await settledBytes();
  // The page's own process is the one that grew most.
  const growths = [...after]
    .filter(([id]) => before.has(id))
    .map(([id, bytes]) => bytes - before.get(id));
  return Math.max(...growths) / MEMORY_SCENES;
}

export async function measureWorker(browser) {
  const address = await serveSite();
  const inNewPage = async (measure, scene) => {
    const { page } = await openPage(browser, address);
    const result = await measure(page, scene);
    await page.close();
    return result;
  };

  const idleRates = [];
  const places = [false, true].map((worker) => ({
    heavy: { worker, cost: HEAVY_MS },
    light: { worker, cost: 0 },
    rounds: [],
  }));
  for (let round = 0; round < ROUNDS; round += 1) {
    idleRates.push((await inNewPage(measureLoad, null)).pageRate);
    for (const { heavy, light, rounds } of places) {
      rounds.push({
        ...(await inNewPage(measureLoad, heavy)),
        startUp: await inNewPage(addScene, light),
      });
    }
  }

  const results = [];
  for (const { heavy, light, rounds } of places) {
    const medians = Object.keys(rounds[0]).map((field) => [
      field,
      median(rounds.map((round) => round[field])),
    ]);
    results.push({
      ...Object.fromEntries(medians),
      heavyDelays: await inNewPage(measureDelays, heavy),
      lightDelays: await inNewPage(measureDelays, light),
      bytes: await inNewPage(measureMemory, light),
    });
  }
  const [onPage, inWorker] = results;
  return { idleRate: median(idleRates), onPage, inWorker };
}
