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
const CORE = 'dist/game-canvas.core.min.js';
const [AS_WRITTEN] = codeBlocks(readText(PROJECT, 'README.md'), 'html');
const EXAMPLE = AS_WRITTEN.replace('game-canvas.min.js', BUNDLE);

describe('the bundle', () => {
  const home = scratchFolder();
  const write = (name, text) => writeFileSync(join(home, name), text);
  let browser;
  before(async () => {
    for (const script of [BUNDLE, CORE]) cpSync(join(PROJECT, script), join(home, script));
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
    cpSync(join(PROJECT, BUNDLE), join(home, 'game-canvas.min.js'));
    const page = await expectSceneRuns(AS_WRITTEN, pathToFileURL(home));
    const size = await page.$eval('game-canvas', (game) => [game.offsetWidth, game.offsetHeight]);
    assert.deepEqual(size, [640, 360]);
  });

  it("has a core that runs the README's example from disk too", async () => {
    const page = await expectSceneRuns(EXAMPLE.replace(BUNDLE, CORE), pathToFileURL(home));
    const found = await page.$eval('game-canvas', (game) => [game.offsetWidth, game.offsetHeight]);
    assert.deepEqual(found, [640, 360]);
    assert.equal(await page.$eval('script', (script) => script.getAttribute('src')), CORE);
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

  for (const [script, limit] of [
    [BUNDLE, 75],
    [CORE, 20],
  ]) {
    it(`is at most ${limit} kB gzipped as ${script}`, () => {
      const { length } = gzipSync(readText(PROJECT, script), { level: 9 });
      assert.ok(length <= 1000 * limit, `It is ${length} bytes.`);
    });
  }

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
