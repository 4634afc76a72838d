import { expect } from '@open-wc/testing';
import { manualClock, mount, until } from '../support/page.js';
import { nextTask } from '../support/scenes.js';
import { PLACES } from '../worker/support.js';
import { filmOf, inkOf, inputsIn, only, plainRun, startSimulation, sumAt } from './support.js';

const PLAYED = { 4: 'a:down a:pressed', 5: 'a:down', 6: 'a:down', 7: 'a:released' };

for (const [place, where] of PLACES) {
  const start = (attributes = '') => startSimulation(`${where} keys="a b" ${attributes}`);

  /** A game of ten frames, with the input of `PLAYED`. */
  async function startPlayed(attributes) {
    const started = await start(attributes);
    const { playTo, key } = started;
    await playTo(3);
    key('down', 'a');
    const log = await playTo(6);
    key('up', 'a');
    expect(inputsIn([...log, ...(await playTo(10))])).to.deep.equal(PLAYED);
    return started;
  }

  describe(`a simulation's input ${place}`, () => {
    it('is replayed by seeking, playing, stepping and exporting', async () => {
      const { game, seekTo, playTo, settle } = await startPlayed();
      expect(inputsIn(await seekTo(9))).to.deep.equal(PLAYED);
      await seekTo(0);
      expect(inputsIn(await playTo(10))).to.deep.equal(PLAYED);
      game.pause();
      await seekTo(0);
      for (let count = 0; count < 10; count += 1) game.step();
      expect(inputsIn(await settle())).to.deep.equal(PLAYED);
      expect(await filmOf(game, { from: 0, count: 13 })).to.deep.equal(
        plainRun(12, { inputs: PLAYED }).map((sum, frame) => inkOf([sum], frame)),
      );
    });

    it('repeats in the same updates', async () => {
      const { key, playTo, seekTo } = await start();
      const repeats = (log) =>
        only('update', log).flatMap(({ repeated, frame }) => (repeated ? frame : []));
      await playTo(3);
      key('down', 'a');
      expect(repeats(await playTo(26))).to.deep.equal([4, 19, 22, 25]);
      key('up', 'a');
      await seekTo(0);
      expect(repeats(await seekTo(40))).to.deep.equal([4, 19, 22, 25]);
    });

    it('is taken over by a new press, which releases what the record held', async () => {
      const { key, playTo, seekTo } = await startPlayed();
      await seekTo(4);
      key('down', 'b');
      const taken = { 5: 'b:down b:pressed a:released', 6: 'b:down' };
      expect(inputsIn(await playTo(6))).to.deep.equal(taken);
      await seekTo(0);
      expect(inputsIn(await seekTo(12))).to.deep.equal({ 4: PLAYED[4], ...taken, 7: 'b:released' });
    });

    it('is taken over by a press that was made during the seek', async () => {
      const { game, key, playTo, settle } = await startPlayed();
      game.time = 1 / 60;
      key('down', 'b');
      expect(inputsIn(await settle())).to.deep.equal({});
      expect(inputsIn(await playTo(2))).to.deep.equal({ 2: 'b:down b:pressed' });
    });

    it('is not taken over by a key that was already held, which counts past the end', async () => {
      const { key, playTo, seekTo } = await startPlayed();
      key('down', 'b');
      await playTo(11);
      await seekTo(0);
      expect(inputsIn(await playTo(12))).to.deep.equal({
        ...PLAYED,
        11: 'b:down b:pressed',
        12: 'b:down',
      });
    });

    it('is none in an export past the end, whatever the player holds', async () => {
      const { game, key, playTo, settle } = await start();
      key('down', 'a');
      await playTo(3);
      await filmOf(game, { count: 3 });
      expect(inputsIn(await settle())).to.deep.equal({ 4: 'a:released' });
    });

    for (const [cause, drop] of [
      ['restart()', ({ game }) => game.restart()],
      ['a new seed', ({ game }) => (game.seed = 3)],
      ['wrapping round', ({ refresh }) => refresh(25)],
    ]) {
      it(`is dropped by ${cause}`, async () => {
        const started = await startPlayed('duration="0.5" loop');
        await drop(started);
        await started.seekTo(0);
        const log = await started.seekTo(10);
        expect(log.at(-1).sum).to.equal(sumAt(10, { seed: String(started.game.seed) }));
      });
    }

    it("is the last update's in draw, but live on screen at rest", async () => {
      const { game, seekTo, playTo, refresh, settle, key } = await startPlayed();
      await seekTo(0);
      expect((await playTo(4)).at(-1)).to.include({ type: 'draw', input: 'a:down' });
      game.pause();
      key('down', 'b');
      expect((await refresh()).at(-1)).to.include({ type: 'draw', input: 'b:down' });
      await game.toBlob();
      expect((await settle())[0]).to.include({ type: 'draw', input: 'a:down' });
    });

    it('has the pointer too, which is released at the end and keeps its place', async () => {
      const { game, view, ask, playTo, seekTo } = await start('pointer');
      await playTo(2);
      const { left, top, width } = game.getBoundingClientRect();
      const at = { clientX: left + width / 2, clientY: top + 1, pointerId: 1, isPrimary: true };
      game.dispatchEvent(
        new view.PointerEvent('pointerdown', {
          ...at,
          pointerType: 'mouse',
          buttons: 1,
          bubbles: true,
        }),
      );
      const played = inputsIn(await playTo(4));
      expect(played).to.deep.equal({ 3: 'pointer:down pointer:pressed', 4: 'pointer:down' });
      await seekTo(0);
      await ask((probe) => void (probe.on.update = ({ input }) => (probe.x = input.pointer.x)));
      expect(inputsIn(await seekTo(8))).to.deep.equal({ ...played, 5: 'pointer:released' });
      expect(await ask(({ x }) => x)).to.be.closeTo(50, 1);
    });

    it('is kept when the game is filmed after its end, and sought again', async () => {
      const { game, refresh, seekTo } = await startPlayed('duration="0.2"');
      await refresh(5);
      expect((await filmOf(game, { from: 0 })).at(-1)).to.deep.equal(
        inkOf([sumAt(11, { inputs: PLAYED })], 11),
      );
      await seekTo(0);
      expect((await seekTo(12)).at(-1).sum).to.equal(sumAt(12, { inputs: PLAYED }));
    });

    it('is kept when the box is resized in the middle of it', async () => {
      const { game, seekTo, playTo } = await startPlayed();
      await seekTo(2);
      game.width = 99;
      const log = only('update', await playTo(11));
      expect(inputsIn(log)).to.deep.equal(PLAYED);
      expect(log.map(({ width }) => width)).to.deep.equal([...Array(8).fill(100), 99]);
    });

    it('is kept when a new size runs it again', async () => {
      const { game, refresh } = await startPlayed('duration="1"');
      game.pause();
      game.width = 50;
      expect((await refresh()).at(-1)).to.include({
        width: 50,
        sum: sumAt(10, { inputs: PLAYED }),
      });
    });
  });
}

describe('a new scene on the page', () => {
  const counter = (worth, shown) => ({
    setup: () => ({ score: 0 }),
    update: ({ state, input }) => (state.score += input.pressed('a') ? worth : 0),
    draw: ({ state }) => (shown.score = state.score),
  });

  for (const [title, make, pause, score] of [
    ['keeps the record if time is set in the same task', (scene) => scene, null, 10],
    [
      'does so if it comes later',
      (scene) => () =>
        nextTask()
          .then(nextTask)
          .then(() => scene),
      null,
      10,
    ],
    ['drops it otherwise', (scene) => scene, () => nextTask().then(nextTask), 0],
  ]) {
    it(title, async () => {
      const [clock, shown] = [manualClock(), {}];
      const game = mount('simulation keys="a"');
      game.scene = counter(1, {});
      clock.refresh(5);
      game.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyA' }));
      clock.refresh(5);
      const { time } = game;
      game.scene = make(counter(10, shown));
      if (pause) await pause();
      game.time = time;
      await until(() => 'score' in shown);
      expect([shown.score, game.time]).to.deep.equal([score, time]);
    });
  }
});
