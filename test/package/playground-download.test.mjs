import assert from 'node:assert/strict';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import {
  launchChromium,
  openPage,
  PROJECT,
  readText,
  scratchFolder,
  serve,
} from '../support/node.mjs';
import { DESKTOP, openPlayground, PHONE, PLAYGROUND } from '../support/playground.mjs';

const browser = await launchChromium();
after(() => browser.close());
const origin = await serve(PROJECT);
const SERVED = `${origin}/${PLAYGROUND}`;
const ON_DISK = pathToFileURL(join(PROJECT, PLAYGROUND)).href;
const timeout = 60_000;

const AWKWARD = `</script><!-- <script> </SCRIPT > "double" 'single' &amp; $& \\d é🐔`;
const AWKWARD_CODE = `const game = document.querySelector('game-canvas');
// ${AWKWARD}
game.dataset.text = String.raw\`${AWKWARD}\`;
game.ondraw = ({ ctx }) => {
  ctx.fillStyle = 'gold';
  ctx.fillRect(10, 10, 50, 50);
  ctx.fillText(game.dataset.text, 0, 100);
};`;

/** A browser context that saves its downloads in a folder of their own. */
async function newVisitor() {
  const folder = scratchFolder();
  const visitor = await browser.createBrowserContext({
    downloadBehavior: { policy: 'allow', downloadPath: folder },
  });
  async function download(page) {
    // On a phone it may lie under the picture.
    await page.$eval('#download', (button) => button.scrollIntoView());
    await page.click('#download');
    const file = join(folder, 'scene.html');
    while (!existsSync(file) || readdirSync(folder).length > 1)
      await sleep(20, null, { ref: false });
    return file;
  }
  return { visitor, download };
}

/** What a frame or a page shows, once its scene has painted. */
async function sceneIn(frame) {
  const game = await frame.waitForSelector('game-canvas:defined');
  await frame.waitForFunction(
    ({ canvas }) => {
      const copy = new OffscreenCanvas(999, 999).getContext('2d');
      if (canvas.width > 0) copy.drawImage(canvas, 0, 0);
      return copy.getImageData(0, 0, 999, 999).data.some(Boolean);
    },
    {},
    game,
  );
  return game.evaluate((element) => {
    const { width, height } = element.getBoundingClientRect();
    return {
      box: [width, height],
      background: element.computedStyleMap().get('background-color').toString(),
      pixels: element.canvas.toDataURL(),
      label: element.playLabel,
      text: element.dataset.text,
    };
  });
}

async function openFromDisk(context, visitor, file) {
  const { page, problems } = await openPage(visitor, pathToFileURL(file).href);
  context.after(() => page.close());
  const scene = await sceneIn(page);
  assert.deepEqual(problems, []);
  assert.equal(await page.$eval('body', (body) => body.innerText), '');
  return scene;
}

for (const [where, address, viewport] of [
  ['a desktop', SERVED, DESKTOP],
  ['a phone', SERVED, PHONE],
  ['a playground that is itself on disk', ON_DISK, DESKTOP],
]) {
  test(
    `a page downloaded from ${where} has the same box and pixels`,
    { timeout },
    async (context) => {
      const { visitor, download } = await newVisitor();
      const { page, problems, sceneFrame } = await openPlayground(
        context,
        visitor,
        address,
        viewport,
      );
      await page.select('[name=fit]', 'cover');
      await page.locator('[name=paused]').click();
      await page.locator('[name=controls]').click();
      await page.locator('#run').click();
      const shown = await sceneIn(await sceneFrame());
      const file = await download(page);
      assert.match(readText(file), /<script>\n{ const game = /);
      assert.deepEqual(await openFromDisk(context, visitor, file), shown);
      assert.deepEqual(problems, []);
    },
  );
}

test('a scene that was downloaded while paused can be started', { timeout }, async (context) => {
  const { visitor, download } = await newVisitor();
  const { page } = await openPlayground(context, visitor, SERVED);
  await page.locator('[name=paused]').click();
  const { page: saved } = await openPage(visitor, pathToFileURL(await download(page)).href);
  context.after(() => saved.close());
  await saved.locator('::-p-aria(Play)').click();
  await saved.waitForFunction("document.querySelector('game-canvas').frame > 5");
});

test(
  'a page has its sliders, and may use the names of the window',
  { timeout },
  async (context) => {
    const { visitor, download } = await newVisitor();
    const { page, runCode, waitForText, textOf } = await openPlayground(context, visitor, SERVED);
    await runCode('let = = 1;');
    for (const button of ['#download', '#copy']) {
      await page.$eval('#taken', (status) => status.replaceChildren());
      await page.click(button);
      await waitForText('#taken', 'page');
      assert.match(await textOf('#taken'), /would not run. Mend line 1/);
    }

    await page.select('#starter', 'A flock with a slider');
    const flock = readText(PROJECT, 'demo/playground/starters/flock.js');
    const frame = await runCode(`const top = 0;\n${flock}
    game.ondraw = ({ params }) => (window.sight = params.sight + top);`);
    await frame.waitForFunction('window.sight === 22');
    await frame.focus('[name=sight]');
    await page.keyboard.press('End');
    const { page: saved } = await openPage(visitor, pathToFileURL(await download(page)).href);
    context.after(() => saved.close());
    assert.equal(await (await saved.waitForFunction('window.sight')).jsonValue(), 50);
  },
);

test('code and labels that look like markup arrive unchanged', { timeout }, async (context) => {
  const { visitor, download } = await newVisitor();
  const { page, runCode, setText } = await openPlayground(context, visitor, SERVED);
  await setText('play-label', AWKWARD);
  const shown = await sceneIn(await runCode(AWKWARD_CODE));
  assert.deepEqual([shown.label, shown.text], [AWKWARD, AWKWARD]);
  assert.deepEqual(await openFromDisk(context, visitor, await download(page)), shown);
});

test(
  '"Copy page" copies that same page, or says that it could not',
  { timeout },
  async (context) => {
    const { visitor, download } = await newVisitor();
    const { page } = await openPlayground(context, visitor, SERVED);
    await visitor.overridePermissions(origin, []);
    await page.click('#copy');
    await page.waitForSelector('#taken ::-p-text(would not copy)');

    await visitor.overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    await page.click('#copy');
    await page.waitForSelector('#taken ::-p-text(Copied)');
    const copied = await page.evaluate('navigator.clipboard.readText()');
    assert.equal(copied, readText(await download(page)));
  },
);
