/* global app, clock, mounted, scene, target */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { launchShell, openPage, scratchFolder, serve } from '../support/node.mjs';
import { bundle } from './bundle.mjs';

let browser;
before(async () => (browser = await launchShell()));
after(() => browser.close());

async function openApp(name, alias) {
  const folder = scratchFolder();
  await bundle(`import './bundled/served.js';`, { outfile: join(folder, 'served.js') });
  await bundle(
    `import './apps/take-clock.js'; import * as app from './apps/${name}/main.js'; window.app = app;
    window.scene = () => new Worker('served.js', { type: 'module' });`,
    { alias, outfile: join(folder, 'app.js') },
  );
  writeFileSync(join(folder, 'silent.js'), 'onmessage = () => {};');
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><div id="target"></div><script src="app.js"></script>',
  );
  return openPage(browser, `${await serve(folder)}/index.html`);
}

/** The driver hears of a worker's start and end a little after the page. */
async function expectWorkers(page, count) {
  const deadline = Date.now() + 15_000;
  while (page.workers().length !== count && Date.now() < deadline) await setTimeout(10);
  assert.equal(page.workers().length, count);
}

/** Renders twice, and waits until the worker has drawn. */
function mountAndDraw() {
  window.mounted = app.mountFigure(target);
  mounted.set({ scene, report() {} });
  mounted.set({ scene, report() {}, loop: true });
  return new Promise((resolve) => target.firstChild.addEventListener('painted', () => resolve()));
}

for (const [name, alias] of [
  ['react19'],
  ['react18', { react: 'react18', 'react-dom': 'react-dom18' }],
]) {
  describe(`a worker scene in the ${name} app, under StrictMode,`, () => {
    it('has one worker for each of ten mounts, and none five seconds later', async () => {
      const { page, problems } = await openApp(name, alias);
      for (let round = 1; round <= 10; round += 1) {
        await page.evaluate(mountAndDraw);
        await page.evaluate(() => mounted.unmount());
        await expectWorkers(page, round);
      }
      await page.evaluate(() => clock.runTimers(5));
      await expectWorkers(page, 0);
      assert.deepEqual(problems, []);
    });

    it('ends a worker that has never answered', async () => {
      const { page } = await openApp(name, alias);
      await page.evaluate(() => {
        window.mounted = app.mountFigure(target);
        mounted.set({ scene: () => new Worker('silent.js'), report() {} });
      });
      await expectWorkers(page, 1);
      await page.evaluate(() => mounted.unmount());
      await page.evaluate(() => clock.runTimers(5));
      await expectWorkers(page, 0);
    });
  });
}
