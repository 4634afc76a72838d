import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { launchChromium, openPage, PROJECT, serve } from '../support/node.mjs';

const ARTICLE = 'demo/article/index.html';
const browser = await launchChromium();
after(() => browser.close());

const visibleText = (page) => page.$eval('main', (main) => main.innerText);

test('the article, opened from disk, shows its posters and says to serve it', async () => {
  const { page } = await openPage(browser, pathToFileURL(join(PROJECT, ARTICLE)).href);
  assert.match(await visibleText(page), /serve the folder/);
  const poster = await page.waitForSelector('#circle [slot=poster]', { visible: true });
  await page.waitForFunction((image) => image.naturalWidth === 480, {}, poster);
});

test('the article, served, runs with no such notice and no warning', async () => {
  const { page, problems } = await openPage(browser, `${await serve(PROJECT)}/${ARTICLE}`);
  await page.waitForFunction((figure) => figure.frame > 0, {}, await page.$('#circle'));
  assert.doesNotMatch(await visibleText(page), /serve the folder/);
  assert.deepEqual(problems, []);
});
