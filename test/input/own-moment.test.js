import { expect } from '@open-wc/testing';
import { fakeGamepads } from '../support/gamepads.js';
import { readNext } from '../support/input.js';
import {
  captureErrors,
  mount,
  record,
  setTabHidden,
  startScene,
  typesOf,
} from '../support/page.js';

describe('what a listener writes into input', () => {
  const read = (input) => JSON.stringify([input, input.down('PadA')]);
  function scribble({ input }) {
    for (const name of ['pointer', 'wheel', 'leftStick', 'rightStick']) input[name].x = 7;
    input.pointers.push({ id: 7 });
    Object.assign(input, { down: () => true, extra: 7 });
  }

  for (const attributes of ['', 'keys="PadA Wheel" pointer']) {
    it(`reaches no later event and no other element, from <game-canvas ${attributes}>`, () => {
      fakeGamepads().plug(0).axes = [1, 0, 0, 1];
      const errors = captureErrors();
      const scene = startScene(attributes);
      const other = { clock: scene.clock, game: mount() };
      scene.clock.refresh();
      const readBoth = () => [scene, other].map((each) => readNext(each, read));
      const before = readBoth();
      for (const type of ['update', 'draw'])
        scene.game.addEventListener(type, scribble, { once: true });
      scene.clock.refresh();
      expect([readBoth(), errors]).to.deep.equal([before, []]);
    });
  }

  it('can be read back in that event', () => {
    fakeGamepads().plug(0).axes = [1, 0, 0, 0];
    const halve = (input) => {
      input.leftStick.x /= 2;
      return input.leftStick.x;
    };
    const scene = startScene('keys="PadA"');
    expect([readNext(scene, halve), readNext(scene, halve)]).to.deep.equal([0.5, 0.5]);
  });
});

describe("a pad's pause key", () => {
  const hideAndShow = () => [true, false].forEach((hidden) => setTabHidden(hidden));
  for (const [when, attributes, act] of [
    ['the tab was hidden', '', hideAndShow],
    ['the tab was hidden, with steps owed', 'fps="240" frame-skip', hideAndShow],
    ['a move in the page', '', (game) => game.parentNode.append(game)],
    ['a change of keys', '', (game) => (game.keys = 'PadA')],
  ]) {
    it(`is followed by no update, after ${when}`, () => {
      const pad = fakeGamepads().plug(0);
      const { clock, game } = startScene(`pause-keys="PadStart" ${attributes}`);
      act(game);
      clock.refresh(2);
      const events = record(game, 'pause', 'update');
      pad.held.add(9);
      clock.refresh(3);
      expect(typesOf(events)).to.deep.equal(['pause']);
    });
  }
});
