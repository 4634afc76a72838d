import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  itInChromium,
  itOutsideWebKit,
  middleOf,
  placeIn,
  putFinger,
  SPACE,
  swipe,
  tapAt,
} from '../support/driver.js';
import {
  afterTest,
  expectSame,
  mountMarkup,
  record,
  rendered,
  startScene,
  until,
} from '../support/page.js';

function startFigure(attributes = '') {
  const scene = startScene(`controls duration="4" ${attributes}`);
  const bar = scene.game.shadowRoot.querySelector('[part=seek]');
  const spoken = () => ['text', 'now'].map((name) => bar.getAttribute(`aria-value${name}`));
  return { ...scene, bar, spoken };
}

describe('a finger on the seek bar', () => {
  itInChromium('scroll by touch', 'only scrolls when it swipes up', async () => {
    const { game, bar } = startFigure('paused style="margin-top: 200px"');
    mountMarkup('<div style="height: 3000px"></div>');
    afterTest(() => scrollTo(0, 0));
    await rendered();
    await swipe(middleOf(bar), [3, -150]);
    await until(() => scrollY > 50);
    expect([game.time, bar.value]).to.deep.equal([0, '0']);
    // A fling that is still under way would swallow the next test's tap.
    for (let before; before !== scrollY; await rendered()) before = scrollY;
  });

  itOutsideWebKit('touch', 'neither seeks nor holds the scene on its way up', async () => {
    const { game, bar } = startFigure();
    const start = game.time;
    const finger = await putFinger(placeIn(bar, 116, 22));
    for (const y of [10, -20, -60]) await finger.move(placeIn(bar, 118, y));
    const wasRunning = game.running;
    await finger.lift();
    await rendered();
    expect([wasRunning, game.time]).to.deep.equal([true, start]);
  });

  itOutsideWebKit('touch', 'seeks with a tap, and with a sideways drag', async () => {
    const { game, bar } = startFigure('paused');
    await rendered();
    await tapAt(middleOf(bar));
    await until(() => game.time > 0);
    expect(game.time).to.be.closeTo(2, 0.05);
    await swipe(middleOf(bar), [-130, 6]);
    await until(() => game.time === 0);
  });
});

describe('the focused seek bar', () => {
  it('is quiet while its thumb follows the scene, and speaks again once focus has left', () => {
    const { clock, game, bar, spoken } = startFigure();
    bar.focus();
    const before = spoken();
    clock.run(1);
    game.time = 2;
    clock.run(0.5);
    expect([spoken(), bar.valueAsNumber > 590]).to.deep.equal([before, true]);
    bar.blur();
    expect(spoken()).to.deep.equal(['2.5 / 4.0 s', null]);
  });

  it('goes back under repeated presses, each with its own text, and then plays on', async () => {
    const { clock, game, bar, spoken } = startFigure();
    game.time = 2;
    bar.focus();
    const texts = new Set();
    for (let count = 0; count < 10; count += 1) {
      await sendKeys({ press: 'ArrowLeft' });
      texts.add(spoken()[0]);
      clock.runTimers(0.1);
      clock.run(0.1);
    }
    expectSame(game.time, 1.6);
    expect([texts.size, spoken()[0], game.paused]).to.deep.equal([10, '1.60 / 4.00 s', false]);
    clock.runTimers(1);
    expect(game.running).to.equal(true);
  });

  for (const [what, act] of [
    ['play()', (game) => game.play()],
    ['the loss of its controls', (game) => (game.controls = false)],
    ['a move in the page', (game) => game.parentNode.append(game)],
  ]) {
    it(`stops waiting for the next key at ${what}`, async () => {
      const { game, bar } = startFigure();
      game.time = 2;
      bar.focus();
      await sendKeys({ press: 'ArrowDown' });
      expect(game.running).to.equal(false);
      act(game);
      expect(game.running).to.equal(true);
    });
  }

  it('pauses and plays once for Space, says where, and keeps that key from the page', async () => {
    const { clock, game, bar, spoken } = startFigure('pause-keys="Space" keys-from="page"');
    const heard = record(game.parentNode, 'keydown');
    bar.focus();
    game.time = 1;
    clock.run(0.5);
    await sendKeys({ press: SPACE });
    expect([game.paused, spoken()[0]]).to.deep.equal([true, '1.50 / 4.00 s']);
    await sendKeys({ press: SPACE });
    expect([game.paused, heard.length]).to.deep.equal([false, 0]);
  });
});
