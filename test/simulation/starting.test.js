import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import {
  captureWarnings,
  CLEAR,
  manualClock,
  mount,
  pixelAt,
  record,
  startScene,
  typesOf,
  until,
} from '../support/page.js';
import { loggingScene } from '../support/scenes.js';
import { openScriptPage, PLACES, startProbe } from '../worker/support.js';
import { inkOf, only, outline, plainRun, startSimulation, stillOf, sumAt } from './support.js';

for (const [place, where] of PLACES) {
  const start = (attributes = '', size) => startSimulation(`${where} ${attributes}`, size);

  async function mountScene(source, attributes) {
    const src = await moduleUrl(source);
    const opened = await openScriptPage();
    return { ...opened, game: opened.mount(`${where} src="${src}" ${attributes}`) };
  }

  describe(`a simulation ${place}`, () => {
    it('starts with setup, and has the same states at any refresh rate', async () => {
      const { game, first, refresh } = await start();
      expect(first[0]).to.include({ type: 'setup', time: 0, frame: 0, dt: 0, seeking: false });
      const log = [...first];
      for (const hz of [144, 24, 60]) log.push(...(await refresh(hz, hz)));
      expect(game.frame).to.be.within(180, 181);
      expect(only('update', log).map(({ sum }) => sum)).to.deep.equal(
        plainRun(game.frame).slice(1),
      );
      expect(log.filter(({ time, frame }) => time !== frame / 60)).to.deep.equal([]);
    });

    it('shows frames 0 to N-1 of a loop of the nearest whole number of steps', async () => {
      const { refresh } = await start('loop duration="0.055"');
      const log = await refresh(7);
      const frames = only('draw', log).map(({ frame }) => frame);
      expect(frames.join('')).to.be.oneOf(['1201201', '2012012']);
      expect(only('setup', log)).to.have.length(2);
      for (const { frame, sum } of log) expect(sum).to.equal(sumAt(frame));
    });

    it('lasts at least a step, ends, and is restarted by play()', async () => {
      const { game, refresh, seeked } = await start('paused duration="0.001"');
      const ends = record(game, 'ended');
      game.play();
      await refresh(4);
      expect([game.time, game.ended, ends.length]).to.deep.equal([1 / 60, true, 1]);
      game.play();
      expect([game.frame, game.ended]).to.deep.equal([0, false]);
      const log = (await refresh(4)).filter(({ type }) => type !== 'draw');
      expect([outline(log), ends.length, seeked]).to.deep.equal([['setup 0', 'update 1'], 2, []]);
    });

    it('gives a paused picture the same numbers, and a kept random() the present ones', async () => {
      const { game, ask, refresh, settle } = await start('paused seed="Moon"');
      expect(new Set((await refresh(3)).map(({ number }) => number)).size).to.equal(1);
      await ask((probe) => {
        probe.on.draw = ({ random }) => (probe.kept ??= random);
        probe.clock.refresh();
        probe.on.update = (event) => {
          const random = probe.useKept ? probe.kept : event.random;
          (probe.numbers ??= []).push(random());
        };
      });
      game.step();
      await ask((probe) => void (probe.useKept = true));
      game.restart();
      game.step();
      expect((await settle()).at(-1).sum).to.equal(sumAt(1, { seed: 'Moon' }));
      const numbers = await ask(({ numbers }) => numbers);
      expect(numbers).to.deep.equal([numbers[0], numbers[0]]);
    });

    it('is restarted from either side, and stays paused', async () => {
      const { game, ask, seekTo, refresh, seeked, livePixels } = await start('paused');
      for (const restart of [() => game.restart(), () => ask(({ game }) => game.restart())]) {
        await seekTo(9);
        await restart();
        expect([game.time, game.frame, game.paused, await livePixels()]).to.deep.equal([
          0,
          0,
          true,
          [],
        ]);
        expect(outline(await refresh())).to.deep.equal(['setup 0', 'draw 0']);
      }
      expect(seeked).to.have.length(2);
    });

    it('is restarted after the update whose listener asked for it', async () => {
      const { ask, refresh, playTo } = await start();
      await playTo(2);
      await ask(({ game, on }) => void (on.update = ({ frame }) => frame === 3 && game.restart()));
      const log = await refresh(3);
      expect(outline(log).slice(0, 3)).to.deep.equal(['update 3', 'setup 0', 'draw 0']);
      expect(only('setup', log)).to.have.length(1);
      for (const { frame, sum } of log) expect(sum).to.equal(sumAt(frame));
    });

    it('is run again to the present time for a new seed or fps, with a duration', async () => {
      const { game, seekTo, settle, seeked } = await start('paused duration="2"');
      await seekTo(60);
      game.seed = 7;
      expect([game.time, game.seeking]).to.deep.equal([1, true]);
      expect((await settle()).at(-1)).to.include({ type: 'draw', sum: sumAt(60, { seed: '7' }) });
      game.fps = 10;
      expect([game.time, game.frame]).to.deep.equal([1, 10]);
      expect((await settle()).at(-1)).to.include({ time: 1, sum: sumAt(10, { seed: '7' }) });
      expect(seeked).to.have.length(3);
    });

    it('is restarted for a new seed or fps, without one', async () => {
      const { game, seekTo, refresh, seeked } = await start('paused');
      for (const change of [{ seed: 7 }, { fps: 10 }]) {
        await seekTo(60);
        Object.assign(game, change);
        expect([game.time, game.frame]).to.deep.equal([0, 0]);
        const log = await refresh(1, 10);
        expect([outline(log), log[1].sum]).to.deep.equal([
          ['setup 0', 'draw 0'],
          sumAt(0, { seed: '7' }),
        ]);
      }
      expect(seeked).to.have.length(2);
    });

    it('keeps a time that is set straight after a new seed', async () => {
      const { game, seekTo } = await start('paused');
      game.seed = 7;
      expect((await seekTo(20)).at(-1)).to.include({ frame: 20, sum: sumAt(20, { seed: '7' }) });
    });

    it('fails when setup throws, until its seed changes', async () => {
      const { game } = await mountScene(
        `let calls = 0;
        export const setup = () => { if (++calls === 1) throw new Error('No birds'); return { calls } };
        export const draw = ({ ctx, state }) => ctx.fillRect(state.calls, 0, 1, 1);`,
        'simulation width="9" height="1"',
      );
      const errors = record(game, 'error');
      await until(() => errors.length > 0);
      game.restart();
      game.step();
      const failure = await game.toBlob().catch((error) => error);
      expect([errors[0].message, failure.message].join()).to.match(/No birds.*No birds/s);
      expect([game.running, game.frame]).to.deep.equal([false, 0]);
      game.seed = 1;
      expect([await stillOf(game), errors.length]).to.deep.equal([['2,0'], 1]);
      await until(() => game.frame > 0);
    });

    it('fails when a later setup throws, and goes back to that time with another seed', async () => {
      const { game, ask, seekTo, settle, seeked } = await start('paused duration="1"');
      const errors = record(game, 'error');
      await ask(({ on }) => {
        on.setup = () => {
          on.setup = null;
          throw new Error('No birds');
        };
      });
      await seekTo(9);
      game.seed = 1;
      await until(() => errors.length > 0);
      expect([game.seeking, seeked.length]).to.deep.equal([false, 1]);
      game.seed = 2;
      expect((await settle()).at(-1)).to.include({ type: 'draw', sum: sumAt(9, { seed: '2' }) });
      expect([errors.length, seeked.length]).to.deep.equal([1, 2]);
    });

    it('keeps its state when simulation is turned off, and finds it again when it is turned on', async () => {
      const { game, playTo, settle } = await start();
      await playTo(5);
      game.simulation = false;
      expect((await playTo(8)).at(-1)).to.include({ frame: 8, sum: sumAt(8) });
      game.simulation = true;
      const log = await settle();
      expect([log[0].type, log.at(-1).sum, game.frame]).to.deep.equal(['setup', sumAt(8), 8]);
    });

    it('fails with a setup that is async, in an export too', async () => {
      const { game } = await mountScene('export const setup = async () => ({});', 'simulation');
      game.remove();
      expect((await game.toBlob().catch((error) => error)).message).to.include('async');
    });

    it('is run again at a new size, with a duration', async () => {
      const { game, seekTo, refresh, seeked } = await start('paused duration="1"');
      await seekTo(40);
      game.width = 50;
      const log = (await refresh()).filter(({ type }) => type !== 'draw');
      expect([log.length, log.every(({ width }) => width === 50)]).to.deep.equal([41, true]);
      expect([game.frame, seeked.length]).to.deep.equal([40, 2]);
    });

    it('records a new size as a press, without one', async () => {
      const { game, playTo, seekTo } = await start();
      await playTo(3);
      game.width = 50;
      expect(outline(only('update', await playTo(5)))).to.deep.equal(['update 4', 'update 5']);
      await seekTo(0);
      const widths = only('update', await seekTo(6)).map(({ width }) => width);
      expect(widths).to.deep.equal([100, 100, 100, 50, 50, 50]);
    });
  });

  describe(`a scene without simulation ${place}`, () => {
    it('gets no setup, and has numbers that follow its seed', async () => {
      const { game } = await mountScene(
        `let x = 0;
        export const setup = () => { x = 5 };
        export const update = ({ random }) => { x += Math.floor(1000 * random()) };
        export const draw = ({ ctx }) => ctx.fillRect(0, x % 8, 1, 1);`,
        'simulation="false" paused seed="7" width="9" height="8"',
      );
      expect(await stillOf(game)).to.deep.equal(inkOf([0]));
      game.step();
      const [before, after] = plainRun(1, { seed: '7' });
      expect(await stillOf(game)).to.deep.equal(inkOf([after - 7 * before]));
    });

    it('fires seeked once the seek is drawn, and is never seeking', async () => {
      const { game, refresh } = await startProbe(`${where} paused`);
      const seeked = record(game, 'seeked');
      game.time = 1;
      game.time = 2;
      await refresh(0);
      expect([game.seeking, seeked.length]).to.deep.equal([false, 0]);
      await refresh(3);
      expect(seeked).to.have.length(1);
    });

    it('is disposed of and made again by restart(), from either side', async () => {
      const { game } = await mountScene(
        `export default (game) => {
          let x = 0;
          game.dispatchEvent(new CustomEvent('made'));
          return {
            update() { if (++x === 3) game.restart() },
            draw({ ctx, frame }) { ctx.fillRect(x, frame, 1, 1) },
            dispose() { game.dispatchEvent(new CustomEvent('disposed')) },
          };
        }`,
        'paused no-clear width="9" height="9"',
      );
      const events = record(game, 'made', 'disposed');
      await game.toBlob();
      game.step();
      game.restart();
      expect([game.time, game.frame, await stillOf(game)]).to.deep.equal([0, 0, ['0,0']]);
      for (let count = 0; count < 3; count += 1) game.step();
      expect([await stillOf(game), game.frame, game.paused]).to.deep.equal([['0,0'], 0, true]);
      expect(typesOf(events).join(' ')).to.equal('made disposed made disposed made');
    });
  });
}

