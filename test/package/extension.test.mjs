import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium, openPage, PROJECT, scratchFolder } from '../support/node.mjs';

const FILES = {
  'manifest.json': JSON.stringify({ manifest_version: 3, name: 'Figure', version: '1' }),
  'index.html':
    '<!doctype html><script src="game-canvas.min.js"></script><game-canvas src="scene.js" worker></game-canvas>',
  'scene.js': `export default (game) => ({
    draw: () => game.dispatchEvent(new CustomEvent('drawn', { detail: typeof document })),
  });`,
};

const browser = await launchChromium({ pipe: true, enableExtensions: true });
after(() => browser.close());

test("a scene runs in a worker on an extension's page", { timeout: 30_000 }, async () => {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(folder, name), text);
  for (const name of ['game-canvas.min.js', 'game-canvas.worker.js']) {
    copyFileSync(join(PROJECT, 'dist', name), join(folder, name));
  }
  const id = await browser.installExtension(folder);
  const { page, problems } = await openPage(browser, `chrome-extension://${id}/index.html`);
  const typeOfDocument = await page.$eval(
    'game-canvas',
    (game) =>
      new Promise((resolve) => game.addEventListener('drawn', ({ detail }) => resolve(detail))),
  );
  assert.deepEqual([typeOfDocument, problems], ['undefined', []]);
});
