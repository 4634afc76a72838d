import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { PROJECT, readText } from '../support/node.mjs';
import { openWith } from './pages.mjs';
import { median } from './statistics.mjs';

export const COUNT = 1000;
export const ROUNDS = 15;

function scriptAt(name, path) {
  if (!existsSync(path)) throw new Error(`Cannot measure "${name}": there is no file ${path}.`);
  return { name, tag: 'game-canvas', code: readText(path) };
}

/** OTHER_SCRIPT is the path of one more build, such as that of an earlier commit. */
function listSubjects() {
  const { OTHER_SCRIPT } = process.env;
  return [
    scriptAt('Full script', join(PROJECT, 'dist/game-canvas.min.js')),
    scriptAt('Core', join(PROJECT, 'dist/game-canvas.core.min.js')),
    ...(OTHER_SCRIPT ? [scriptAt('Other script', resolve(OTHER_SCRIPT))] : []),
    { name: 'Plain canvases', tag: 'canvas' },
  ];
}

/** In a new page, because a tag can be registered only once, and a visitor's page is new too. */
async function timeOnce(browser, { tag, code }) {
  const page = await openWith(browser, 'creation', []);
  if (code) await page.addScriptTag({ content: code });
  const times = await page.evaluate(`measures.timeCreation('${tag}', ${COUNT})`);
  await page.close();
  return times;
}

/** Each subject's median milliseconds. Each round starts from another, so that drift favours none. */
export async function measureCreation(browser) {
  const subjects = listSubjects();
  const samples = subjects.map(() => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (let turn = 0; turn < subjects.length; turn += 1) {
      const index = (round + turn) % subjects.length;
      samples[index].push(await timeOnce(browser, subjects[index]));
    }
  }
  return subjects.map(({ name }, index) => ({
    name,
    appended: median(samples[index].map(({ appended }) => appended)),
    firstFrame: median(samples[index].map(({ firstFrame }) => firstFrame)),
  }));
}
