import { expect } from '@open-wc/testing';
import { rendered } from '../support/page.js';
import { PLACES } from '../worker/support.js';
import { filmOf, inkOf, only, outline, plainRun, startSimulation, stillOf } from './support.js';

const trailTo = (frame) => inkOf(plainRun(frame));

for (const [place, where] of PLACES) {
  const start = (attributes = '') => startSimulation(`${where} no-clear ${attributes}`);

  describe(`a simulation under no-clear ${place}`, () => {
    it('has one draw after setup and after each update, and no other', async () => {
      const { game, first, refresh } = await start('interpolate');
      const log = [...first, ...(await refresh(4, 20)), ...(await refresh(9, 144))];
      game.pause();
      game.requestDraw();
      log.push(...(await refresh(3)));
      expect(outline(log)).to.deep.equal(
        plainRun(game.frame).flatMap((_, frame) => [
          `${frame ? 'update' : 'setup'} ${frame}`,
          `draw ${frame}`,
        ]),
      );
    });

    it('adds to the picture going forward, and draws it again going back', async () => {
      const { seekTo, livePixels, seeked } = await start('paused');
      expect(only('draw', await seekTo(70))).to.have.length(70);
      expect(await livePixels()).to.deep.equal(trailTo(70));
      expect(only('draw', await seekTo(40))).to.have.length(41);
      expect([await livePixels(), seeked.length]).to.deep.equal([trailTo(40), 2]);
    });

    it('is seeking in each draw of a seek but the last, which shows its moment', async () => {
      const { seekTo } = await start('paused');
      for (const target of [9, 4]) {
        const shown = only('draw', await seekTo(target)).filter(({ seeking }) => !seeking);
        expect(outline(shown)).to.deep.equal([`draw ${target}`]);
      }
    });

    it('starts each round of a loop, and a restart, with a blank picture', async () => {
      const { game, refresh, livePixels } = await start('loop duration="0.5"');
      await refresh(40);
      expect(await livePixels()).to.deep.equal(trailTo(game.frame));
      game.restart();
      await refresh(3);
      expect(await livePixels()).to.deep.equal(trailTo(game.frame));
    });

    it('is drawn all again for an export, at its scale, and keeps the live picture', async () => {
      const { game, seekTo, settle, livePixels } = await start('paused');
      await seekTo(20);
      expect(await stillOf(game, { scale: 3 })).to.have.length(21 * 9);
      expect(only('draw', await settle())).to.have.length(21);
      expect(await livePixels()).to.deep.equal(trailTo(20));
      expect(await filmOf(game, { from: 0.5, fps: 30, count: 2 })).to.deep.equal(
        [30, 32].map(trailTo),
      );
      await settle();
      expect(await livePixels()).to.deep.equal(trailTo(32));
    });

    it('is drawn from the start when no-clear is turned on, and for a new seed or size', async () => {
      const { game, seekTo, refresh, livePixels } = await startSimulation(
        `${where} paused duration="1"`,
      );
      await seekTo(40);
      for (const change of [{ noClear: true }, { seed: 4 }, { width: 120 }]) {
        Object.assign(game, change);
        await refresh();
        const ink = inkOf(plainRun(40, { seed: String(game.seed) }));
        expect(await livePixels(), Object.keys(change)[0]).to.deep.equal(ink);
      }
    });

    it('has all of its ink again after its box has been narrow', async () => {
      const { game, seekTo, refresh, livePixels } = await startSimulation(
        `${where} no-clear paused`,
        'style="width: 20px; height: 8px"',
      );
      await seekTo(60);
      game.style.width = '100px';
      await rendered();
      await refresh(2);
      expect(await livePixels()).to.deep.equal(trailTo(60));
    });

    it('is exported in the middle of a seek, and over several tasks', async () => {
      const { game, ask, settle, livePixels, seeked } = await start('paused');
      await ask(({ on, clock }) => void (on.update = () => clock.spend(7)));
      game.time = 0.5;
      expect(await stillOf(game)).to.deep.equal(trailTo(30));
      await settle();
      expect(await stillOf(game)).to.deep.equal(trailTo(30));
      await settle();
      expect([await livePixels(), seeked.length]).to.deep.equal([trailTo(30), 1]);
    });

    it('fires no seeked for a picture', async () => {
      const { game, refresh, seeked } = await start();
      await refresh(5);
      await game.toBlob();
      await refresh(2);
      expect(seeked).to.deep.equal([]);
    });
  });
}
