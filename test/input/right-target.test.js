import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { middleOf } from '../support/driver.js';
import { readNext } from '../support/input.js';
import { captureWarnings, mountMarkup, record, rendered, startScene } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendKey, sendTouch, startPlaced, STICKS } from './support.js';

describe('a focused control', () => {
  for (const [type, expected] of [
    ['range', ['KeyD']],
    ['radio', ['KeyD']],
    ['checkbox', ['KeyD', 'ArrowRight']],
    ['color', ['KeyD', 'ArrowRight']],
    ['number', []],
  ]) {
    for (const isInOverlay of [false, true]) {
      it(`of type ${type} in the ${isInOverlay ? 'overlay' : 'page'} leaves the scene [${expected}]`, async () => {
        const markup = `<input slot="overlay" type="${type}">`;
        const scene = isInOverlay
          ? startScene('keys="d ArrowRight"', markup)
          : startScene('keys="d ArrowRight" keys-from="page"');
        const control = (isInOverlay ? scene.game : mountMarkup(markup)).firstChild;
        control.focus();
        for (const press of ['d', 'ArrowRight']) await sendKeys({ press });
        expect(readNext(scene, (input) => scene.game.keys.filter(input.pressed))).to.eql(expected);
        if (type === 'range') expect(control.value).to.equal('51');
      });
    }
  }
});

describe('autofocus on a tag that takes keys only later', () => {
  for (const isFree of [true, false]) {
    it(isFree ? 'gives it focus' : 'takes focus from nothing else', async () => {
      const [field, game] = mountMarkup('<input><game-canvas autofocus></game-canvas>').children;
      await rendered();
      if (!isFree) field.focus();
      game.keys = 'a';
      expect(document.activeElement === (isFree ? game : field)).to.equal(true);
    });
  }
});

describe('nextKey() and the mouse', () => {
  for (const [button, name, type] of [
    ['right', 'MouseRight', 'contextmenu'],
    ['middle', 'MouseMiddle', 'mousedown'],
  ]) {
    it(`gives ${name}, and keeps it from the scene and the browser`, async () => {
      const scene = startScene(`keys="${name}"`);
      const events = [];
      addEventListener(type, (event) => events.push(event), { capture: true, once: true });
      const key = scene.game.nextKey();
      await sendMouse({ type: 'click', position: middleOf(scene.game), button });
      expect([await key, events[0].defaultPrevented]).to.deep.equal([name, true]);
      expect(readNext(scene, (input) => input.pressed(name))).to.equal(false);
      await sendMouse({ type: 'click', position: middleOf(scene.game), button });
      expect(readNext(scene, (input) => input.pressed(name))).to.equal(true);
    });
  }

  it('gives Wheel, but not for a zoom or for a turn elsewhere', async () => {
    const { game } = startScene('paused');
    const [key, heard] = [game.nextKey(), record(game, 'wheel')];
    const init = { deltaY: 3, bubbles: true, composed: true, cancelable: true };
    const isLeft = (target, ctrlKey) =>
      target.dispatchEvent(new WheelEvent('wheel', { ...init, ctrlKey }));
    expect([isLeft(document.body), isLeft(game, true), isLeft(game)]).to.eql([true, true, false]);
    expect([await key, heard.length]).to.deep.equal(['Wheel', 1]);
  });
});

describe('an action with the name of a listed key', () => {
  for (const attribute of ['keys', 'pause-keys']) {
    it(`is ignored with one warning, for ${attribute}`, () => {
      const warnings = captureWarnings();
      const scene = startScene(`${attribute}="Cut" actions="cut: x"`);
      sendKey(scene.game, 'down', 'KeyX');
      expect(warnings.length).to.equal(1);
      expect(warnings[0]).to.include('listed key Cut');
      expect(readNext(scene, (input) => input.down('cut'))).to.equal(false);
    });
  }
});

for (const [where, place] of PLACES) {
  describe(`input ${where}`, () => {
    it('has actions with the names of keys, which those keys do not press', async () => {
      const { game, pads, states, warnings } = await startPlaced(
        place,
        'actions="cut: x; a: PadB; padA: x"',
      );
      sendKey(game, 'down', 'Cut');
      sendKey(game, 'down', 'KeyA');
      pads.plug(0).held.add(PAD.A);
      expect(await states('cut a padA')).to.equal('');
      sendKey(game, 'down', 'KeyX');
      game.press('a');
      expect(await states('cut a')).to.equal('cut:down cut:pressed a:down a:pressed');
      expect(warnings).to.deep.equal([]);
    });

    it("has an on-screen stick's directions as the scene sees them", async () => {
      const { game, next } = await startPlaced(place, 'keys="PadUp"', STICKS);
      for (const [transform, expected] of [
        ['rotate(90deg)', [0, -50]],
        ['scaleX(-1)', [-50, 0]],
        ['scale(0.5)', [50, 0]],
        ['rotate(-90deg) scale(2, 0.5)', [0, 50]],
      ]) {
        game.style.transform = transform;
        sendTouch(game.firstChild, 'down');
        sendTouch(game.firstChild, 'move', 20, 0);
        const { x, y } = await next((input) => input.leftStick);
        expect(
          [x, y].map((each) => Math.round(100 * each) + 0),
          transform,
        ).to.eql(expected);
        sendTouch(game.firstChild, 'up');
      }
    });
  });
}
