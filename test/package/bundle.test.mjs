import assert from 'node:assert/strict';
import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { codeBlocks } from '../support/markdown.js';
import {
  launchChromium,
  openPage,
  PROJECT,
  readText,
  scratchFolder,
  serve,
  waitForMovingSquare,
} from '../support/node.mjs';

const BUNDLE = 'dist/game-canvas.min.js';
const [EXAMPLE] = codeBlocks(readText(PROJECT, 'README.md'), 'html');

describe('the bundle', () => {
  const home = scratchFolder();
  const write = (name, text) => writeFileSync(join(home, name), text);
  let browser;
  before(async () => {
    cpSync(join(PROJECT, BUNDLE), join(home, BUNDLE));
    browser = await launchChromium();
  });
  after(() => browser.close());

  async function expectSceneRuns(markup, base) {
    write('index.html', markup);
    const { page, problems } = await openPage(browser, `${base}/index.html`);
    await waitForMovingSquare(page);
    assert.deepEqual(problems, []);
    return page;
  }

  it("runs the README's example from disk, at its own size", async () => {
    const page = await expectSceneRuns(EXAMPLE, pathToFileURL(home));
    const size = await page.$eval('game-canvas', (game) => [game.offsetWidth, game.offsetHeight]);
    assert.deepEqual(size, [640, 360]);
  });

  it('can be loaded twice', () =>
    expectSceneRuns(`${EXAMPLE}<script src="${BUNDLE}"></script>`, pathToFileURL(home)));

  it('works as a module', async () => {
    await expectSceneRuns(
      EXAMPLE.replace('<script src', '<script type="module" src'),
      await serve(home),
    );
  });

  it('works under a strict content security policy', async () => {
    const [markup, script] = EXAMPLE.split(/<script>|<\/script>\s*$/);
    write('scene.js', script);
    const policy = {
      'content-security-policy': "default-src 'self'; require-trusted-types-for 'script'",
    };
    const page = await expectSceneRuns(
      `${markup.replace('frame-skip', 'frame-skip controls lazy keys="Space" pointer')}<script src="scene.js"></script>`,
      await serve(home, policy),
    );
    const buttonWidth = await page.$eval('game-canvas >>> button', (button) => button.offsetWidth);
    assert.equal(buttonWidth, 44);
  });

  it('is at most 35 kB gzipped', () => {
    const { length } = gzipSync(readText(PROJECT, BUNDLE), { level: 9 });
    assert.ok(length <= 35_000, `It is ${length} bytes.`);
  });

  it("leaves out Lit's template engine, and has its CSS minified", () => {
    assert.doesNotMatch(readText(PROJECT, BUNDLE), /litHtmlVersions|createTreeWalker/);
    assert.match(readText(PROJECT, BUNDLE), /:host\{display:block;/);
  });

  it("keeps Lit's notice, and has a source map with the sources", () => {
    assert.match(
      readText(PROJECT, BUNDLE),
      /Lit: @license Copyright 2017 Google LLC.*BSD-3-Clause/,
    );
    for (const map of [`${BUNDLE}.map`, 'dist/core/loop.js.map']) {
      assert.match(JSON.parse(readText(PROJECT, map)).sourcesContent.join(), /export class Loop/);
    }
  });
});
