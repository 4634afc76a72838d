// The recipes of docs/recipes.md for simulation libraries, as they are written and with one line left out.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { build } from 'esbuild';
import { PROJECT, readText } from '../support/node.mjs';
import { recipeCode } from '../support/recipe-code.js';
import { openApp } from './open-app.mjs';

const manual = readText(PROJECT, 'docs/recipes.md');
const FRAMES = [30, 200, 90, 0, 239, 238, 120];

/** Runs in the page. Gives a hash of the picture at each step. */
async function stepAndSeek(game, frames) {
  const warnings = [];
  console.warn = (message) => warnings.push(message);
  const refresh = () => new Promise(requestAnimationFrame);
  async function picture() {
    const bytes = new Uint8Array(await (await game.toBlob()).arrayBuffer());
    return bytes.reduce((hash, byte) => (31 * hash + byte) | 0, 0);
  }
  const stepped = [];
  for (let frame = 0; frame < 2 * 240; frame += 1) {
    if (frames.includes(frame % 240)) stepped.push([frame % 240, await picture()]);
    game.step();
    if (frame % 20 === 0) await refresh();
  }
  const sought = [];
  for (const frame of frames) {
    game.time = frame / 60;
    sought.push([frame, await picture()]);
  }
  for (let count = 0; count < 12; count += 1) await refresh();
  return { stepped, sought, warnings };
}

/** The same scene, served by a worker. */
async function inWorker(script) {
  const contents = `import { serve } from '../../dist/worker.js';
    ${script.replace(/const game = .*/, 'const game = {};')}
    serve(game.scene);`;
  const stdin = { contents, resolveDir: import.meta.dirname };
  const [{ text }] = (await build({ stdin, bundle: true, write: false })).outputFiles;
  return `const file = new Blob([${JSON.stringify(text)}]);
    document.querySelector('game-canvas').scene = () => new Worker(URL.createObjectURL(file));`;
}

async function tryRecipe(heading, edit) {
  const { markup, script } = recipeCode(manual, heading);
  const page = await openApp({ markup, script: await edit(script) });
  return page.$eval('game-canvas', stepAndSeek, FRAMES);
}

for (const [library, line, without] of [
  ['matter-js', /Common\._seed = 0;/, ''],
  ['planck'],
  ['d3-force', /layout\.stop\(\);/, ''],
  ['rot-js', /RNG\.setSeed.*;/, ''],
  ['tween.js', /start\(0\)/, 'start()'],
]) {
  describe(`the recipe for ${library}`, () => {
    for (const [place, edit] of [
      ['on the page', String],
      ['in a worker', inWorker],
    ]) {
      it(`has the same pictures on a second turn and after seeks, with no warning, ${place}`, async () => {
        const { stepped, sought, warnings } = await tryRecipe(library, edit);
        const first = new Map(stepped.slice(0, FRAMES.length));
        assert.ok(new Set(first.values()).size >= FRAMES.length - 1, 'it moves');
        for (const [frame, picture] of [...stepped, ...sought])
          assert.equal(picture, first.get(frame), `frame ${frame}`);
        assert.deepEqual(warnings, []);
      });
    }

    if (!line) return;
    it('is warned of without its marked line', async () => {
      const { warnings } = await tryRecipe(library, (script) => script.replace(line, without));
      assert.deepEqual(
        warnings.map((text) => text.includes('A seek cannot show')),
        [true],
      );
    });
  });
}
