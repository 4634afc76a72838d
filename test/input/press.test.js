import { expect } from '@open-wc/testing';
import { watchKey } from '../support/input.js';
import { captureWarnings, rendered, setTabHidden, startScene, until } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { PAD, sendKey, sendTouch, startPlaced } from './support.js';

for (const [where, place] of PLACES) {
  describe(`press() and release() ${where}`, () => {
    it('act as a key does, even paused, and press anew what they hold', async () => {
      const { game, states } = await startPlaced(place, 'keys="b" actions="jump: a" paused');
      const step = () => states('jump b', () => game.step());
      game.press(['A', 'b']);
      expect(await step()).to.equal('jump:down jump:pressed b:down b:pressed');
      game.press('b');
      expect(await step()).to.equal('jump:down b:down b:pressed');
      game.release('a');
      expect(await step()).to.equal('jump:released b:down');
      game.press('jump');
      game.release();
      expect(await step()).to.equal('jump:pressed jump:released b:released');
    });

    it('put the primary pointer down, move it and lift it', async () => {
      const { game, next } = await startPlaced(place, '');
      const read = ({ pointer: { x, y, down, pressed, released }, pointers }) =>
        [x, y, down, pressed, released, pointers.length].join(' ');
      game.press({ x: 10, y: 20 });
      expect(await next(read)).to.equal('10 20 true true false 1');
      game.press({ x: 30, y: 0 });
      expect(await next(read)).to.equal('30 0 true false false 1');
      game.release();
      expect(await next(read)).to.equal('30 0 false false true 1');
    });
  });

  describe(`step() ${where}`, () => {
    it('sees the press of what went down meanwhile and is still down, once', async () => {
      const { game, pads, refresh, states } = await startPlaced(
        place,
        'keys="b PadA" actions="jump: a" pointer paused',
      );
      const step = () => states('jump b PadA pointer', () => game.step());
      for (const code of ['KeyA', 'KeyB']) sendKey(game, 'down', code);
      sendKey(game, 'up', 'KeyB');
      sendTouch(game, 'down');
      pads.plug(0).held.add(PAD.A);
      await refresh();
      expect(await step()).to.equal(
        'jump:down jump:pressed PadA:down PadA:pressed pointer:down pointer:pressed',
      );
      expect(await step()).to.equal('jump:down PadA:down pointer:down');
    });

    it('sees no press that an update has already seen down', async () => {
      const { game, refresh, states } = await startPlaced(place, 'keys="a" paused');
      sendKey(game, 'down', 'KeyA');
      game.play();
      expect(await states('a', () => refresh(2))).to.equal('a:down');
      game.pause();
      expect(await states('a', () => game.step())).to.equal('a:down');
    });
  });
}

describe('press()', () => {
  it('works on an element that was never in a page, and follows its attributes', () => {
    const game = Object.assign(document.createElement('game-canvas'), { actions: 'jump: a' });
    const states = watchKey(game, 'jump');
    game.press('a');
    game.step();
    game.actions = 'jump: b';
    game.step();
    game.press('b');
    game.step();
    expect(states).to.deep.equal(['down pressed', 'released', 'down pressed']);
  });

  it('gives one warning for each name that is not listed, and for a bad point', () => {
    const warnings = captureWarnings();
    const { clock, game } = startScene('keys="a"');
    const states = watchKey(game, 'a');
    for (const what of ['Jump a', 'jump', { x: 1 }, { x: NaN, y: 1 }]) game.press(what);
    game.release('jump');
    clock.refresh();
    expect([states, warnings.length]).to.deep.equal([['down pressed'], 2]);
    expect(warnings[0]).to.include('press("Jump")');
    expect(warnings[1]).to.include('{ x, y }');
  });

  it('pauses and plays by a pause key', () => {
    const { game } = startScene('pause-keys="p"');
    expect([1, 2].map(() => (game.press('p'), game.paused))).to.deep.equal([true, false]);
  });

  it("holds through a loss of focus, and release() leaves the keyboard's keys down", () => {
    const { clock, game, updates } = startScene('keys="a" pointer');
    const states = watchKey(game, 'a');
    game.focus();
    game.press('a');
    game.press({ x: 1, y: 1 });
    game.blur();
    dispatchEvent(new Event('blur'));
    for (const hidden of [true, false]) setTabHidden(hidden);
    game.step();
    expect(updates[0].input.pointer.down).to.equal(true);
    sendKey(game, 'down', 'KeyA');
    game.release();
    clock.refresh(3);
    expect([states[0], states.at(-1)]).to.deep.equal(['down pressed', 'down']);
  });

  it('is released by removal', async () => {
    const { game, updates } = startScene('keys="a"');
    const states = watchKey(game, 'a');
    game.press('a');
    game.press({ x: 1, y: 1 });
    game.step();
    game.remove();
    await rendered();
    game.step();
    expect([states, updates[1].input.pointer.down]).to.deep.equal([
      ['down pressed', 'released'],
      false,
    ]);
  });

  it('is released by a move to a worker, whose stand-in has no such methods', async () => {
    const { game, workers, ask, refresh, states } = await startPlaced('', 'actions="jump: a"');
    game.press('a');
    game.worker = true;
    await until(() => workers.length > 0);
    await refresh(2);
    expect(await states('jump')).to.equal('');
    game.press('a');
    expect(await states('jump')).to.equal('jump:down jump:pressed');
    expect(
      await ask((probe) => ['press', 'release', 'nextKey'].filter((name) => name in probe.game)),
    ).to.deep.equal([]);
  });
});
