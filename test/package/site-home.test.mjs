import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { after, describe, it } from 'node:test';
import { fileURLToPath, pathToFileURL } from 'node:url';
import {
  launchChromium,
  openPage,
  PROJECT,
  scratchFolder,
  waitForMovingSquare,
} from '../support/node.mjs';

const browser = await launchChromium();
after(() => browser.close());
const openFile = (...path) => openPage(browser, pathToFileURL(join(...path)).href);

describe('the home page, opened from disk', () => {
  it('shows code that runs when it is saved beside the download', async () => {
    const home = await openFile(PROJECT, 'demo/index.html');
    await waitForMovingSquare(home.page);
    const code = await home.page.$eval('#first-example', (pre) => pre.textContent);
    const script = fileURLToPath(await home.page.$eval('header [download]', ({ href }) => href));
    await home.page.close();

    const folder = scratchFolder();
    copyFileSync(script, join(folder, basename(script)));
    writeFileSync(join(folder, 'example.html'), code);
    const saved = await openFile(folder, 'example.html');
    await waitForMovingSquare(saved.page);
    assert.deepEqual([...home.problems, ...saved.problems], []);
  });

  it('has a flock that is the same whenever its bar is at the same place', async () => {
    const { page, problems } = await openFile(PROJECT, 'demo/index.html');
    const flock = await page.$('#flock');
    await flock.evaluate((game) => {
      game.scrollIntoView({ block: 'center' });
      game.pause();
      game.addEventListener('draw', ({ state }) => (game.shown = JSON.stringify(state)));
      game.addEventListener('seeked', () => (game.hasArrived = true));
    });
    const bar = await flock.waitForSelector('>>> [part~=seek]', { visible: true });
    const { width, height } = await bar.boundingBox();
    const birdsAt = async (share) => {
      await flock.evaluate((game) => (game.hasArrived = false));
      await bar.click({ offset: { x: width * share, y: height / 2 } });
      await page.waitForFunction((game) => game.hasArrived && !game.seeking, {}, flock);
      return flock.evaluate((game) => game.shown);
    };
    const early = await birdsAt(0.3);
    assert.notEqual(await birdsAt(0.8), early);
    assert.equal(await birdsAt(0.3), early);
    assert.deepEqual(problems, []);
  });
});
