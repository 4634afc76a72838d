import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, openPage, PROJECT } from '../support/node.mjs';

const browser = await launchChromium();
after(() => browser.close());

test('the worker demo, opened from disk, shows its poster and says to serve it', async () => {
  const address = pathToFileURL(join(PROJECT, 'demo/worker/index.html')).href;
  const { page } = await openPage(browser, address);
  assert.match(await page.$eval('main', (main) => main.innerText), /serve the folder/);
  const poster = await page.waitForSelector('[slot=poster]', { visible: true });
  await page.waitForFunction((image) => image.naturalWidth === 768, {}, poster);
});
