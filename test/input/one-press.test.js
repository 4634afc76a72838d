import { expect } from '@open-wc/testing';
import { rendered, startScene } from '../support/page.js';
import { inputsIn, startSimulation } from '../simulation/support.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendKey, sendTouch, startPlaced, STICKS } from './support.js';

const LISTED = 'keys="a Wheel" actions="jump: a" pointer';
const ALL = 'a jump pointer';
const each = (...states) =>
  ALL.split(' ')
    .flatMap((name) => states.map((state) => `${name}:${state}`))
    .join(' ');

function send(game, type) {
  sendKey(game, type, 'KeyA');
  sendTouch(game.canvas, type);
}

describe('a new scene', () => {
  it('gets no tap that was made for the last one', () => {
    const { clock, game } = startScene('keys="a"');
    const seen = [];
    send(game, 'down');
    send(game, 'up');
    game.pause();
    game.scene = { update: ({ input }) => seen.push([input.pressed('a'), input.released('a')]) };
    game.play();
    clock.refresh(3);
    expect(seen[0]).to.deep.equal([false, false]);
  });

  it('gets a press that is made straight after it is set', () => {
    const { game } = startScene('keys="a" paused');
    const seen = [];
    game.scene = { update: ({ input }) => seen.push(input.pressed('a')) };
    game.press('a');
    game.step();
    expect(seen).to.deep.equal([true]);
  });
});

for (const [where, place] of PLACES) {
  describe(`a press ${where}`, () => {
    for (const [what, begin] of Object.entries({
      'restart()': (game) => game.restart(),
      'a new src': (game) => (game.src += '?again'),
    })) {
      it(`does not outlast ${what}`, async () => {
        const { game, next } = await startPlaced(place, LISTED);
        game.canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: 3, composed: true }));
        send(game, 'down');
        send(game, 'up');
        game.pause();
        begin(game);
        const found = await next(
          ({ pressed, released, pointer, pointers, wheel }) => [
            [pressed('a jump Wheel'), released('a jump Wheel'), pointer.pressed],
            [pointers.length, wheel.y],
          ],
          () => game.step(),
        );
        expect(found).to.deep.equal([
          [false, false, false],
          [0, 0],
        ]);
      });
    }

    it('that is held through restart() is only down', async () => {
      const { game, states } = await startPlaced(place, LISTED);
      send(game, 'down');
      game.pause();
      game.restart();
      expect(await states(ALL, () => game.step())).to.equal(each('down'));
    });

    it('has one release, though it is let go and made again in a pause', async () => {
      const { game, states, refresh } = await startPlaced(place, LISTED);
      send(game, 'down');
      expect(await states(ALL)).to.equal(each('down', 'pressed'));
      game.pause();
      send(game, 'up');
      send(game, 'down');
      game.play();
      expect(await states(ALL, refresh)).to.equal(each('down'));
      send(game, 'up');
      expect(await states(ALL)).to.equal(each('released'));
    });

    it('has one release in a simulation too', async () => {
      const { game, playTo } = await startSimulation(`${place} keys="a b" pointer`);
      send(game, 'down');
      const log = await playTo(3);
      game.pause();
      send(game, 'up');
      send(game, 'down');
      game.play();
      log.push(...(await playTo(6)));
      send(game, 'up');
      log.push(...(await playTo(9)));
      expect(Object.entries(inputsIn(log)).filter(([, text]) => /released/.test(text))).to.eql([
        ['7', 'a:released pointer:released'],
      ]);
    });

    it('has no release once a simulation has gone back to before it', async () => {
      const { game, playTo, seekTo } = await startSimulation(`${place} keys="a b" pointer`);
      await playTo(4);
      send(game, 'down');
      await playTo(6);
      game.pause();
      await seekTo(2);
      send(game, 'up');
      game.takeOver();
      game.play();
      expect(inputsIn(await playTo(5))).to.deep.equal({});
    });

    it('is made once by a stick that trembles, real or on screen', async () => {
      const { game, pads, states } = await startPlaced(place, 'keys="PadRight"', STICKS);
      const [pad, stick] = [pads.plug(0), game.firstChild];
      sendTouch(stick, 'down');
      for (const push of [(x) => (pad.axes[0] = x), (x) => sendTouch(stick, 'move', 40 * x)]) {
        const seen = [];
        for (const x of [0.45, 0.55, 0.45, 0.55, 0.3]) {
          push(x);
          seen.push((await states('PadRight')).replaceAll('PadRight:', ''));
        }
        expect(seen).to.deep.equal(['', 'down pressed', 'down', 'down', 'released']);
      }
    });

    it('on a pad goes to the game with focus', async () => {
      const attributes = 'keys="PadA" pause-keys="PadStart"';
      const { game, pads, mount, next, states } = await startPlaced(place, attributes);
      const [pad, other] = [pads.plug(0), mount(attributes)];
      other.focus();
      pad.held.add(PAD.Start).add(PAD.A);
      pad.axes[0] = 1;
      await rendered();
      expect(await next((input) => [input.down('PadA'), input.leftStick.x])).to.eql([false, 0]);
      game.focus();
      expect(await states('PadA')).to.equal('PadA:down');
      expect([game.paused, other.paused]).to.deep.equal([false, true]);
    });
  });
}
