import assert from 'node:assert/strict';
import { PROJECT, readText } from '../../support/node.mjs';
import { GAME } from '../../support/playground.mjs';

const FLOCK = readText(PROJECT, 'demo/playground/starters/flock.js');
const STARS = readText(PROJECT, 'demo/playground/starters/stars.js');

/** Runs the code, and returns the state that it draws once the element is at rest. */
async function stateUnder({ runCode }, code) {
  const mark = `state${Math.random().toString(36).slice(2)}`;
  const frame = await runCode(`${code}
    game.addEventListener('draw', ({ state, frame }) => (window.${mark} = { ...state, frame }));`);
  const shown = `!document.querySelector('game-canvas').seeking && JSON.stringify(window.${mark})`;
  return JSON.parse(await (await frame.waitForFunction(shown)).jsonValue());
}

export default function define({ open, test, testInBoth }) {
  async function openStarter(context, title) {
    const playground = await open(context);
    const { page, sceneFrame } = playground;
    await page.click('#auto-run');
    await page.select('#starter', title);
    const frame = await sceneFrame();
    const game = await frame.$('game-canvas');
    await page.waitForFunction("Number(document.querySelector('#time').textContent) > 0");
    const untilFrame = (number) => frame.waitForFunction((it, n) => it.frame > n, {}, game, number);
    async function pauseAt(time) {
      await game.evaluate((it, to) => void Object.assign(it, { paused: true, time: to }), time);
      await frame.waitForFunction((it) => !it.seeking, {}, game);
    }
    return { ...playground, frame, game, untilFrame, pauseAt };
  }

  testInBoth(
    'the flock shows the same moment under a new number, and keeps its slider',
    async (context) => {
      const playground = await openStarter(context, 'A flock with a slider');
      const { page, frame, pauseAt, rows } = playground;
      await pauseAt(2);
      const unmoved = await stateUnder(playground, FLOCK);
      await frame.focus('[name=sight]');
      await page.keyboard.press('End');
      const slow = await stateUnder(playground, FLOCK);
      const fast = await stateUnder(playground, FLOCK.replace('SPEED = 45', 'SPEED = 90'));

      assert.deepEqual([slow.frame, fast.frame], [120, 120]);
      assert.notDeepEqual(slow.birds, unmoved.birds);
      assert.notDeepEqual(fast.birds, slow.birds);
      assert.deepEqual(await stateUnder(playground, FLOCK), slow);
      assert.deepEqual(await frame.$$eval('input', (all) => all.map(({ value }) => value)), ['50']);
      assert.deepEqual(await rows(), []);
    },
  );

  test("the game plays the visitor's moves again under new code", async (context) => {
    const playground = await openStarter(context, 'A small game');
    const { page, frame, game, untilFrame } = playground;
    await game.focus();
    await page.keyboard.down('ArrowLeft');
    await untilFrame((await game.evaluate((it) => it.frame)) + 10);
    await page.keyboard.up('ArrowLeft');
    const releasedAt = await game.evaluate((it) => it.frame);
    await untilFrame(releasedAt + 90);
    await page.keyboard.press('Escape');
    await page.waitForSelector('[name=paused]:checked');

    // Drag the bar from where it is back to a little after the move.
    const pausedAt = await game.evaluate((it) => it.frame);
    const bar = await (await frame.$('game-canvas >>> [part~=seek]')).boundingBox();
    const placeOf = (step) => [
      bar.x + 8 + ((bar.width - 16) * step) / 1200,
      bar.y + bar.height / 2,
    ];
    await page.mouse.move(...placeOf(pausedAt));
    await page.mouse.down();
    await page.mouse.move(...placeOf(releasedAt + 40), { steps: 3 });
    await page.mouse.up();
    await frame.waitForFunction((it, n) => it.frame < n && !it.seeking, {}, game, pausedAt);
    const moment = await game.evaluate((it) => it.frame);

    const slow = await stateUnder(playground, STARS.replace('SPEED = 220', 'SPEED = 6'));
    const twice = await stateUnder(playground, STARS.replace('SPEED = 220', 'SPEED = 12'));
    assert.deepEqual([slow.frame, twice.frame], [moment, moment]);
    assert.ok(slow.x < 160 - 0.9, 'the key was held for at least ten steps');
    assert.equal((160 - twice.x).toFixed(6), (2 * (160 - slow.x)).toFixed(6));
    assert.deepEqual(twice.stars, slow.stars);
  });

  for (const [kind, broken] of Object.entries({
    'a syntax error': 'let = = 1;',
    'an error at the top': 'missing();',
    'a setup that throws': `${GAME} game.scene = { setup: () => missing() };`,
    'an endless update': `${GAME} game.scene = { setup() {}, update() { for (;;); } };`,
  })) {
    test(`the moment and the moves outlast ${kind}`, async (context) => {
      const playground = await openStarter(context, 'A small game');
      const { page, game, rows, runCode } = playground;
      await game.evaluate((it) => {
        it.pause();
        it.restart();
        it.press('right');
        for (let step = 0; step < 20; step += 1) it.step();
        it.release('right');
      });
      const before = await stateUnder(playground, STARS);
      assert.ok(before.x > 200);
      await runCode(broken);
      await page.waitForSelector('#problems .error');
      assert.deepEqual(await stateUnder(playground, STARS), before);
      assert.deepEqual(await rows(), []);
    });
  }

  test('an exception that is mended goes, and a module runs', async (context) => {
    const { frame, page, rows, runCode, writeCode, sceneFrame } = await openStarter(
      context,
      'A small game',
    );
    const module = (body) => `export const setup = () => ({});\nexport function draw() { ${body} }`;
    await runCode(module('missing();'));
    await page.waitForSelector('#problems ::-p-text(line 2)');
    await runCode(module('window.draws = (window.draws ?? 0) + 1;'));
    await frame.waitForFunction('window.draws > 5');
    assert.deepEqual(await rows(), []);

    // Code that is no simulation gets a frame of its own.
    await page.$eval('#frame iframe', (old) => (old.id = 'old'));
    await writeCode(`${GAME} game.ondraw = () => {};`);
    await page.click('#run');
    await page.waitForSelector('#frame iframe:not(#old)');
    await assert.rejects((await sceneFrame()).evaluate('game.saveRun()'), /needs a simulation/);
  });

  test('old listeners and timers end with their code, and Restart begins again', async (context) => {
    const { page, runCode, sceneFrame, rows } = await openStarter(context, 'A small game');
    const counting = (name) => `${GAME}
      let count;
      game.addEventListener('setup', () => (count = 0));
      game.addEventListener('update', () => (window.${name} = ++count));
      setInterval(() => (window.ticks = [...(window.ticks ?? []), '${name}'].slice(-9)));`;
    await page.select('[name=simulation]', 'on');
    const frame = await sceneFrame();
    const pauseAt = (time) => frame.evaluate(`game.pause(); game.time = ${time};`);
    await pauseAt(1);
    await page.waitForSelector('#run-tools:not([hidden])');
    await runCode(counting('first'));
    await frame.waitForFunction('window.first === 60');
    await runCode(counting('second'));
    await frame.waitForFunction('window.second === 60');
    await pauseAt(2);
    await frame.waitForFunction("ticks.every((name) => name === 'second')");
    assert.deepEqual(await frame.evaluate('[first, second]'), [60, 120]);
    assert.deepEqual(await rows(), []);

    await page.click('#restart');
    assert.equal(await (await sceneFrame()).$eval('game-canvas', ({ time }) => time), 0);
  });
}
