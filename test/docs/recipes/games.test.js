import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { clickAt, engine, itOutsideWebKit, SPACE, tapAt } from '../../support/driver.js';
import { afterTest, mountMarkup, record, rendered, until } from '../../support/page.js';
import { openRecipe } from './open-recipe.js';

describe('the recipe for sound', () => {
  async function expectOneBeep(press) {
    const recipe = await openRecipe('Sound from the first press');
    const { view, clock } = recipe;
    const wires = new Map();
    const { connect } = view.AudioNode.prototype;
    view.AudioNode.prototype.connect = function (target) {
      wires.set(this, target);
      return connect.call(this, target);
    };
    expect(view.eval('audio')).to.equal(undefined);
    view.focus();
    await press(recipe);
    clock.refresh(5);

    const audio = view.eval('audio');
    afterTest(() => void audio.close());
    const tones = [...wires.keys()].filter((node) => node instanceof view.OscillatorNode);
    expect(tones.length).to.equal(1);
    expect(wires.get(wires.get(tones[0])) === audio.destination).to.equal(true);
    if (engine === 'Firefox') {
      // It plays nothing on a machine without a sound device, but tells whether it would.
      expect(view.navigator.getAutoplayPolicy(audio)).to.equal('allowed');
      return;
    }
    const endings = record(tones[0], 'ended');
    await until(() => endings.length === 1, 'the tone to be played to its end');
    expect(audio.state).to.equal('running');
  }

  it('plays for the first key', () => expectOneBeep(() => sendKeys({ press: SPACE })));

  it('plays for the first click', () =>
    expectOneBeep(({ game, placeOf }) => clickAt(placeOf(game, 50, 50))));

  itOutsideWebKit('touch', 'plays for the first tap', () =>
    expectOneBeep(({ game, placeOf }) => tapAt(placeOf(game, 50, 50))),
  );
});

describe('the recipe for pausing on blur', () => {
  it('stops game time when the window loses focus, until the player resumes', async () => {
    const { view, clock, game, placeOf } = await openRecipe('Pausing on blur');
    const elsewhere = mountMarkup('<input>').firstChild;
    const updatesInSecond = () => {
      const before = game.frame;
      clock.run(1);
      return game.frame - before;
    };
    await clickAt(placeOf(game, 400, 20));
    expect(updatesInSecond()).to.equal(60);
    elsewhere.focus({ preventScroll: true });
    await until(() => !view.document.hasFocus() && game.paused);
    expect(updatesInSecond()).to.equal(0);
    await clickAt(placeOf(game, 500, 200));
    await until(() => view.document.hasFocus());
    expect(updatesInSecond()).to.equal(0);
    await sendKeys({ press: 'p' });
    expect(updatesInSecond()).to.equal(60);
  });
});

// Last, because a window may take a while to come back from fullscreen.
describe('the recipe for fullscreen', () => {
  it('fills the screen with a sharp scene that keeps its keys, and comes back', async () => {
    const { view, page, clock, game, placeOf } = await openRecipe('Fullscreen');
    const button = page.querySelector('button');
    afterTest(() => page.fullscreenElement && page.exitFullscreen());
    const bitmapWidth = async () => {
      await rendered();
      clock.refresh();
      return game.canvas.width;
    };
    await clickAt(placeOf(button, 10, 10));
    await until(() => page.fullscreenElement === game);
    const fitted = () => Math.min(view.innerWidth, (view.innerHeight * 320) / 180);
    await until(async () => Math.abs((await bitmapWidth()) - fitted()) <= 1);
    expect([game.sceneWidth, page.activeElement === game]).to.deep.equal([320, true]);

    button.click();
    await until(async () => !page.fullscreenElement && (await bitmapWidth()) === 320);
  });

  it('hides its button where fullscreen is not allowed', async () => {
    const forbid = `<script>Object.defineProperty(document, 'fullscreenEnabled', { value: false })</script>`;
    const { page } = await openRecipe('Fullscreen', { edit: (text) => forbid + text });
    expect(page.querySelector('button').offsetWidth).to.equal(0);
  });
});
