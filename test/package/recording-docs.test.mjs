import assert from 'node:assert/strict';
import { mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { build } from 'esbuild';
import { codeBlocks } from '../support/markdown.js';
import {
  launchChromium,
  openPage,
  PROJECT,
  readText,
  scratchFolder,
  serve,
} from '../support/node.mjs';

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
