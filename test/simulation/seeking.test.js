import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { record, setTabHidden, until } from '../support/page.js';
import { openScriptPage, PLACES } from '../worker/support.js';
import {
  filmOf,
  inkOf,
  only,
  outline,
  plainRun,
  SIZE,
  startSimulation,
  stillOf,
  sumAt,
} from './support.js';

for (const [place, where] of PLACES) {
  const start = (attributes = '') => startSimulation(`${where} ${attributes}`);

  describe(`a simulation's seek ${place}`, () => {
    it('gives the nearest step at once, and then runs the updates that lead there', async () => {
      const { game, settle, seeked } = await start('paused duration="1"');
      game.time = 2.6 / 60;
      expect([game.time, game.frame, game.seeking, seeked.length]).to.deep.equal([
        3 / 60,
        3,
        true,
        0,
      ]);
      const log = await settle();
      expect(outline(log)).to.deep.equal(['update 1', 'update 2', 'update 3', 'draw 3']);
      expect(log.map(({ seeking }) => seeking)).to.deep.equal([true, true, true, false]);
      expect([log[0].time, log[3].sum, seeked.length]).to.deep.equal([1 / 60, sumAt(3), 1]);
      game.time = 5;
      expect([game.time, game.frame, game.ended]).to.deep.equal([1, 60, true]);
      expect((await settle()).at(-1).sum).to.equal(sumAt(60));
    });

    it('works in short tasks, keeps the old picture at first, and owes no time', async () => {
      const { game, ask, seekTo, refresh, playTo } = await start();
      await playTo(2);
      await ask((probe) => {
        Object.assign(probe, { slices: [], pictures: new Set() });
        let spent = 0;
        probe.on.update = ({ ctx, seeking }) => {
          if (!seeking) return;
          if (spent === 0) {
            queueMicrotask(() => {
              probe.slices.push(spent);
              spent = 0;
              if (probe.slices.length < 3) probe.clock.refresh();
            });
          }
          spent += 7;
          probe.clock.spend(7);
          const { data } = ctx.getImageData(2, 0, 1, 8);
          probe.pictures.add(data.some((byte) => byte > 0));
        };
      });
      const seek = seekTo(60);
      expect(game.running).to.equal(true);
      expect(outline(only('draw', await seek))).to.deep.equal(['draw 60']);
      const [slices, pictures] = await ask(({ slices, pictures }) => [slices, [...pictures]]);
      expect(slices.reduce((a, b) => a + b)).to.equal(58 * 7);
      expect(Math.max(...slices)).to.be.within(7, 57);
      expect(pictures).to.deep.equal([true, false]);
      expect(outline(only('update', await refresh(2)))).to.deep.equal(['update 61', 'update 62']);
    });

    it('is replaced by a newer one, and only that is drawn and told of', async () => {
      const { game, ask, settle, seekTo, seeked } = await start('paused');
      game.time = 9;
      expect([outline(await seekTo(1)), seeked.length]).to.deep.equal([['update 1', 'draw 1'], 1]);
      await ask(({ game, on }) => {
        on.update = ({ frame }) => frame === 50 && (game.time = 10 / 60);
      });
      game.time = 9;
      const draws = only('draw', await settle());
      expect([outline(draws), draws[0].sum, game.frame, seeked.length]).to.deep.equal([
        ['draw 10'],
        sumAt(10),
        10,
        2,
      ]);
    });

    for (const type of ['update', 'draw']) {
      it(`begins after the ${type} whose listener asked for it`, async () => {
        const { game, ask, refresh, seeked } = await start();
        await ask((probe, type) => {
          probe.on[type] = ({ frame }) => {
            if (frame !== 5) return;
            const { length } = probe.log;
            probe.game.time = 2 / 60;
            probe.inside = [probe.log.length - length, probe.game.frame];
          };
        }, type);
        const last = (await refresh(5)).at(-1);
        expect(await ask(({ inside }) => inside)).to.deep.equal([0, 2]);
        expect([last.type, last.sum, game.frame, seeked.length]).to.deep.equal([
          'draw',
          sumAt(2),
          2,
          1,
        ]);
      });
    }

    it('waits while the element sleeps', async () => {
      const { game, ask, settle, seeked } = await start('lazy');
      await until(() => game.running);
      game.hidden = true;
      await until(() => !game.running);
      await settle();
      game.time = 1;
      await ask(() => {});
      expect([await ask(({ log }) => log), game.seeking, seeked]).to.deep.equal([[], true, []]);
      game.hidden = false;
      await until(() => seeked.length === 1);
      expect((await settle()).at(-1)).to.include({ type: 'draw', sum: sumAt(60) });
    });

    it('goes on in a hidden tab that runs', async () => {
      const { view, ask, seekTo } = await start('when-hidden="run"');
      setTabHidden(true, view);
      await seekTo(30);
      const log = await ask(({ clock, log }) => (clock.runTimers(1.001, 1000), log));
      expect(log.at(-1)).to.include({ type: 'update', frame: 90, sum: sumAt(90) });
    });

    it('is finished first by step(), printing and exports', async () => {
      const { game, view, settle, seeked } = await start('paused');
      game.time = 0.5;
      game.step();
      if (!where) expect([game.frame, game.seeking]).to.deep.equal([31, false]);
      expect((await settle()).at(-1)).to.include({ type: 'draw', sum: sumAt(31) });
      game.time = 0.25;
      view.dispatchEvent(new view.Event('beforeprint'));
      if (!where) expect(game.seeking).to.equal(false);
      expect((await settle()).at(-1)).to.include({ type: 'draw', sum: sumAt(15) });
      game.time = 1;
      expect(await stillOf(game)).to.deep.equal(inkOf([sumAt(60)], 60));
      expect(await filmOf(game, { from: 0.5, fps: 30, count: 3 })).to.deep.equal(
        [30, 32, 34].map((frame) => inkOf([sumAt(frame)], frame)),
      );
      expect(seeked).to.have.length(4);
    });

    it('is finished for an export over several tasks', async () => {
      const { game, ask } = await start('paused');
      await ask(({ on, clock }) => void (on.update = () => clock.spend(7)));
      game.time = 1;
      const still = stillOf(game);
      game.time = 0.5;
      expect(await Promise.all([still, stillOf(game)])).to.deep.equal(
        [60, 30].map((frame) => inkOf([sumAt(frame)], frame)),
      );
    });

    it('costs at most 90 updates within what a seek has crossed, with 100 kB of state', async () => {
      const { game, ask, seekTo } = await start('paused duration="60"');
      await ask(({ on }) => void (on.setup = (_, state) => (state.grid = new Uint8Array(100_000))));
      game.restart();
      await seekTo(3600);
      const sums = plainRun(3600);
      for (const frame of [3599, 29, 1, 1799, 30, 0, 3600, 59, 2345]) {
        const log = await seekTo(frame);
        expect(only('update', log).length, `to ${frame}`).to.be.at.most(90);
        expect(log.at(-1)).to.include({ type: 'draw', frame, sum: sums[frame] });
      }
    });

    it('has checkpoints from playing too', async () => {
      const { playTo, seekTo } = await start();
      await playTo(300);
      expect(only('update', await seekTo(280))).to.have.length(30 + 10);
    });

    for (const state of ['class', 'closure']) {
      it(`goes back from setup with the state in a ${state}`, async () => {
        const { seekTo, warnings } = await start(`paused data-state="${state}"`);
        await seekTo(90);
        const log = await seekTo(80);
        expect([log[0].type, log.length, log.at(-1).sum]).to.deep.equal(['setup', 82, sumAt(80)]);
        await seekTo(100);
        expect(warnings).to.deep.equal([]);
      });
    }

    it('is held to the last frame of a loop, and refused if it would never end', async () => {
      const { game, seekTo, refresh, seeked, warnings } = await start('paused loop duration="1"');
      await seekTo(60);
      expect(game.frame).to.equal(59);
      game.duration = null;
      expect([await seekTo(60e6), game.frame, warnings.length]).to.deep.equal([[], 59, 1]);
      await refresh();
      expect([game.seeking, seeked.length]).to.deep.equal([false, 1]);
    });

    it('may be asked for before the scene is there, and in setup', async () => {
      const src = await moduleUrl(`export default (game) => ({
        setup() { if (game.time === 1) game.time = 0.5; return { steps: 0 } },
        update({ state }) { state.steps += 1 },
        draw({ ctx, state }) { ctx.fillRect(state.steps, 0, 1, 1) },
      })`);
      const game = (await openScriptPage()).mount(
        `${where} simulation paused ${SIZE} src="${src}"`,
      );
      const seeked = record(game, 'seeked');
      game.time = 1;
      await until(() => seeked.length > 0);
      expect([await stillOf(game), game.frame, seeked.length]).to.deep.equal([['30,0'], 30, 1]);
    });

    it('is ended by a restart in one of its updates', async () => {
      const { game, ask, seekTo, refresh, seeked } = await start('paused');
      await ask(({ game, on }) => void (on.update = ({ frame }) => frame === 3 && game.restart()));
      const log = [...(await seekTo(50)), ...(await refresh())];
      expect(outline(log).slice(2, 5)).to.deep.equal(['update 3', 'setup 0', 'draw 0']);
      expect([only('setup', log).length, game.frame, seeked]).to.deep.equal([1, 0, []]);
    });
  });

  describe(`a simulation's warnings ${place}`, () => {
    const breakPromise = ({ on }) => {
      let calls = 0;
      on.update = (_, state) => (state.birds = [{ x: 0 }, { x: (calls += 1) }]);
      on.draw = ({ ctx }, state) => ctx.fillRect(state.birds?.[1].x, 0, 1, 1);
    };

    it('name the first place that differs where it first went back, once', async () => {
      const { ask, seekTo, warnings } = await start('paused');
      await ask(breakPromise);
      await seekTo(20);
      expect(warnings).to.deep.equal([]);
      for (const frame of [5, 19, 20, 5, 25]) {
        await seekTo(frame);
        expect(warnings).to.have.length(1);
      }
      expect(warnings[0]).to.include('state.birds[1].x').and.include('setup');
    });

    it('do so on the second round of a loop', async () => {
      const { ask, refresh, warnings } = await start('loop duration="0.1"');
      await ask(breakPromise);
      await refresh(4);
      expect(warnings).to.deep.equal([]);
      await refresh(20);
      expect(warnings).to.have.length(1);
    });

    it('do not blame another seed or other input', async () => {
      const { game, seekTo, playTo, key, warnings } = await start('keys="a b" duration="9"');
      await playTo(20);
      await seekTo(5);
      key('down', 'a');
      await playTo(30);
      await seekTo(5);
      game.seed = 2;
      await seekTo(40);
      expect(warnings).to.deep.equal([]);
    });

    for (const [what, update, counts] of [
      ['that adds up dt, and take its seek bar away', 'x += dt', [0, 1, 1]],
      ['that goes by time, of nothing', 'x = time', [0, 0, 0]],
    ]) {
      it(`tell a module without setup ${what}`, async () => {
        const src = await moduleUrl(`let x = 0;
          export const update = ({ dt, time }) => ${update};
          export const draw = ({ ctx }) => ctx.fillRect(x, 0, 1, 1);`);
        const { mount, warnings } = await openScriptPage();
        const game = mount(`${where} controls duration="10" paused src="${src}"`);
        const seeked = record(game, 'seeked');
        await until(() => game.toBlob());
        const seen = [];
        for (const time of [1, 0.5, 0]) {
          game.time = time;
          await until(() => seeked.length > seen.length);
          seen.push(warnings.filter((text) => text.includes('Give it a setup')).length);
        }
        const hasBar = game.shadowRoot.querySelector('[part=seek]') !== null;
        expect([seen, warnings.length, hasBar]).to.deep.equal([counts, counts[2], !counts[2]]);
      });
    }
  });
}
