import { expect } from '@open-wc/testing';
import { readNext } from '../support/input.js';
import { expectSame, startScene } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendKey, startPlaced } from './support.js';

const ACTIONS = 'actions="left: a PadLeft; right: d PadRight; up: w PadUp; down: s PadDown"';
const axis = (input) => input.axis('left', 'right');
const vector = (input) => input.vector('left', 'right', 'up', 'down');
/** Where a stick must be to count so much, with the dead zone scaled out. */
const raw = (push) => Math.sign(push) * (0.15 + 0.85 * Math.abs(push));

describe('axis and vector', () => {
  it('are zero on an element that takes nothing', () => {
    expect(readNext(startScene(), (input) => [axis(input), vector(input)])).to.deep.equal([
      0,
      { x: 0, y: 0 },
    ]);
  });

  for (const [where, place] of PLACES) {
    it(`count a key as 1, and are no longer than 1, ${where}`, async () => {
      const { game, next } = await startPlaced(place, ACTIONS);
      sendKey(game, 'down', 'KeyA');
      expect(
        await next((input) => [input.axis('left a', 'd'), input.axis('d', ['w', 'A'])]),
      ).to.deep.equal([-1, 1]);
      sendKey(game, 'down', 'KeyS');
      const { x, y } = await next(vector);
      expectSame(x, -Math.SQRT1_2);
      expectSame(y, Math.SQRT1_2);
      sendKey(game, 'down', 'KeyD');
      expect(await next(vector)).to.deep.equal({ x: 0, y: 1 });
    });

    it(`count the left stick as far as it is pushed, ${where}`, async () => {
      const { game, pads, next } = await startPlaced(place, ACTIONS);
      const pad = pads.plug(0);
      for (const push of [0.2, -0.8]) {
        pad.axes = [raw(push), 0, 1, 0];
        expectSame(await next(axis), push);
      }
      expectSame(await next((input) => input.axis('PadLeft', 'd')), -0.8);
      expect(await next((input) => input.axis('a', 'd'))).to.equal(0);
      for (const [hold, letGo] of [
        [() => sendKey(game, 'down', 'KeyA'), () => sendKey(game, 'up', 'KeyA')],
        [() => pad.held.add(PAD.Left), () => pad.held.clear()],
        [() => game.press('left'), () => game.release()],
      ]) {
        hold();
        expect(await next(axis)).to.equal(-1);
        letGo();
        expectSame(await next(axis), -0.8);
      }
      game.actions = 'left: PadRight; right: PadLeft';
      expectSame(await next(axis), 0.8);
      pad.axes = [0.1, 0, 0, 0];
      expect(await next(axis)).to.equal(0);
    });
  }
});
