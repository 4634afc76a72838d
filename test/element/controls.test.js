import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import {
  clickAt,
  itInChromium,
  itOutsideWebKit,
  middleOf,
  SPACE,
  tapAt,
} from '../support/driver.js';
import { fakeReducedMotion } from '../support/media.js';
import {
  manualClock,
  mount,
  mountMarkup,
  record,
  startScene,
  typesOf,
  until,
} from '../support/page.js';
import { boxOf, emulateMedia, screenshot, settle } from '../support/picture.js';

const buttonOf = (game) => game.shadowRoot.querySelector('[part=button]');
const labelOf = (game) => buttonOf(game).getAttribute('aria-label');

describe('controls', () => {
  it('shows a button large enough for a finger, only while set', () => {
    const game = mount('controls');
    expect(boxOf(buttonOf(game))).to.deep.equal([44, 44]);
    game.controls = false;
    expect(buttonOf(game)).to.equal(null);
  });

  it('is up to date for the listeners of pause and play', () => {
    const { game } = startScene('controls');
    const seen = [];
    for (const type of ['pause', 'play'])
      game.addEventListener(type, () => seen.push([type, labelOf(game), game.running]));
    game.pause();
    game.play();
    expect(seen).to.deep.equal([
      ['pause', 'Play', false],
      ['play', 'Pause', true],
    ]);
  });

  it('pauses and plays by mouse', async () => {
    const game = mount('controls');
    await clickAt(middleOf(buttonOf(game)));
    expect([game.paused, labelOf(game)]).to.deep.equal([true, 'Play']);
    await clickAt(middleOf(buttonOf(game)));
    expect([game.paused, labelOf(game)]).to.deep.equal([false, 'Pause']);
  });

  it('pauses and plays by keyboard', async () => {
    const [before, game] = mountMarkup('<input><game-canvas controls></game-canvas>').children;
    const events = record(game, 'play', 'pause');
    before.focus();
    for (const press of ['Tab', 'Enter', SPACE]) await sendKeys({ press });
    expect(typesOf(events)).to.deep.equal(['pause', 'play']);
  });

  itOutsideWebKit('touch', 'pauses by touch', async () => {
    const game = mount('controls');
    await tapAt(middleOf(buttonOf(game)));
    await until(() => game.paused);
    expect(labelOf(game)).to.equal('Play');
  });

  it('uses its labels as plain text', () => {
    const game = mount('controls');
    game.pauseLabel = '"><b>Halte</b>';
    expect([labelOf(game), game.shadowRoot.querySelector('b')]).to.deep.equal([
      '"><b>Halte</b>',
      null,
    ]);
    Object.assign(game, { playLabel: 'Lecture', paused: true });
    expect(labelOf(game)).to.equal('Lecture');
  });

  for (const scheme of ['light', 'dark']) {
    itInChromium('force colours', `shows its icon in ${scheme} forced colours`, async () => {
      await emulateMedia({ 'forced-colors': 'active', 'prefers-color-scheme': scheme });
      const colourAt = await screenshot(buttonOf(mount('controls paused')));
      expect(Math.abs(colourAt(21, 22)[1] - colourAt(8, 22)[1])).to.be.above(150);
    });
  }
});

describe('reduced motion', () => {
  it('holds a scene with controls still, as a picture, without touching paused', () => {
    fakeReducedMotion(true);
    const { clock, game, updates, draws } = startScene('controls');
    clock.refresh(3);
    expect([updates.length, draws.length, game.time]).to.deep.equal([0, 3, 0]);
    expect([game.paused, game.running, labelOf(game)]).to.deep.equal([false, false, 'Play']);
  });

  it('does not hold a scene that has no way to be started', () => {
    fakeReducedMotion(true);
    const { game } = startScene('controls');
    game.controls = false;
    expect([game.running, mount().running]).to.deep.equal([true, true]);
  });

  for (const [way, start] of [
    ['the button', (game) => buttonOf(game).click()],
    ['play()', (game) => game.play()],
  ]) {
    it(`is started by ${way}, and stays so when moved`, () => {
      fakeReducedMotion(true);
      const { game } = startScene('controls');
      const events = record(game, 'play', 'pause');
      start(game);
      game.parentNode.append(game);
      expect([game.running, labelOf(game), events.length]).to.deep.equal([true, 'Pause', 0]);
    });
  }

  it('is not started by a framework that writes paused = false', () => {
    fakeReducedMotion(true);
    const game = mount('controls paused');
    game.paused = false;
    expect(game.running).to.equal(false);
  });

  it('follows a later change of preference, even after play()', () => {
    const setReduced = fakeReducedMotion(false);
    const game = mount('controls');
    game.play();
    setReduced(true);
    expect([game.running, labelOf(game)]).to.deep.equal([false, 'Play']);
    setReduced(false);
    expect(game.running).to.equal(true);
  });

  it('asks for no frames after the first picture when also lazy', async () => {
    fakeReducedMotion(true);
    const clock = manualClock();
    const events = record(mount('lazy controls'), 'update', 'draw');
    await settle(clock);
    expect([typesOf(events), clock.pendingFrames]).to.deep.equal([['draw'], 0]);
  });

  itInChromium('set the preference', 'follows the real preference', async () => {
    const game = mount('controls');
    await emulateMedia({ 'prefers-reduced-motion': 'reduce' });
    expect([game.running, mount('controls').running]).to.deep.equal([false, false]);
  });
});

describe('accessibility', () => {
  for (const [attributes, children] of [
    ['', ''],
    ['role="img" aria-label="A figure"', ''],
    ['role="group" aria-label="A figure" controls', '<p>Fallback</p>'],
    [
      'role="group" aria-label="A game" controls paused tabindex="0"',
      '<button slot="overlay">Start</button>',
    ],
  ]) {
    it(`passes the axe audit with ${attributes || 'no attributes'}, which it leaves alone`, async () => {
      const game = mount(attributes, children);
      await expect(game).to.be.accessible();
      expect(
        [...game.attributes]
          .map(({ name, value }) => (value ? `${name}="${value}"` : name))
          .join(' '),
      ).to.equal(attributes);
    });
  }
});
