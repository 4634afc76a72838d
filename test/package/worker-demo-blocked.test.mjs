import assert from 'node:assert/strict';
import { after, test } from 'node:test';
import { launchChromium, openPage, PROJECT, serve } from '../support/node.mjs';

const browser = await launchChromium();
after(() => browser.close());

test('the worker demo, where workers are refused, says that it runs on the page', async () => {
  const site = await serve(PROJECT, { 'content-security-policy': "worker-src 'none'" });
  const { page } = await openPage(browser, `${site}/demo/worker/index.html`);
  const place = await page.waitForSelector('#place:not(:empty)');
  assert.deepEqual(await place.evaluate((note) => [note.dataset.place, note.textContent]), [
    'page',
    'No worker could start, so the ink is on the page.',
  ]);
});
