// Follows steps 5 and 6 of docs/tutorial.md in a folder of their own.
import assert from 'node:assert/strict';
import { copyFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { codeBlocks } from '../support/markdown.js';
import {
  launchChromium,
  openPage,
  pack,
  PROJECT,
  readText,
  run,
  scratchFolder,
  serve,
} from '../support/node.mjs';

const manual = readText(PROJECT, 'docs/tutorial.md');
const [, hay, hayTest] = codeBlocks(manual, 'js');

function makeFolder() {
  const home = scratchFolder();
  for (const path of ['dist/game-canvas.min.js', 'demo/shared/chicken.png']) {
    copyFileSync(join(PROJECT, path), join(home, path.split('/').at(-1)));
  }
  writeFileSync(join(home, 'index.html'), codeBlocks(manual, 'html').slice(-2).join(''));
  writeFileSync(join(home, 'hay.js'), hay);
  return home;
}

describe("the game tutorial's link", () => {
  let browser;
  before(async () => (browser = await launchChromium()));
  after(() => browser.close());

  it('opens a tab that replays the run, and can be taken over at its end', async () => {
    const { page, problems } = await openPage(browser, `${await serve(makeFolder())}/index.html`);
    const watchState = `game.addEventListener('draw', ({ state }) => (window.state = state))`;
    await page.waitForFunction('game.running');
    await page.evaluate(`${watchState};
      game.pause();
      game.restart();
      while (game.frame < 170) {
        if (game.frame === 99) game.press('jump');
        game.step();
        game.release();
      }`);
    await page.waitForFunction('window.state?.score === 1');
    const played = await page.evaluate('state');

    const opened = new Promise((resolve) => page.once('popup', resolve));
    await page.click('#share');
    const tab = await opened;
    await tab.waitForFunction(`typeof game === 'object' && game.replaying`);
    await tab.evaluate(watchState);
    await tab.waitForFunction('game.ended && !game.seeking && window.state');
    assert.deepEqual(await tab.evaluate('state'), played);

    await tab.click('#take');
    await tab.waitForFunction('state.lostAt');
    assert.deepEqual(await tab.evaluate('[game.replaying, state.score]'), [false, 1]);
    assert.deepEqual(problems, []);
  });
});

describe("the game tutorial's test in Node", () => {
  const home = makeFolder();
  // A runner that finds this variable reports to its parent, and does not fail by itself.
  const runTests = () =>
    run(home, 'env', '-u', 'NODE_TEST_CONTEXT', 'node', '--test', '--test-reporter=tap');

  before(() => {
    const commands = codeBlocks(manual, 'sh').at(-1).replace('/path/to/clone', dirname(pack()));
    run(home, 'sh', '-ec', commands);
    writeFileSync(join(home, 'hay.test.js'), hayTest);
  });

  it('passes', () => assert.match(runTests(), /# pass 2\n# fail 0/));

  it('fails with a weaker jump', () => {
    writeFileSync(join(home, 'hay.js'), hay.replace('-230', '-100'));
    assert.throws(runTests, /not ok 2 - jumping in time scores/);
  });
});
