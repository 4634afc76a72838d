import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium, PROJECT, serve } from '../support/node.mjs';
import { DESKTOP, openPlayground, PHONE, PLAYGROUND } from '../support/playground.mjs';

const browser = await launchChromium();
after(() => browser.close());
const address = `${await serve(PROJECT)}/${PLAYGROUND}`;
const open = (context, viewport) => openPlayground(context, browser, address, viewport);

const GAME = "const game = document.querySelector('game-canvas');";
const rowsOf = (page) => page.$$eval('#problems p', (rows) => rows.map((row) => row.innerText));

test('each starter sets its attributes, and paints with no warning', async (context) => {
  const { page, problems, sceneFrame } = await open(context);
  for (const [title, attribute] of [
    ['Keys and a pointer', 'pointer'],
    ['A looping figure', 'loop'],
    ['Trails', 'no-clear'],
    ['A bouncing ball', 'width'],
  ]) {
    await page.select('#starter', title);
    const frame = await sceneFrame();
    await frame.waitForSelector(`game-canvas[${attribute}]`);
    await frame.waitForFunction(
      'game.frame > 5 && game.ctx.getImageData(0, 0, 999, 999).data.some((byte) => byte > 200)',
    );
  }
  assert.deepEqual(problems, []);
});

test('the scene gets real keys and clicks, and its pause key ticks the box', async (context) => {
  const { page, sceneFrame } = await open(context);
  await page.select('#starter', 'Keys and a pointer');
  const frame = await sceneFrame();
  await frame.waitForFunction('game.frame > 5');
  await frame.click('game-canvas', { offset: { x: 100, y: 200 }, delay: 100 });
  await frame.waitForFunction('player.x < 100');
  await page.keyboard.press('Space');
  await frame.waitForFunction('player.hue === 110');
  await page.keyboard.press('Escape');
  await page.waitForSelector('[name=paused]:checked');
  await page.click('[name=paused]');
  await frame.waitForFunction('game.running');
});

test('the code has no origin, so it cannot reach the page', async (context) => {
  const { page, runCode } = await open(context);
  assert.equal(await (await runCode('parent.document.title;')).evaluate('origin'), 'null');
  await page.waitForSelector('#problems ::-p-text(SecurityError)');
});

test('the code runs after a pause in typing, on the button, and on Enter', async (context) => {
  const { page, textOf, writeCode, pressWith } = await open(context);
  const ways = {
    pause: () => {},
    button: () => page.click('#run'),
    control: () => pressWith('Control', 'Enter'),
    command: () => pressWith('Meta', 'Enter'),
  };
  for (const [name, start] of Object.entries(ways)) {
    await writeCode(`console.warn('${name}');`);
    await start();
    await page.waitForSelector(`#problems ::-p-text(${name})`);
    assert.deepEqual(await rowsOf(page), [`Warning ${name}`]);
    assert.equal(await textOf('.cm-content'), `console.warn('${name}');`);
    if (name === 'pause') await page.click('#auto-run');
  }
});

test('Tab leaves the editor, both ways', async (context) => {
  const { page, pressWith } = await open(context);
  await page.focus('.cm-content');
  await page.keyboard.press('Tab');
  assert.equal(await page.evaluate('document.activeElement.name'), 'fps');
  await pressWith('Shift', 'Tab');
  await pressWith('Shift', 'Tab');
  assert.equal(await page.evaluate('document.activeElement.id'), 'auto-run');
});

test('edits outlast a change of starter, and a reset can be undone', async (context) => {
  const { page, textOf, runCode, setText, pressWith } = await open(context);
  await runCode('// mine');
  await setText('fps', '12');
  await page.select('#starter', 'Trails');
  assert.doesNotMatch(await textOf('#markup'), /fps/);
  await page.select('#starter', 'A bouncing ball');
  assert.equal(await textOf('.cm-content'), '// mine');
  assert.match(await textOf('#markup'), /fps="12"/);

  await page.click('#reset');
  assert.match(await textOf('.cm-content'), /GRAVITY/);
  await page.focus('.cm-content');
  await pressWith(process.platform === 'darwin' ? 'Meta' : 'Control', 'z');
  assert.equal(await textOf('.cm-content'), '// mine');
});

