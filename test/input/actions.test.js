import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { fakeGamepads } from '../support/gamepads.js';
import { watchKey, watchTakenKeys } from '../support/input.js';
import { captureWarnings, mount, startScene } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendKey, sendTouch, startPlaced } from './support.js';

describe('the text of actions', () => {
  const BOTH = { left: ['KeyA', 'ArrowLeft'], jump: ['Space'] };
  for (const text of [
    'left: a ArrowLeft; jump: Space',
    'left:A,arrowleft;jump:space;',
    ' ; left : a, ArrowLeft ;; jump : Space ',
    '\n  left: a ArrowLeft\n  jump: Space\n',
    'left: a\n    ArrowLeft;\r\n\r\n  jump:\n    Space',
    'left: a; jump: Space; LEFT: ArrowLeft KeyA',
  ]) {
    it(`is read from ${JSON.stringify(text)}`, () => {
      const [warnings, game] = [captureWarnings(), mount()];
      game.setAttribute('actions', text);
      expect([game.actions, game.keys, warnings]).to.deep.equal([BOTH, [], []]);
    });
  }

  for (const [entry, named] of [
    ['Space: b', 'Space'],
    ['x: x', '"x"'],
    ['esc: Escape', 'esc'],
    ['move left: b', 'move left'],
    ['fire!: b', 'fire!'],
    ['fire b', 'fire b'],
    ['up: w, down: s', 'semicolons'],
    ['jump: Spacebar', 'Spacebar'],
    ['jump: Tab', 'Tab'],
  ]) {
    it(`gives one warning for "${entry}", and keeps the rest`, () => {
      const warnings = captureWarnings();
      const { game } = startScene(`actions="${entry}; jump: Space"`);
      game.keys = 'a';
      expect([game.actions, warnings.length]).to.deep.equal([{ jump: ['Space'] }, 1]);
      expect(warnings[0]).to.include(named);
    });
  }

  it('is written by the property, from text or an object, and comes back frozen', () => {
    const game = mount('keys="b"');
    for (const value of [
      'left: a ArrowLeft; jump: Space',
      { left: 'a ArrowLeft', jump: ['Space'] },
      BOTH,
    ]) {
      game.actions = value;
      expect([game.actions, game.cloneNode().actions, game.keys]).to.deep.equal([
        BOTH,
        BOTH,
        ['KeyB'],
      ]);
    }
    expect([game.actions, game.actions.left].every(Object.isFrozen)).to.equal(true);
    game.actions = { ...game.actions, jump: [] };
    expect(game.actions).to.deep.equal({ ...BOTH, jump: [] });
    game.actions = null;
    expect([game.actions, game.hasAttribute('actions')]).to.deep.equal([{}, false]);
  });

  it("gets no further entry from an object's punctuation", () => {
    const [warnings, game] = [captureWarnings(), mount()];
    game.actions = { 'up; down': 'w', jump: 'Space ;' };
    expect([game.actions, warnings.length]).to.deep.equal([{ jump: ['Space'] }, 2]);
  });

  for (const name of 'paddle mouse-look control __proto__ constructor Primary P1_up über कूद'.split(
    ' ',
  )) {
    it(`may name an action ${name}`, () => {
      const [warnings, pads] = [captureWarnings(), fakeGamepads()];
      const { clock, game, updates } = startScene(`actions="${name}: a"`);
      const states = watchKey(game, name.toUpperCase());
      game.actions = { ...game.actions };
      game.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA', ctrlKey: true }));
      clock.refresh();
      sendKey(game, 'down', 'KeyA');
      clock.refresh();
      expect([Object.keys(game.actions), states]).to.deep.equal([[name], ['', 'down pressed']]);
      expect([updates[1].input.pointer.down, pads.polls, warnings]).to.deep.equal([false, 0, []]);
    });
  }
});

describe('actions alone', () => {
  it('make the element focusable, and take their keys and no others', async () => {
    const { clock, game } = startScene('actions="jump: ArrowUp"');
    const [states, taken] = [watchKey(game, 'jump'), watchTakenKeys()];
    game.focus();
    for (const press of ['ArrowUp', 'ArrowLeft']) await sendKeys({ press });
    clock.refresh();
    expect([states, taken]).to.deep.equal([['pressed released'], ['ArrowUp']]);
  });

  it('need no key for data-press to hold them', () => {
    const { clock, game } = startScene('actions="jump:"', '<b slot="overlay" data-press="jump">J');
    const states = watchKey(game, 'jump');
    sendTouch(game.firstChild, 'down');
    clock.refresh();
    expect(states).to.deep.equal(['down pressed']);
  });
});

for (const [where, place] of PLACES) {
  describe(`an action ${where}`, () => {
    it('is pressed with each of its keys, and released with the last', async () => {
      const { game, pads, states } = await startPlaced(place, 'actions="jump: a PadA"');
      const pad = pads.plug(0);
      sendKey(game, 'down', 'KeyA');
      expect(await states('jump a')).to.equal('jump:down jump:pressed a:down a:pressed');
      pad.held.add(PAD.A);
      expect(await states('jump')).to.equal('jump:down jump:pressed');
      sendKey(game, 'up', 'KeyA');
      expect(await states('jump a')).to.equal('jump:down a:released');
      pad.unplug();
      expect(await states('jump')).to.equal('jump:released');
    });

    it('is held alone by data-press and press()', async () => {
      const { game, states } = await startPlaced(
        place,
        'actions="jump: a; fire: a"',
        '<b slot="overlay" data-press="Jump">J</b>',
      );
      sendTouch(game.firstChild, 'down');
      expect(await states('jump fire a')).to.equal('jump:down jump:pressed');
      sendTouch(game.firstChild, 'up');
      game.press('fire');
      expect(await states('jump fire a')).to.equal('jump:released fire:down fire:pressed');
    });

    it('follows a change of its keys while one is held', async () => {
      const { game, states } = await startPlaced(place, 'actions="jump: a; fire: b"');
      sendKey(game, 'down', 'KeyA');
      await states('jump');
      for (const [actions, expected] of [
        ['jump: a c; fire: b', 'jump:down a:down'],
        ['jump: b; fire: a', 'jump:released fire:down a:down'],
        ['jump: b', 'fire:released a:released'],
      ]) {
        game.actions = actions;
        expect(await states('jump fire a'), actions).to.equal(expected);
      }
    });

    it('is tapped by the wheel, and never by a pause key', async () => {
      const { game, next, states } = await startPlaced(
        place,
        'actions="zoom: Wheel p" pause-keys="p"',
      );
      const init = { deltaY: 3, bubbles: true, composed: true, cancelable: true };
      expect(game.dispatchEvent(new WheelEvent('wheel', init))).to.equal(false);
      expect(
        await next((input) => [input.pressed('zoom'), input.down('zoom'), input.wheel.y]),
      ).to.deep.equal([true, false, 3]);
      sendKey(game, 'down', 'KeyP');
      expect([game.paused, await states('zoom', () => game.step())]).to.deep.equal([true, '']);
    });
  });
}
