import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { readText, scratchFolder } from '../support/node.mjs';
import { inEachBrowser } from '../support/playground.mjs';

const STARS = 'A small game';

/** The frame's number and the picture, once the scene stands still. */
async function momentIn(frame) {
  await frame.waitForFunction('game.paused && !game.seeking && game.frame > 0');
  return frame.evaluate(async () => {
    const { game } = window;
    // Firefox varies an image file's bytes from one visitor to the next.
    const image = await createImageBitmap(await game.toBlob());
    const copy = new OffscreenCanvas(image.width, image.height).getContext('2d');
    copy.drawImage(image, 0, 0);
    const picture = copy.getImageData(0, 0, image.width, image.height).data;
    return [game.frame, picture.reduce((hash, byte) => (hash * 31 + byte) | 0)];
  });
}

await inEachBrowser(({ open, test, testInBoth }) => {
  /** Plays the game with real keys, and pauses it. */
  async function play(context, options) {
    const playground = await open(context, options);
    const { page, sceneFrame } = playground;
    await page.select('#starter', STARS);
    const frame = await sceneFrame();
    await frame.click('game-canvas');
    for (const key of ['ArrowLeft', 'ArrowRight']) {
      await page.keyboard.down(key);
      await frame.waitForFunction(`game.frame > ${(await frame.evaluate('game.frame')) + 20}`);
      await page.keyboard.up(key);
    }
    await page.keyboard.press('Escape');
    return { ...playground, frame, moment: await momentIn(frame) };
  }
  const backupsOf = ({ page }) =>
    page.$$eval('#backups [value*=backup]', (all) => all.map(({ text }) => text.split(',')[0]));

  testInBoth('a link opens at its moment, to be watched or taken over', async (context) => {
    const author = await play(context);
    const reader = await open(context, { fragment: await author.copyLink() });
    const frame = await reader.sceneFrame();
    assert.deepEqual(await momentIn(frame), author.moment);

    await reader.page.click('#watch');
    await reader.waitForText('#run-state', 'replay');
    await frame.waitForFunction('game.replaying && game.ended');
    assert.deepEqual(await frame.evaluate('[game.frame, game.desync]'), [author.moment[0], null]);

    await frame.evaluate('game.time = 0.1');
    await reader.page.click('#take-over');
    await frame.waitForFunction('!game.replaying && game.running');
    await frame.evaluate("game.onupdate = ({ input }) => (window.heard ||= input.down('right'))");
    await reader.page.keyboard.down('ArrowRight');
    await frame.waitForFunction('window.heard');
    await reader.page.keyboard.up('ArrowRight');

    await reader.page.click('#reset');
    assert.deepEqual(await momentIn(await reader.sceneFrame()), author.moment);
    assert.deepEqual(await reader.rows(), []);
  });

  test('a slider goes into a link and outlasts a reload', async (context) => {
    const author = await open(context);
    await author.page.select('#starter', 'A flock with a slider');
    const frame = await author.sceneFrame();
    await frame.focus('[name=sight]');
    await author.page.keyboard.press('End');
    await frame.evaluate('game.pause(); game.time = 1;');
    const moment = await momentIn(frame);
    const reader = await open(context, { fragment: await author.copyLink() });
    for (const next of [await reader.sceneFrame(), await author.reload()]) {
      assert.deepEqual(await momentIn(next), moment);
      assert.equal(await next.$eval('[name=sight]', ({ value }) => value), '50');
    }
  });

  test('a game outlasts another starter, a reload, broken code and Restart', async (context) => {
    const playground = await play(context);
    const { page, moment, sceneFrame, reload, openTab, writeCode } = playground;
    await page.select('#starter', 'Trails');
    await page.select('#starter', STARS);
    assert.deepEqual(await momentIn(await sceneFrame()), moment);
    await playground.copyLink();
    assert.deepEqual(await momentIn(await reload()), moment);
    assert.doesNotMatch(await playground.textOf('#starter'), /From a link/);
    assert.deepEqual(await momentIn(await (await openTab()).sceneFrame()), moment);
    await page.bringToFront();

    await writeCode('let = = 1;');
    await page.click('[name=will-read-frequently]');
    await page.click('[name=will-read-frequently]');
    await page.click('#undo');
    await page.click('#run');
    assert.deepEqual(await momentIn(await sceneFrame()), moment);
    assert.deepEqual(await backupsOf(playground), []);

    await page.click('#restart');
    assert.equal(await (await sceneFrame()).evaluate('game.frame'), 0);
    assert.deepEqual(await backupsOf(playground), [`${STARS}: an earlier run`]);
    await page.select('#backups', await page.$eval('#backups', ({ options }) => options[1].value));
    assert.deepEqual(await momentIn(await sceneFrame()), moment);
  });

  test('a run that is too long for a link goes by file', async (context) => {
    const author = await play(context, { altersTab: true });
    await author.frame.evaluate(async () => {
      const { game } = window;
      game.duration = 100;
      for (let step = 0; step < 2500; step += 1) {
        game.press({ x: 160 + 150 * Math.sin(step), y: 100 + 90 * Math.cos(step * 1.7) });
        game.step();
        // The playground stops code that takes no break.
        if (step % 100 === 0) await new Promise((resolve) => setTimeout(resolve));
      }
    });
    await author.setText('duration', '100');
    const moment = await momentIn(author.frame);
    const fragment = await author.copyLink();
    assert.match(await author.textOf('#taken'), /too long for a link and is left out/);

    const folder = scratchFolder();
    const file = join(folder, 'run.txt');
    await author.visitor.setDownloadBehavior({ policy: 'allow', downloadPath: folder });
    await author.page.click('#download-run');
    while (!existsSync(file)) await sleep(20, null, { ref: false });

    const reader = await open(context, { fragment });
    const field = await reader.page.$('#run-file');
    writeFileSync(join(folder, 'cut.txt'), readText(file).slice(0, 99));
    await field.uploadFile(join(folder, 'cut.txt'));
    await reader.waitForText('#taken', 'cut.txt cannot be opened. The saved run was cut short');
    await field.uploadFile(file);
    await reader.waitForText('#taken', 'Opened run.txt');
    assert.deepEqual(await momentIn(await reader.sceneFrame()), moment);
  });
});
