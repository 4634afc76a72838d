import { expect } from '@open-wc/testing';
import {
  clickAt,
  devtools,
  itInChromium,
  itOutsideWebKit,
  middleOf,
  placeIn,
} from '../support/driver.js';
import { holdKey, holdMouse, readNext, watchKey, watchPrevented } from '../support/input.js';
import { rendered, startScene, until } from '../support/page.js';

const itWithButtons = (title, test) => itOutsideWebKit('release the other buttons', title, test);

describe('the other mouse buttons', () => {
  for (const [name, button, type] of [
    ['MouseRight', 'right', 'contextmenu'],
    ['MouseMiddle', 'middle', 'mousedown'],
  ]) {
    itWithButtons(
      `take ${name} over the picture, but not over the overlay or while paused`,
      async () => {
        const { clock, game } = startScene(
          `keys="${name}"`,
          '<p slot="overlay" style="width: 50px">Score</p>',
        );
        const [states, prevented] = [watchKey(game, name), watchPrevented(type)];
        const click = async (place) => (await holdMouse(place, button))();
        const release = await holdMouse(middleOf(game), button);
        clock.refresh();
        await release();
        clock.refresh();
        await click(middleOf(game.firstChild));
        game.pause();
        await click(middleOf(game));
        game.play();
        clock.refresh();
        expect([states, prevented]).to.deep.equal([
          ['down pressed', 'released', ''],
          [true, false, false],
        ]);
      },
    );
  }

  itWithButtons('let each click of the main one count while they are held', async () => {
    const scene = startScene('pointer keys="MouseRight"');
    await holdMouse(middleOf(scene.game), 'right');
    const seen = [];
    for (let click = 0; click < 3; click += 1) {
      await (
        await holdMouse(middleOf(scene.game))
      )();
      await rendered();
      seen.push(
        readNext(scene, ({ pointer, down }) => [
          pointer.pressed,
          pointer.released,
          down('MouseRight'),
        ]),
      );
    }
    expect(seen).to.deep.equal(Array(3).fill([true, true, true]));
  });
});

describe('the wheel', () => {
  const turn = (game, options) =>
    !game.canvas.dispatchEvent(
      new WheelEvent('wheel', { bubbles: true, composed: true, cancelable: true, ...options }),
    );

  it('adds up in CSS pixels for exactly one update', () => {
    const { clock, game } = startScene('keys="Wheel" frame-skip');
    const seen = [];
    game.onupdate = game.ondraw = ({ input }) => seen.push([input.wheel.x, input.wheel.y]);
    for (const options of [
      { deltaX: 5, deltaY: 10 },
      { deltaY: 2, deltaMode: 1 },
      { deltaY: -1, deltaMode: 2 },
    ])
      turn(game, options);
    clock.refresh(1, 30);
    expect(seen).to.deep.equal([
      [5, -108],
      [0, 0],
      [0, 0],
    ]);
  });

  it('is left to the page with Ctrl, while paused, and unlisted', () => {
    const scene = startScene('keys="Wheel"');
    const { game } = scene;
    const taken = [
      turn(game, { deltaY: 1, ctrlKey: true }),
      turn(Object.assign(game, { paused: true }), { deltaY: 1 }),
    ];
    taken.push(turn(Object.assign(game, { paused: false, keys: 'a' }), { deltaY: 1 }));
    expect([taken, readNext(scene, ({ wheel }) => wheel.y)]).to.deep.equal([
      [false, false, false],
      0,
    ]);
  });

  itInChromium('turn the wheel', 'does not scroll the page', async () => {
    const scene = startScene('keys="Wheel" style="margin-bottom: 3000px"');
    await rendered();
    const [x, y] = middleOf(scene.game);
    await devtools('Input.dispatchMouseEvent', {
      type: 'mouseWheel',
      x,
      y,
      deltaX: 0,
      deltaY: 120,
    });
    await until(() => readNext(scene, ({ wheel }) => wheel.y) === 120);
    await rendered();
    expect(scrollY).to.equal(0);
  });
});

describe('a release that is never sent', () => {
  for (const isPrevented of [false, true]) {
    it(`is ${isPrevented ? 'not ' : ''}made up when a menu ${isPrevented ? 'is prevented' : 'opens'}`, async () => {
      const scene = startScene('keys="w" pointer');
      await holdMouse(middleOf(scene.game));
      await holdKey('w');
      scene.game.oncontextmenu = () => !isPrevented;
      scene.game.dispatchEvent(new MouseEvent('contextmenu', { bubbles: true, cancelable: true }));
      expect(readNext(scene, (input) => [input.down('w'), input.pointer.down])).to.deep.equal([
        isPrevented,
        isPrevented,
      ]);
    });
  }

  itInChromium(
    'lose a keyup',
    "is made up from another key's flags, as for two Shifts on Windows",
    async () => {
      const scene = startScene('keys="ShiftLeft ShiftRight"');
      scene.game.focus();
      const send = (type, code, modifiers) =>
        devtools('Input.dispatchKeyEvent', { type, code, key: 'Shift', modifiers });
      const held = () => readNext(scene, (input) => scene.game.keys.filter(input.down));
      await send('rawKeyDown', 'ShiftLeft', 8);
      await send('rawKeyDown', 'ShiftRight', 8);
      expect(held()).to.have.length(2);
      await send('keyUp', 'ShiftRight', 0);
      expect(held()).to.deep.equal([]);
    },
  );

  itInChromium('lose a release', "is made up from a move's buttons", async () => {
    const scene = startScene('pointer keys="MouseMiddle"');
    const [x, y] = middleOf(scene.game);
    const send = (type, button, buttons) =>
      devtools('Input.dispatchMouseEvent', { type, x: x + buttons, y, button, buttons });
    const held = () => readNext(scene, (input) => [input.pointer.down, input.down('MouseMiddle')]);
    await send('mousePressed', 'left', 1);
    await send('mousePressed', 'middle', 5);
    expect(held()).to.deep.equal([true, true]);
    await send('mouseMoved', 'none', 0);
    await rendered();
    expect(held()).to.deep.equal([false, false]);
    await clickAt(placeIn(scene.game, 1, 1));
  });
});
