import assert from 'node:assert/strict';
import { join } from 'node:path';
import { PROJECT, readText } from '../../support/node.mjs';
import { DESKTOP, GAME, PHONE } from '../../support/playground.mjs';

/** Each look at the frame's clock adds 10 ms. As text, this is out of the loop guard's reach. */
const HURRY = `eval('{ const now = performance.now.bind(performance); let ahead = 0; performance.now = () => now() + (ahead += 10); }');`;

export default function define({ open, borrow, test, testInBoth }) {
  testInBoth('each starter sets its attributes, and paints with no warning', async (context) => {
    const { page, problems, sceneFrame } = await open(context);
    for (const [title, attribute] of [
      ['Keys and a pointer', 'pointer'],
      ['A looping figure', 'loop'],
      ['Trails', 'no-clear'],
      ['A flock with a slider', 'params-from'],
      ['A small game', 'actions'],
      ['A bouncing ball', 'width'],
    ]) {
      await page.select('#starter', title);
      const frame = await sceneFrame();
      await frame.waitForSelector(`game-canvas[${attribute}]`);
      await frame.waitForFunction(
        ({ frame: updates, ctx }) =>
          updates > 5 && ctx.getImageData(0, 0, 999, 999).data.some((byte) => byte > 200),
        {},
        await frame.$('game-canvas'),
      );
    }
    assert.deepEqual(problems, []);
  });

  testInBoth(
    'the scene gets real keys and clicks, and its pause key ticks the box',
    async (context) => {
      const { page, runCode } = await open(context);
      await page.select('#starter', 'Keys and a pointer');
      const starter = readText(PROJECT, 'demo/playground/starters/input.js');
      const frame = await runCode(`${starter}\nwindow.player = player;`);
      await frame.waitForFunction('game.frame > 5');
      await frame.click('game-canvas', { offset: { x: 100, y: 200 }, delay: 100 });
      await frame.waitForFunction('player.x < 100');
      await page.keyboard.press(' ');
      await frame.waitForFunction('player.hue === 110');
      await page.keyboard.press('Escape');
      await page.waitForSelector('[name=paused]:checked');
      await page.click('[name=paused]');
      await frame.waitForFunction('game.running');
    },
  );

  test('the code runs after a pause in typing, on the button, and on Enter', async (context) => {
    const { page, rows, textOf, writeCode, pressWith } = await open(context);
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
      assert.deepEqual(await rows(), [`Warning ${name}`]);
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

  test('Undo brings back the attributes that Reset took, and runs with them', async (context) => {
    const { page, textOf, setText, sceneFrame, reload } = await open(context);
    await setText('fps', '12');
    await page.click('#reset');
    assert.doesNotMatch(await textOf('#markup'), /fps/);
    await page.click('#undo');
    assert.equal(await (await sceneFrame()).$eval('game-canvas', ({ fps }) => fps), 12);
    await reload();
    assert.match(await textOf('#markup'), /fps="12"/);
  });

  testInBoth('the code has no origin, so it cannot reach the page', async () => {
    const { page, runCode } = await borrow();
    assert.equal(await (await runCode('parent.document.title;')).evaluate('origin'), 'null');
    await page.waitForSelector('#problems ::-p-text(SecurityError)');
  });

  for (const [kind, code] of Object.entries({
    'a syntax error': 'let = = 1;',
    'a thrown string': "throw 'oops';",
    'an endless loop': 'for (let count = 0; count < 9; ) {}',
    'a rejection': "Promise.reject(new Error('oops'));",
    "a failure of the scene's function": 'game.scene = () => missing();',
  })) {
    testInBoth(`${kind} is shown with its line, which a click selects`, async () => {
      const { page, rows, runCode } = await borrow();
      await runCode(`${GAME}\n${kind.endsWith('loop') ? HURRY : ''}\n${code}\n// The end`);
      const button = await page.waitForSelector('#problems .error button');
      assert.match((await rows())[0], /^Error line 3 \S/);
      await button.click();
      assert.equal(await page.evaluate('String(getSelection())'), code);
    });
  }

  for (const [kind, code] of Object.entries({
    'that awaits': '(async () => { while (true) { await Promise.resolve(); } })();',
    'that strokes a growing path':
      'game.ondraw = ({ ctx }) => { for (let x = 0; ; x += 1) { ctx.lineTo(x % 320, x % 199); ctx.stroke(); } };',
    'after a short one': 'while (true); };',
    'round a short one': 'while (true) {\nfor (const each of [1, 2, 3]) Math.abs(each); } };',
    'that catches errors': 'for (;;) try { Math.abs(1); } catch {}',
    'of promises': 'const again = () => void Promise.resolve().then(again); again();',
  })) {
    // Where the guard is put in the code is the same in every engine. How promises and paths run is not.
    const define = /await|Promise|stroke/.test(code) ? testInBoth : test;
    define(`an endless loop ${kind} is named once, and mended code runs`, async () => {
      const { page, rows, runCode, waitForText } = await borrow();
      const short = kind.endsWith('short one')
        ? 'game.ondraw = () => { for (let n = 0; n < 500; n += 1);'
        : '';
      // The strokes pile up for as long as the loop really runs.
      const clock = code.includes('stroke') ? '' : HURRY;
      const frame = await runCode(`${GAME} ${clock}\n${short}\n${code}`);
      await page.waitForSelector('#problems .error');
      const stoppedAt = await frame.evaluate('game.frame');
      await frame.waitForFunction(`game.frame > ${stoppedAt + 3}`);
      assert.match((await rows()).join('|'), /^Error line 3 .*The playground stopped [^|×]*$/);
      await runCode("console.warn('mended');");
      await waitForText('#problems', 'mended');
    });
  }

  test('a loop that waits for timers may go on for ever', async () => {
    const { rows, runCode } = await borrow();
    const frame = await runCode(`${HURRY} window.waited = 0;
    const start = performance.now();
    (async () => {
      while (true) waited = await new Promise((done) => setTimeout(() => done(performance.now() - start)));
    })();`);
    await frame.waitForFunction('waited > 3200');
    assert.deepEqual(await rows(), []);
  });

  test('an error that repeats is counted, and its text stays text', async () => {
    const { page, rows, runCode } = await borrow();
    await runCode(`${GAME}\ngame.onupdate = ({ frame }) => {
    if (frame <= 5) throw new Error('<i>oops</i>');
  };`);
    await page.waitForSelector('#problems ::-p-text(×5)');
    assert.match((await rows()).join(), /^Error line 3 (Uncaught )?Error: <i>oops<\/i> ×5$/);
  });

  test('a flood of different problems is cut short', async () => {
    const { page, rows, runCode } = await borrow();
    await runCode('for (let count = 0; count < 99; count += 1) console.warn(count);');
    await page.waitForSelector('#problems ::-p-text(There are more)');
    assert.equal((await rows()).length, 21);
  });

  test("attributes change live, and a bad value shows the element's warning", async () => {
    const { page, rows, sceneFrame, setText } = await borrow();
    const frame = await sceneFrame();
    await setText('fps', '12');
    await page.select('[name=fit]', 'cover');
    await frame.waitForFunction("game.fps === 12 && game.fit === 'cover'");
    await setText('fps', 'fast');
    await page.waitForSelector('#problems .warning');
    assert.match((await rows()).join(), /^Warning <game-canvas>: .*fps.*fast/);
    await setText('max-lag', 'long');
    await setText('fps', '20');
    await frame.waitForFunction('game.fps === 20');
    await page.waitForSelector('#problems ::-p-text(long)');
    assert.match((await rows()).join('|'), /^Warning <game-canvas>: max-lag="long"[^|]*$/);
  });

  test('the attributes that are read once run the scene again', async () => {
    const { page, sceneFrame } = await borrow();
    const settings = async () =>
      (await sceneFrame()).evaluate(
        "document.querySelector('game-canvas').ctx.getContextAttributes()",
      );
    await page.click('[name=will-read-frequently]');
    assert.equal((await settings()).willReadFrequently, true);
    await page.select('[name=color-space]', 'display-p3');
    assert.equal((await settings()).colorSpace, 'display-p3');
  });

  test("Stall blocks the scene's frame, and frame-skip makes up the time", async () => {
    const { page, runCode } = await borrow();
    await page.click('[name=frame-skip]');
    const frame = await runCode(`${GAME}
    window.longest = 0;
    game.ondraw = ({ dt }) => (longest = Math.max(longest, dt));`);
    await frame.waitForFunction('game.frame > 5');
    await frame.evaluate('longest = 0');
    await page.click('#stall');
    await frame.waitForFunction('longest > 0.45');
  });

  for (const viewport of [{ width: 1280, height: 650 }, PHONE]) {
    test(`a syntax error shows on the picture and marks its line, at ${viewport.width} px`, async (context) => {
      const { page, textOf, runCode } = await open(context, { viewport });
      await runCode('// One\nlet = = 1;\n// Three');
      assert.match(await textOf('#banner'), /^Line 2: SyntaxError/);
      assert.ok(await (await page.$('#banner')).isIntersectingViewport({ threshold: 1 }));
      assert.equal(await textOf('.error-line'), 'let = = 1;');
      await runCode('// Mended');
      assert.deepEqual([await textOf('#banner'), await page.$('.error-line')], ['', null]);
    });
  }

  test('on a phone the picture stays in view, clear of the control in use', async (context) => {
    const { page } = await open(context, { viewport: PHONE });
    for (const name of ['touch-scroll', 'fit', 'fps']) {
      await page.focus(`[name=${name}]`);
      const picture = await (await page.$('#frame')).boundingBox();
      const control = await (await page.$(`[name=${name}]`)).boundingBox();
      assert.equal(picture.y, 8);
      assert.ok(control.y > picture.y + picture.height, name);
    }
  });

  // Only Chromium lets a test choose the colour scheme.
  test('it passes axe with problems shown, light and dark, wide and narrow', async (context) => {
    const { page, runCode } = await open(context, { altersTab: true });
    await runCode("// Each colour\nconst all = [1, true, /a/];\nconsole.warn('careful');\nall();");
    await page.waitForSelector('#problems .error');
    await page.addScriptTag({ path: join(PROJECT, 'node_modules/axe-core/axe.min.js') });
    for (const viewport of [DESKTOP, PHONE]) {
      for (const scheme of ['light', 'dark']) {
        await page.setViewport(viewport);
        await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
        const { violations, passes } = await page.evaluate('axe.run({ iframes: false })');
        assert.deepEqual(
          violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`),
          [],
        );
        const { nodes } = passes.find(({ id }) => id === 'color-contrast');
        assert.ok(
          nodes.some(({ html }) => html.includes('tok-keyword')),
          'the code was measured',
        );
      }
    }
  });
}