describe('restart() of a scene that no function made', () => {
  it('clears the picture and the count, and keeps the scene', () => {
    const { game, clock } = startScene('no-clear width="9" height="9"');
    const log = [];
    game.scene = loggingScene(log, 'kept');
    clock.refresh(3);
    game.ctx.fillRect(0, 0, 9, 9);
    game.restart();
    expect([game.time, game.frame, pixelAt(game.canvas, 1, 1)]).to.deep.equal([0, 0, CLEAR]);
    log.length = 0;
    clock.refresh();
    expect(log).to.deep.equal(['kept update', 'kept draw']);
  });
});

describe('a simulation with plain listeners', () => {
  it('is run again for a setup listener that comes late', async () => {
    const [clock, warnings] = [manualClock(), captureWarnings()];
    const game = mount('simulation');
    clock.refresh(4);
    const { frame } = game;
    const events = record(game, 'setup', 'update');
    await until(() => !game.seeking);
    expect([events[0].type, events.length, game.frame]).to.deep.equal(['setup', frame + 1, frame]);
    game.time = 0;
    await until(() => !game.seeking);
    expect(warnings).to.deep.equal([]);
  });

  it('reads its seed as a number where it is one', () => {
    const seeds = ['', 'seed="7.0"', 'seed="Moon"'].map((attribute) => mount(attribute).seed);
    expect(seeds).to.deep.equal([0, 7, 'Moon']);
  });
});
