import assert from 'node:assert/strict';
import { existsSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { siteOf } from '../support/command.mjs';
import { codeBlocks } from '../support/markdown.js';
import {
  launchChromium,
  openPage,
  PROJECT,
  readText,
  run,
  scratchFolder,
  serve,
} from '../support/node.mjs';

// After the imports above, which build dist/ if it is stale.
const { simulate } = await import('../../dist/simulate.js');

describe('the code in docs/recording.md', () => {
  const docs = readText(PROJECT, 'docs/recording.md');
  const home = scratchFolder();
  let browser;
  before(async () => {
    mkdirSync(join(home, 'node_modules'));
    symlinkSync(PROJECT, join(home, 'node_modules/game-canvas'));
    symlinkSync(join(PROJECT, 'node_modules/mediabunny'), join(home, 'node_modules/mediabunny'));
    browser = await launchChromium();
  });
  after(() => browser.close());

  async function open(markup) {
    writeFileSync(join(home, 'index.html'), markup);
    return (await openPage(browser, `${await serve(home)}/index.html`)).page;
  }

  it('records through an import map a video that the browser plays', async () => {
    const page = await open(codeBlocks(docs, 'html').find((code) => code.includes('importmap')));
    await page.waitForFunction(() => document.querySelector('video').readyState > 0);
    const [duration, width] = await page.$eval('video', (video) => [
      video.duration,
      video.videoWidth,
    ]);
    assert.deepEqual([duration.toFixed(2), width], ['2.00', 320]);
  });

  it("takes the pictures of its snippets, and of the reference's", async () => {
    const page = await open(
      '<script src="node_modules/game-canvas/dist/game-canvas.min.js"></script><game-canvas paused width="20" height="10"></game-canvas>',
    );
    const [still, series] = codeBlocks(docs, 'js');
    const [ordered] = codeBlocks(readText(PROJECT, 'docs/reference.md'), 'js');
    const evaluate = (code, result) =>
      page.evaluate(
        `(async (game) => { ${code}\nreturn ${result} })(document.querySelector('game-canvas'))`,
      );
    assert.deepEqual(
      await evaluate(still, '[game.time, (await createImageBitmap(png)).width]'),
      [4, 40],
    );
    assert.equal(await evaluate(series, 'game.frame'), 120);
    assert.deepEqual(await evaluate(ordered, '[stills.length, game.time]'), [3, 3]);
  });

  it('has command lines that write their files', () => {
    const scene = { setup: () => ({}) };
    const played = simulate(scene, { width: 32, height: 32 });
    played.step(6);
    const module = 'export const setup = () => ({}); export function draw() {}';
    const folder = siteOf({
      'flock.js': module,
      'game.js': module,
      'best.txt': played.saveRun(),
      '_site/flock.js': module,
      '_site/game-canvas.min.js': readText(PROJECT, 'dist/game-canvas.min.js'),
      '_site/post.html':
        '<script src="game-canvas.min.js"></script><game-canvas id="flock" src="flock.js"></game-canvas>',
    });
    const lines = codeBlocks(docs, 'sh')[0].match(/(?<=^npx --no game-canvas ).*/gm);
    for (const line of lines)
      run(folder, 'sh', '-c', `node "$0" ${line}`, join(PROJECT, 'dist/cli/main.js'));
    for (const file of ['flock.mp4', 'flock.png', 'best.mp4', 'frames/0059.png'])
      assert.ok(existsSync(join(folder, file)), file);
  });

  it('records through a bundler', async () => {
    const stdin = { contents: codeBlocks(docs, 'js').at(-1), resolveDir: home };
    await build({ stdin, bundle: true, splitting: true, format: 'esm', outdir: home });
    const page = await open('<game-canvas></game-canvas>');
    const type = await page.evaluate(
      `import('./stdin.js').then(({ record }) => record()).then(({ type }) => type)`,
    );
    assert.equal(type, 'video/webm');
  });
});
