import { expect } from '@open-wc/testing';
import { startSimulation } from '../simulation/support.js';
import { fakeGamepads } from '../support/gamepads.js';
import { rendered } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendTouch, STICKS } from './support.js';

function logInput(probe) {
  probe.seen = [];
  probe.on.update = ({ frame, input }) =>
    (probe.seen[frame] = [
      ['down', 'pressed', 'released'].filter((what) => input[what]('jump')).join(' '),
      input.axis('left', 'right'),
      input.pads[1].connected,
      input.pads[1].rightStick.y,
      input.pointer.x,
    ]);
}

for (const [where, place] of PLACES) {
  describe(`a simulation's record ${where}`, () => {
    it('replays actions, pads, sticks, axes and presses, whatever is bound by then', async () => {
      const { game, view, key, ask, refresh, seekTo, settle } = await startSimulation(
        `${place} keys="b" actions="jump: a Pad2A; left: PadLeft; right: PadRight"`,
      );
      game.innerHTML = STICKS;
      const pads = fakeGamepads(view);
      // Frame 1 has been played already.
      const takeSeen = () => ask((probe) => probe.seen.splice(0).slice(2));
      await ask(logInput);
      let pad;
      for (const act of [
        () => key('down', 'a'),
        () => key('up', 'a'),
        () => (sendTouch(game.firstChild, 'down'), sendTouch(game.firstChild, 'move', 10)),
        () => sendTouch(game.firstChild, 'move', -30),
        () => (pads.plug(0), (pad = pads.plug(1)), (pad.axes = [0, 0, 0, 1])),
        () => pad.held.add(PAD.A),
        () => (pad.unplug(), sendTouch(game.firstChild, 'up'), game.press({ x: 7, y: 0 })),
      ]) {
        act();
        await rendered();
        await refresh();
      }
      game.pause();
      key('down', 'a');
      game.step();
      await settle();
      const played = [
        ['down pressed', 0, false, 0, 0],
        ['released', 0, false, 0, 0],
        ['', 0.25, false, 0, 0],
        ['', -0.75, false, 0, 0],
        ['', -0.75, true, 1, 0],
        ['down pressed', -0.75, true, 1, 0],
        ['released', 0, false, 0, 7],
        ['down pressed', 0, false, 0, 7],
      ];
      expect(await takeSeen()).to.deep.equal(played);
      key('up', 'a');
      game.release();
      game.actions = 'jump: b; left: a; right: c';
      await seekTo(0);
      await seekTo(1 + played.length);
      expect(await takeSeen()).to.deep.equal(played);

      await seekTo(4);
      game.press('jump');
      game.step();
      await settle();
      // The release is that of the key which was let go while paused.
      expect((await takeSeen())[3].slice(0, 2), 'a press takes over').to.deep.equal([
        'down pressed released',
        0,
      ]);
    });
  });
}
