import { expect } from '@open-wc/testing';
import { fakeReducedMotion } from '../support/media.js';
import { manualClock, mount, until } from '../support/page.js';
import { nextTask } from '../support/scenes.js';
import { PLACES } from '../worker/support.js';
import { filmOf, inkOf, startSimulation, stillOf, sumAt } from './support.js';

/** Has each update take 10 ms, and notes when each picture on the way is painted. */
function slowDown(probe) {
  probe.shown = [];
  probe.on.update = () => probe.clock.spend(10);
  probe.on.draw = ({ ctx, frame, seeking }) => {
    const isPainted = ctx.getImageData(frame, 0, 1, 8).data.some((byte) => byte > 0);
    if (seeking && isPainted) probe.shown.push(frame);
  };
}

for (const [place, where] of PLACES) {
  describe(`a long seek ${place}`, () => {
    const start = (attributes) =>
      startSimulation(`${where} paused data-state="class" ${attributes}`);

    it('shows the moments on its way, ten times a second, but not those of a second run', async () => {
      const { game, ask, seekTo, settle } = await start('duration="9"');
      await ask(slowDown);
      await seekTo(55);
      const shown = await ask(({ shown }) => shown.splice(0));
      expect(shown.length).to.equal(5);
      for (const [index, frame] of shown.entries())
        expect(frame).to.be.closeTo(10 * index + 10, index + 1);
      game.seed = 2;
      await settle();
      expect(await ask(({ shown }) => shown.filter((frame) => frame !== 55))).to.deep.equal([]);
    });

    it('matches :state(seeking) meanwhile', async () => {
      const { game, settle } = await start('');
      game.time = 1;
      const states = [game.matches(':state(seeking)')];
      await settle();
      expect([...states, game.matches(':state(seeking)')]).to.deep.equal([true, false]);
    });

    it('gives each frame of an export the step that a seek to its time gives', async () => {
      const { game } = await start('');
      const film = await filmOf(game, { from: 0.01, fps: 29.97, count: 40 });
      const steps = film.map((_, index) => Math.round((0.01 + index / 29.97) * 60));
      expect(film).to.deep.equal(steps.map((step) => inkOf([sumAt(step)], step)));
    });
  });
}

describe('a long seek on the page', () => {
  function startSlow(milliseconds) {
    const [clock, game, shown] = [manualClock(), mount('paused duration="60"'), []];
    game.scene = {
      setup: () => new (class World {})(),
      update: () => clock.spend(milliseconds),
      draw({ ctx, frame }) {
        ctx.fillRect(0, 0, 1, 1);
        // A check draws through another prototype.
        if (Object.getPrototypeOf(ctx) === CanvasRenderingContext2D.prototype) shown.push(frame);
      },
    };
    clock.refresh();
    shown.length = 0;
    return { clock, game, shown };
  }

  it('shows a picture about every 0.1 s while the bar is dragged back', async () => {
    const { clock, game, shown } = startSlow(1);
    game.time = 60;
    await until(() => !game.seeking);
    shown.length = 0;
    const began = clock.now;
    for (let time = 59; time > 40; time -= 0.5) {
      game.time = time;
      await nextTask();
    }
    expect(new Set(shown).size)
      .to.be.closeTo((clock.now - began) / 100, 1)
      .and.above(9);
  });

  it('keeps the old picture under reduced motion', async () => {
    fakeReducedMotion(true);
    const { game, shown } = startSlow(10);
    game.time = 1;
    await until(() => !game.seeking);
    expect(shown).to.deep.equal([60]);
  });

  it('is no time-out for an export, however long it takes', async () => {
    const { clock, game } = startSlow(1000);
    game.addEventListener('update', () => queueMicrotask(() => clock.runTimers(1)));
    game.time = 2;
    expect(await stillOf(game)).to.deep.equal(['0,0']);
  });

  it('leaves a subclass its internals', () => {
    const { game } = startSlow(1);
    game.time = 1;
    expect(game.attachInternals().states.has('seeking')).to.equal(true);
  });
});
