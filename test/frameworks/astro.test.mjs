// The Astro site of docs/frameworks.md, as it is written, built by its own script.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync } from 'node:fs';
import { createServer } from 'node:http';
import { once } from 'node:events';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import sirv from 'sirv';
import { siteOf } from '../support/command.mjs';
import { codeBlocks } from '../support/markdown.js';
import { launchChromium, openPage, PROJECT, readText, run } from '../support/node.mjs';

const manual = readText(PROJECT, 'docs/frameworks.md');
const [home] = codeBlocks(manual, 'astro');
const onPageLoad = codeBlocks(manual, 'ts').find((code) => code.includes('astro:page-load'));

process.env.ASTRO_TELEMETRY_DISABLED = '1';

describe('the Astro site', () => {
  // Under this folder, it finds the packages as a workspace does. Astro cannot build through a link to them.
  const parent = mkdtempSync(join(import.meta.dirname, 'scratch-'));
  const files = {
    'package.json': codeBlocks(manual, 'json')[0],
    'public/favicon.ico': '',
    'public/flock.js': codeBlocks(readText(PROJECT, 'docs/simulations.md'), 'js')[0],
    'src/pages/index.astro': home.replace('</body>', `<script>${onPageLoad}</script></body>`),
    'src/pages/about.astro': home.replace(/<body>.*<\/body>/s, '<a id="home" href="/">Home</a>'),
  };
  const site = siteOf(files, parent);
  let server;
  let browser;

  before(async () => {
    run(site, 'npm', 'run', 'build');
    server = createServer(sirv(join(site, 'dist')));
    await once(server.listen(0, '127.0.0.1'), 'listening');
    browser = await launchChromium();
  });
  after(async () => {
    await browser?.close();
    server?.close();
    rmSync(parent, { recursive: true });
  });

  const open = (path) => openPage(browser, `http://127.0.0.1:${server.address().port}${path}`);

  async function expectFiguresToWork(page) {
    await page.waitForFunction(() => {
      const [leader, follower] = document.querySelectorAll('game-canvas');
      return leader?.running && follower.frame > 0;
    });
    await page.$eval('#flock', (leader) => {
      leader.pause();
      leader.time = 3;
    });
    await page.waitForFunction(
      () => document.querySelector('[time-from]').frame === 180 && document.title === 'At 3.0 s',
    );
    await page.$eval('#flock', (leader) => void leader.play());
  }

  it('gets its poster in the build', async () => {
    const { page } = await open('/');
    const size = await page.$eval('[slot=poster]', (img) => [img.naturalWidth, img.naturalHeight]);
    assert.deepEqual(size, [1280, 720]);
    await page.close();
  });

  it('stops its figures when the router leaves, and runs new ones on each way back', async () => {
    const { page, problems } = await open('/');
    await expectFiguresToWork(page);
    for (const comeBack of [() => page.click('#home'), () => page.evaluate('history.back()')]) {
      // A full page load would invalidate this handle.
      const left = await page.$('#flock');
      await page.$eval('a', (link) => link.click());
      await page.waitForSelector('#home');
      await page.waitForFunction('!document.documentElement.dataset.astroTransition');
      assert.equal(await left.evaluate((game) => game.running), false);
      await comeBack();
      await expectFiguresToWork(page);
      assert.equal(await left.evaluate((game) => game.isConnected), false);
    }
    assert.deepEqual(problems, []);
  });
});
