import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { itOutsideWebKit, middleOf, putFinger, swipe } from '../support/driver.js';
import { holdMouse, readNext } from '../support/input.js';
import {
  afterTest,
  captureWarnings,
  mountMarkup,
  rendered,
  setTabHidden,
  startScene,
} from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { sendTouch, startPlaced, STICKS } from './support.js';

const pushes = ({ leftStick, rightStick }) =>
  [leftStick, rightStick].flatMap(({ x, y }) => [x, y]).join(' ');
const thumbOf = (stick) =>
  ['x', 'y'].map((axis) => stick.style.getPropertyValue(`--stick-${axis}`));

function startGame(attributes = 'keys="PadLeft PadRight" pointer') {
  const scene = startScene(attributes, STICKS);
  const read = async (reader = pushes) => {
    await rendered();
    return readNext(scene, reader);
  };
  return { ...scene, read, sticks: [...scene.game.children] };
}

describe('an on-screen stick', () => {
  it('is centred where the mouse goes down, and followed outside, without focus or the pointer', async () => {
    const { sticks, read } = startGame();
    const [x, y] = middleOf(sticks[0]).map((each) => each + 20);
    const release = await holdMouse([x, y]);
    expect([await read(), thumbOf(sticks[0])]).to.deep.equal(['0 0 0 0', ['0', '0']]);
    await sendMouse({ type: 'move', position: [x - 20, y + 4] });
    expect([await read(), thumbOf(sticks[0])]).to.deep.equal(['-0.5 0.1 0 0', ['-0.5', '0.1']]);
    await sendMouse({ type: 'move', position: [x + 400, y + 300] });
    expect(await read()).to.equal('0.8 0.6 0 0');
    expect(await read((input) => input.pointer.down)).to.equal(false);
    await release();
    expect([await read(), thumbOf(sticks[0])]).to.deep.equal(['0 0 0 0', ['', '']]);
    expect([document.activeElement === document.body, String(getSelection())]).to.deep.equal([
      true,
      '',
    ]);
  });

  it('follows the mouse out of its iframe', async () => {
    const { game, next } = await startPlaced('', 'keys="PadRight"', STICKS);
    const [x, y] = middleOf(game.firstChild);
    const { top } = game.ownerDocument.defaultView.frameElement.getBoundingClientRect();
    const release = await holdMouse([x, y + top]);
    await sendMouse({ type: 'move', position: [760, y + top] });
    await rendered();
    expect(await next(pushes)).to.equal('1 0 0 0');
    await release();
    expect(await next(pushes)).to.equal('0 0 0 0');
  });

  itOutsideWebKit('touch', 'takes a finger on each side', async () => {
    const { sticks, read } = startGame();
    const [[leftX, y], [rightX]] = sticks.map(middleOf);
    const [left, right] = [await putFinger([leftX, y]), await putFinger([rightX, y])];
    await left.move([leftX + 30, y]);
    await right.move([rightX, y + 200]);
    const found = [await read()];
    await left.lift();
    found.push(await read());
    await right.lift();
    expect([...found, await read()]).to.deep.equal(['0.75 0 0 1', '0 0 0 1', '0 0 0 0']);
  });

  itOutsideWebKit('touch', 'scrolls nothing', async () => {
    const { sticks } = startGame('keys="PadUp"');
    mountMarkup('<div style="height: 3000px"></div>');
    afterTest(() => scrollTo(0, 0));
    await rendered();
    await swipe(middleOf(sticks[0]), [0, -50]);
    await rendered();
    expect(scrollY).to.equal(0);
  });

  for (const [where, place] of PLACES) {
    it(`feeds the first pad's stick and directions, but not connected, ${where}`, async () => {
      const { game, next, states } = await startPlaced(
        place,
        'actions="left: PadLeft; right: Pad1Right; other: Pad2Right"',
        STICKS,
      );
      sendTouch(game.firstChild, 'down');
      sendTouch(game.firstChild, 'move', 10);
      expect(
        await next((input) => [input.axis('left', 'right'), input.down('right'), input.pads[0]]),
      ).to.deep.equal([
        0.25,
        false,
        { connected: false, leftStick: { x: 0.25, y: 0 }, rightStick: { x: 0, y: 0 } },
      ]);
      sendTouch(game.firstChild, 'move', 30);
      expect(await states('right other')).to.equal('right:down right:pressed');
      sendTouch(game.firstChild, 'move', -30);
      expect(await states('left right')).to.equal('left:down left:pressed right:released');
    });
  }

  for (const [cause, upset] of Object.entries({
    'its pointer is cancelled': (game) => sendTouch(game.firstChild, 'cancel'),
    'the window loses focus': () => dispatchEvent(new Event('blur')),
    'the tab is hidden': () => [true, false].forEach((hidden) => setTabHidden(hidden)),
    'no pad is listed any more': (game) => (game.keys = 'a'),
    'the element is removed': async (game) => {
      const home = game.parentNode;
      game.remove();
      await rendered();
      home.append(game);
    },
  })) {
    it(`is released when ${cause}`, async () => {
      const { clock, game, sticks, read } = startGame();
      sendTouch(sticks[0], 'down');
      sendTouch(sticks[0], 'move', 40);
      expect(await read()).to.equal('1 0 0 0');
      await upset(game);
      clock.refresh();
      expect([
        await read((input) => [pushes(input), input.down('PadRight')]),
        thumbOf(sticks[0]),
      ]).to.deep.equal([
        ['0 0 0 0', false],
        ['', ''],
      ]);
    });
  }

  it('stays with its first finger, also through rebinding', async () => {
    const { game, sticks, read } = startGame();
    sendTouch(sticks[0], 'down');
    sendTouch(sticks[0], 'move', 40);
    for (const type of ['down', 'move', 'up']) sendTouch(sticks[0], type, 0, 30, 6);
    game.actions = 'go: PadRight';
    expect(await read((input) => [pushes(input), input.down('go')])).to.deep.equal([
      '1 0 0 0',
      true,
    ]);
  });

  for (const [attributes, side, named] of [
    ['', 'left', "no pad's name"],
    ['keys="a"', 'left', "no pad's name"],
    ['keys="PadUp"', 'middle', 'left or right'],
  ]) {
    it(`gives one warning as "${side}" with ${attributes || 'no keys'}`, async () => {
      const warnings = captureWarnings();
      const { sticks, read } = startGame(attributes);
      sticks[0].dataset.stick = side;
      for (const type of ['down', 'up', 'down']) sendTouch(sticks[0], type);
      sendTouch(sticks[0], 'move', 40);
      expect([await read(), warnings.map((text) => text.includes(named))]).to.deep.equal([
        '0 0 0 0',
        [true],
      ]);
    });
  }
});
