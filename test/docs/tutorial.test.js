// Runs steps 2 to 4 of docs/tutorial.md as they stand. Only the addresses of their files are
// changed. test/package/tutorial-docs.test.mjs has the link and the test in Node.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SPACE } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { holdKey, holdMouse } from '../support/input.js';
import { codeBlocks } from '../support/markdown.js';
import { pixelAt, until } from '../support/page.js';
import { openPage } from './open-page.js';

const manual = await (await fetch('/docs/tutorial.md')).text();
const [firstPage, jumpTag, rewindPage] = codeBlocks(manual, 'html');
const [firstScene, hay] = codeBlocks(manual, 'js');

/** `state` follows the latest draw. */
async function openGame(markup, source = hay) {
  const opened = await openPage(markup, { 'hay.js': await moduleUrl(source) });
  const state = {};
  opened.game.addEventListener('draw', (event) => Object.assign(state, event.state));
  await until(() => opened.game.running);
  opened.view.focus();
  opened.game.focus();
  return { ...opened, state };
}

async function runFrames({ clock, game }, count) {
  for (let done = 0; done < count; done++) {
    clock.refresh();
    await until(() => !game.seeking);
  }
}

const HOLDS = {
  R: () => holdKey('r'),
  'the button'({ view, page }) {
    const frame = view.frameElement.getBoundingClientRect();
    const { x, y } = page.querySelector('[data-press=rewind]').getBoundingClientRect();
    return holdMouse([frame.x + x + 8, frame.y + y + 8].map(Math.round));
  },
};

describe('the game tutorial', () => {
  it('starts with a bale that slides', async () => {
    const { clock, game } = await openGame(firstPage, firstScene);
    clock.run(1);
    expect(pixelAt(game.canvas, 146, 94)).to.deep.equal([218, 165, 32, 255]);
  });

  it('has a chicken that clears one bale, and is hit by the next', async () => {
    const { clock, game, state } = await openGame(firstPage.replace(/<game-canvas.*/, jumpTag));
    clock.run(1.65);
    await sendKeys({ press: SPACE });
    clock.run(1.15);
    expect(state).to.include({ score: 1, lostAt: null });
    expect(pixelAt(game.canvas, 54, 93)[3], 'the chicken').to.equal(255);
    clock.run(3);
    expect(state.score).to.equal(1);
    expect(state.lostAt).to.be.above(4);
  });

  for (const [name, hold] of Object.entries(HOLDS)) {
    it(`rewinds from the crash while ${name} is held, and plays on`, async () => {
      const opened = await openGame(rewindPage);
      const { clock, game, state } = opened;
      clock.run(4);
      const { lostAt } = state;
      const release = await hold(opened);
      await runFrames(opened, 15);
      await release();
      expect(state.lostAt).to.equal(null);
      expect(game.time).to.be.within(lostAt - 0.6, lostAt - 0.2);
      clock.run(1.65 - game.time);
      await sendKeys({ press: SPACE });
      clock.run(1.15);
      expect(state).to.include({ score: 1, lostAt: null });
    });
  }

  it('rewinds no further than the start', async () => {
    const opened = await openGame(rewindPage);
    opened.clock.run(0.1);
    const release = await holdKey('r');
    await runFrames(opened, 10);
    expect(opened.game.time).to.be.within(0, 0.02);
    await release();
    opened.clock.run(1);
    expect(opened.state.baleX).to.be.closeTo(140, 4);
  });

  it('starts again on a jump after a crash', async () => {
    const opened = await openGame(rewindPage);
    opened.clock.run(3);
    await sendKeys({ press: SPACE });
    await runFrames(opened, 3);
    expect(opened.state).to.include({ lostAt: null, y: 100 });
    expect(opened.game.time).to.be.below(0.1);
  });
});
