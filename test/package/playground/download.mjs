import assert from 'node:assert/strict';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { PROJECT, readText } from '../../support/node.mjs';
import { PHONE, PLAYGROUND } from '../../support/playground.mjs';

const ON_DISK = pathToFileURL(join(PROJECT, PLAYGROUND)).href;

const AWKWARD = `</script><!-- <script> </SCRIPT > "double" 'single' &amp; $& \\d é🐔`;
const AWKWARD_CODE = `const game = document.querySelector('game-canvas');
// ${AWKWARD}
game.dataset.text = String.raw\`${AWKWARD}\`;
game.ondraw = ({ ctx }) => {
  ctx.fillStyle = 'gold';
  ctx.fillRect(10, 10, 50, 50);
  ctx.fillText(game.dataset.text, 0, 100);
};`;

const downloadPage = ({ download }) => download('#download', 'scene.html');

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

async function openFromDisk({ openFile }, file) {
  const { page, problems } = await openFile(file);
  const scene = await sceneIn(page);
  assert.deepEqual(problems, []);
  assert.equal(await page.$eval('body', (body) => body.innerText), '');
  return scene;
}

export default function define({ address, open, test }) {
  for (const [where, options] of [
    ['a desktop', {}],
    ['a phone', { viewport: PHONE }],
    ['a playground that is itself on disk', { at: ON_DISK, altersTab: true }],
  ]) {
    test(`a page downloaded from ${where} has the same box and pixels`, async (context) => {
      const playground = await open(context, options);
      const { page, problems, sceneFrame } = playground;
      await page.select('[name=fit]', 'cover');
      await page.locator('[name=paused]').click();
      await page.locator('[name=controls]').click();
      await page.locator('#run').click();
      const shown = await sceneIn(await sceneFrame());
      const file = await downloadPage(playground);
      assert.match(readText(file), /<script>\n{ const game = /);
      assert.deepEqual(await openFromDisk(playground, file), shown);
      assert.deepEqual(problems, []);
    });
  }

  test('a scene that was downloaded while paused can be started', async (context) => {
    const playground = await open(context);
    const { page } = playground;
    await page.locator('[name=paused]').click();
    const { page: saved } = await playground.openFile(await downloadPage(playground));
    await saved.locator('::-p-aria(Play)').click();
    await saved.waitForFunction("document.querySelector('game-canvas').frame > 5");
  });

  test('a page has its sliders, and may use the names of the window', async (context) => {
    const playground = await open(context);
    const { page, runCode, waitForText, textOf } = playground;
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
    const { page: saved } = await playground.openFile(await downloadPage(playground));
    assert.equal(await (await saved.waitForFunction('window.sight')).jsonValue(), 50);
  });

  test('code and labels that look like markup arrive unchanged', async (context) => {
    const playground = await open(context);
    const { runCode, setText } = playground;
    await setText('play-label', AWKWARD);
    const shown = await sceneIn(await runCode(AWKWARD_CODE));
    assert.deepEqual([shown.label, shown.text], [AWKWARD, AWKWARD]);
    assert.deepEqual(await openFromDisk(playground, await downloadPage(playground)), shown);
  });

  test('"Copy page" copies that same page, or says that it could not', async (context) => {
    const playground = await open(context, { altersTab: true });
    const { page, visitor } = playground;
    const { origin } = new URL(address);
    await visitor.overridePermissions(origin, []);
    await page.click('#copy');
    await page.waitForSelector('#taken ::-p-text(would not copy)');

    await visitor.overridePermissions(origin, ['clipboard-read', 'clipboard-sanitized-write']);
    await page.click('#copy');
    await page.waitForSelector('#taken ::-p-text(Copied)');
    const copied = await page.evaluate('navigator.clipboard.readText()');
    assert.equal(copied, readText(await downloadPage(playground)));
  });
}
