import { expect } from '@open-wc/testing';
import { fakeGamepads } from '../support/gamepads.js';
import { readNext, watchKey } from '../support/input.js';
import { captureErrors, rendered, setTabHidden, startScene } from '../support/page.js';
import { expectClose } from '../support/picture.js';

const NAMES =
  'PadA PadB PadX PadY PadLB PadRB PadLT PadRT PadBack PadStart PadLS PadRS PadUp PadDown PadLeft PadRight'.split(
    ' ',
  );

function startGame(attributes = `keys="${NAMES}"`) {
  const pads = fakeGamepads();
  const scene = startScene(attributes);
  return {
    ...scene,
    pads,
    pad: pads.plug(2),
    downNames: () => readNext(scene, (input) => NAMES.filter(input.down)),
  };
}

describe('a gamepad', () => {
  it('has buttons 0 to 15 by name, in any slot, without focus', () => {
    const { pad, downNames } = startGame();
    const found = NAMES.map((_, index) => {
      pad.held = new Set([index, 16]);
      return downNames().join();
    });
    expect(found).to.deep.equal(NAMES);
  });

  it('shows a tap between slow updates to one of them', () => {
    const { clock, game, pad } = startGame('keys="PadA" fps="10" frame-skip');
    const states = watchKey(game, 'PadA');
    pad.held.add(0);
    clock.refresh();
    pad.held.clear();
    clock.refresh(11);
    expect(states).to.deep.equal(['pressed released', '']);
  });

  it('stays down while any pad holds it, and is released by unplugging', () => {
    const { clock, game, pads, pad } = startGame();
    const [other, states] = [pads.plug(0), watchKey(game, 'PadA')];
    for (const act of [
      () => pad.held.add(0),
      () => other.held.add(0),
      () => pad.held.clear(),
      other.unplug,
    ]) {
      act();
      clock.refresh();
    }
    expect(states).to.deep.equal(['down pressed', 'down pressed', 'down', 'released']);
  });

  it('counts the left stick as the directions, over half way', () => {
    const { pad, downNames } = startGame();
    const found = [
      [0.5, -0.5, 1, 1],
      [0.51, -0.51],
      [-1, 0.6],
    ].map((axes) => Object.assign(pad, { axes }) && downNames());
    expect(found).to.deep.equal([[], ['PadUp', 'PadRight'], ['PadDown', 'PadLeft']]);
  });

  it('has sticks with a round dead zone that is scaled out', () => {
    const scene = startGame();
    for (const [axes, expected] of [
      [
        [0.1, 0.1, 0, 0.15],
        [0, 0, 0, 0],
      ],
      [
        [0.575, 0, 0, -1],
        [0.5, 0, 0, -1],
      ],
      [
        [1, 1, 0.345, 0.46],
        [Math.SQRT1_2, Math.SQRT1_2, 0.3, 0.4],
      ],
    ]) {
      scene.pad.axes = axes;
      expectClose(
        readNext(scene, ({ leftStick, rightStick }) =>
          [leftStick, rightStick].flatMap(({ x, y }) => [x, y]),
        ),
        expected,
        1e-9,
      );
    }
  });

  it('is silent with a mapping that is not standard, and where the page may not use it', () => {
    const errors = captureErrors();
    const { pads, pad, downNames } = startGame();
    Object.assign(pads.plug(0, ''), { axes: [-1, -1] }).held.add(1);
    pad.held.add(0);
    expect(downNames()).to.deep.equal(['PadA']);
    pads.isForbidden = true;
    expect([downNames(), errors]).to.deep.equal([[], []]);
  });

  for (const attributes of ['', 'keys="Space" pointer', 'keys="PadA" lazy hidden']) {
    it(`is not polled for <game-canvas ${attributes}>`, async () => {
      const { clock, game, pads } = startGame(attributes);
      await rendered();
      clock.refresh(3);
      expect([pads.polls, clock.pendingFrames]).to.deep.equal([0, Number(game.running)]);
    });
  }

  it('gives no press for a button that went down in a hidden tab, and stops with its element', () => {
    const { clock, game, pad } = startGame();
    const states = watchKey(game, 'PadA');
    setTabHidden(true);
    pad.held.add(0);
    setTabHidden(false);
    clock.refresh();
    game.remove();
    expect([states, clock.pendingFrames]).to.deep.equal([['down'], 0]);
  });

  it('pauses and plays a lazy scene at rest, once for each press', async () => {
    const { clock, game, pad } = startGame('lazy pause-keys="PadStart"');
    await rendered();
    const states = [true, false, true].map((isDown) => {
      pad.held = new Set(isDown ? [9] : []);
      clock.refresh(3);
      return game.paused;
    });
    expect(states).to.deep.equal([true, true, false]);
  });
});
