import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText, scratchFolder } from '../../support/node.mjs';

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

export default function define({ open, test, testInBoth }) {
  /** Plays the game with real keys, and pauses it. */
  async function play(context) {
    const playground = await open(context);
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
    await reader.waitForText('#run-state', 'The shared moment');

    await reader.page.click('#watch');
    await reader.waitForText('#run-state', 'Replay');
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

  test('a move is stored at once, and the moment as the page begins to leave', async (context) => {
    const { page, frame, reload } = await play(context);
    const stored = "localStorage['game-canvas.playground.play.stars']";
    const untilStored = async () => {
      const run = await frame.evaluate('game.saveRun()');
      await page.waitForFunction(`JSON.parse(${stored}).run === '${run}'`);
    };
    // This ends the reports that come by the clock.
    await frame.evaluate('for (let id = setTimeout(() => {}); id > 0; id -= 1) clearInterval(id);');
    await frame.evaluate("addEventListener('keyup', () => game.step(), { once: true })");
    await page.keyboard.press('ArrowLeft');
    await untilStored();

    await frame.evaluate('game.step()');
    const moment = await momentIn(frame);
    // The answer has no content, so the page stays, as it does while a reload is on its way.
    await page.evaluate("location.href = '/favicon.ico'");
    await untilStored();
    assert.deepEqual(await momentIn(await reload()), moment);
  });

  test('a downloaded page begins afresh, and has the run to watch and take over', async (context) => {
    const { download, openFile, moment } = await play(context);
    const { page, problems } = await openFile(await download('#download', 'scene.html'));
    await page.evaluate("void (window.game = document.querySelector('game-canvas'))");
    assert.equal(await page.evaluate('game.frame'), 0);
    await page.click('::-p-text(Watch the saved run)');
    await page.waitForFunction('game.replaying && game.ended');
    await page.evaluate('game.pause()');
    assert.deepEqual(await momentIn(page), moment);
    await page.click('::-p-text(Take over)');
    await page.waitForFunction(`!game.replaying && game.frame > ${moment[0]}`);
    await page.evaluate(
      "game.addEventListener('update', ({ frame }) => (window.isNew ||= frame === 1))",
    );
    await page.click('::-p-text(Restart)');
    await page.waitForFunction('window.isNew');
    assert.deepEqual(problems, []);
  });

  test('a run that is too long for a link goes by file', async (context) => {
    const author = await play(context);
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

    const file = await author.download('#download-run', 'run.txt');

    const reader = await open(context, { fragment });
    const field = await reader.page.$('#run-file');
    const cut = join(scratchFolder(), 'cut.txt');
    writeFileSync(cut, readText(file).slice(0, 99));
    await field.uploadFile(cut);
    await reader.waitForText('#taken', 'cut.txt cannot be opened. The saved run was cut short');
    await field.uploadFile(file);
    await reader.waitForText('#taken', 'Opened run.txt');
    assert.deepEqual(await momentIn(await reader.sceneFrame()), moment);
  });
}