for (const [kind, code] of Object.entries({
  'a syntax error': 'let = = 1;',
  'a thrown string': "throw 'oops';",
  'an endless loop': 'for (let count = 0; count < 9; ) {}',
  'a rejection': "Promise.reject(new Error('oops'));",
  "a failure of the scene's function": 'game.scene = () => missing();',
})) {
  test(`${kind} is shown with its line, which a click selects`, async (context) => {
    const { page, runCode } = await open(context);
    await runCode(`${GAME}\n\n${code}\n// The end`);
    const button = await page.waitForSelector('#problems .error button');
    assert.match((await rowsOf(page))[0], /^Error line 3 \S/);
    await button.click();
    assert.equal(await page.evaluate('String(getSelection())'), code);
  });
}

test('loops of every form run as they were written', async (context) => {
  const { runCode } = await open(context);
  const frame = await runCode(`let seen = '';
    outer: for (const row of 'ab') for (const column in [0, 0]) {
      seen += row + column;
      continue outer;
    }
    do seen += '-'; while (seen.length < 6)
    if (seen) while (seen.length < 8) seen += '+' // No semicolon
    else seen = 'wrong';
    for (; (seen += '.').length < 10; );
    window.result = seen;`);
  assert.equal(await (await frame.waitForFunction('window.result')).jsonValue(), 'a0b0--++..');
});

test('an error that repeats is counted, and its text stays text', async (context) => {
  const { page, runCode } = await open(context);
  await runCode(`${GAME}\ngame.onupdate = ({ frame }) => {
    if (frame <= 5) throw new Error('<i>oops</i>');
  };`);
  await page.waitForSelector('#problems ::-p-text(×5)');
  assert.deepEqual(await rowsOf(page), ['Error line 3 Uncaught Error: <i>oops</i> ×5']);
});

test('a flood of different problems is cut short', async (context) => {
  const { page, runCode } = await open(context);
  await runCode('for (let count = 0; count < 99; count += 1) console.warn(count);');
  await page.waitForSelector('#problems ::-p-text(There are more)');
  assert.equal((await rowsOf(page)).length, 21);
});

test("attributes change live, and a bad value shows the element's warning", async (context) => {
  const { page, sceneFrame, setText } = await open(context);
  const frame = await sceneFrame();
  await setText('fps', '12');
  await page.select('[name=fit]', 'cover');
  await frame.waitForFunction("game.fps === 12 && game.fit === 'cover'");
  await setText('fps', 'fast');
  await page.waitForSelector('#problems .warning');
  assert.match((await rowsOf(page)).join(), /^Warning <game-canvas>: .*fps.*fast/);
});

test('the attributes that are read once run the scene again', async (context) => {
  const { page, sceneFrame } = await open(context);
  const settings = async () =>
    (await sceneFrame()).evaluate(
      "document.querySelector('game-canvas').ctx.getContextAttributes()",
    );
  await page.click('[name=will-read-frequently]');
  assert.equal((await settings()).willReadFrequently, true);
  await page.select('[name=color-space]', 'display-p3');
  assert.equal((await settings()).colorSpace, 'display-p3');
});

test("Stall blocks the scene's frame, and frame-skip makes up the time", async (context) => {
  const { page, runCode } = await open(context);
  await page.click('[name=frame-skip]');
  const frame = await runCode(`${GAME}
    let longest = 0;
    game.ondraw = ({ dt }) => (longest = Math.max(longest, dt));`);
  await frame.waitForFunction('game.frame > 5');
  await frame.evaluate('longest = 0');
  await page.click('#stall');
  await frame.waitForFunction('longest > 0.45');
});

test('on a phone the picture stays in view, clear of the control in use', async (context) => {
  const { page } = await open(context, PHONE);
  for (const name of ['touch-scroll', 'fit', 'fps']) {
    await page.focus(`[name=${name}]`);
    const picture = await (await page.$('#frame')).boundingBox();
    const control = await (await page.$(`[name=${name}]`)).boundingBox();
    assert.equal(picture.y, 8);
    assert.ok(control.y > picture.y + picture.height, name);
  }
});

for (const viewport of [DESKTOP, PHONE]) {
  for (const scheme of ['light', 'dark']) {
    test(`it passes axe with problems shown, ${scheme}, ${viewport.width} px`, async (context) => {
      const { page, runCode } = await open(context, viewport);
      await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
      await runCode(
        "// Each colour\nconst all = [1, true, /a/];\nconsole.warn('careful');\nall();",
      );
      await page.waitForSelector('#problems .error');
      await page.addScriptTag({ path: join(PROJECT, 'node_modules/axe-core/axe.min.js') });
      const { violations, passes } = await page.evaluate('axe.run()');
      assert.deepEqual(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
        [],
      );
      const { nodes } = passes.find(({ id }) => id === 'color-contrast');
      assert.ok(
        nodes.some(({ html }) => html.includes('tok-keyword')),
        'the code was measured',
      );
    });
  }
}
