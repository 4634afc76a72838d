import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { clickAt, placeIn } from '../support/driver.js';
import { fakeGamepads } from '../support/gamepads.js';
import {
  CLEAR,
  expectSame,
  pixelAt,
  record,
  RED,
  rendered,
  setTabHidden,
  sumOfDt,
  typesOf,
  until,
} from '../support/page.js';
import { imageOf, screenshot, sizeOf } from '../support/picture.js';
import { countOf, startProbe } from './support.js';

const SCENE = 'width="80" height="40"';

for (const [place, where] of [
  ['on the page', ''],
  ['in a worker', 'worker'],
]) {
  const start = (attributes = '') => startProbe(`${where} ${attributes}`);

  describe(`a scene ${place}`, () => {
    it('runs there', async () => {
      const { ask, workers, warnings } = await start();
      expect([await ask(() => typeof document), workers.length, warnings]).to.deep.equal(
        where ? ['undefined', 1, []] : ['object', 0, []],
      );
    });

    for (const [attributes, updates, draws, seconds] of [
      ['', 120, 120, 1],
      ['fps="30"', 30, 30, 1],
      ['frame-skip', 60, 60, 1],
      ['frame-skip interpolate fps="20"', 20, 120, 1],
      ['frame-skip playback-rate="2"', 120, 120, 2],
    ]) {
      it(`has ${updates} updates and ${draws} draws in a second at 120 Hz with ${attributes || 'no mode'}`, async () => {
        const { game, refresh } = await start(attributes);
        await refresh(12, 120);
        const { time, frame } = game;
        const log = await refresh(120, 120);
        expect([countOf(log, 'update'), countOf(log, 'draw'), game.frame - frame]).to.deep.equal([
          updates,
          draws,
          updates,
        ]);
        expectSame(sumOfDt(log.filter(({ dt }) => dt)), seconds);
        expectSame(game.time - time, seconds);
      });
    }

    it('reports a stall beyond max-lag', async () => {
      const { game, refresh } = await start('frame-skip max-lag="0.5"');
      const lags = record(game, 'lag');
      expect(countOf(await refresh(1, 0.5), 'update')).to.equal(30);
      expectSame(lags[0].dropped, 1.5);
    });

    it('is paused, stepped and played by the element', async () => {
      const { game, refresh, ask } = await start();
      game.pause();
      expect([
        game.running,
        typesOf(await refresh(2)),
        await ask(({ game }) => game.paused),
      ]).to.deep.equal([false, ['draw', 'draw'], true]);
      game.step();
      game.step();
      expect([countOf(await refresh(0), 'update'), game.frame]).to.deep.equal([2, 3]);
      game.play();
      expect([game.running, countOf(await refresh(2), 'update')]).to.deep.equal([true, 2]);
    });

    it('pauses itself at once, in the middle of a catch-up, and plays again', async () => {
      const { game, refresh, ask } = await start('frame-skip');
      const events = record(game, 'pause', 'play');
      await ask((probe) => void (probe.onUpdate = () => probe.game.pause()));
      expect([countOf(await refresh(3, 5), 'update'), game.paused]).to.deep.equal([1, true]);
      expect(await ask(({ game }) => (game.play(), game.paused))).to.equal(false);
      expect(typesOf(events)).to.deep.equal(['pause', 'play']);
      expect(countOf(await refresh(), 'update')).to.equal(1);
    });

    it('ends, is rewound, loops, and is sought from either side', async () => {
      const { game, refresh, ask } = await start('duration="1" controls simulation="false"');
      const events = record(game, 'ended');
      await refresh(90);
      expect([game.time, game.frame, game.ended, game.running, events.length]).to.deep.equal([
        1,
        60,
        true,
        false,
        1,
      ]);
      expect(await ask(({ game }) => [game.ended, game.duration])).to.deep.equal([true, 1]);
      game.play();
      game.loop = true;
      expect(game.time).to.equal(0);
      await refresh(90);
      expectSame(game.time, 0.5);
      game.time = 0.25;
      expect(await ask(({ game }) => (game.time += 0.5))).to.equal(0.75);
      expect([game.time, events.length]).to.deep.equal([0.75, 1]);
    });

    it('is rewound at once by its own play(), and keeps a time that it then sets', async () => {
      const { game, refresh, ask } = await start('duration="1"');
      await refresh(90);
      const rewound = await ask(({ game }) => {
        game.play();
        const { time } = game;
        game.time = 0.5;
        return time;
      });
      expect([rewound, await ask(({ game }) => game.time), game.time]).to.deep.equal([0, 0.5, 0.5]);
    });

    it('is resized, sharp and in its place', async () => {
      const { game, refresh, ask, view } = await start('paused style="width: 100px; height: 50px"');
      const events = record(game, 'resize');
      game.style.width = '200px';
      await until(() => game.sceneWidth === 200);
      const log = await refresh();
      expect([typesOf(log), sizeOf(log[1]), events.length]).to.deep.equal([
        ['resize', 'draw'],
        [200, 50],
        1,
      ]);
      expect(
        await ask(({ game }) => [game.canvas.width, game.sceneWidth, game.ctx.canvas.height]),
      ).to.deep.equal([200, 200, 50]);
      Object.assign(game, { width: 50, height: 50 });
      await refresh();
      await until(async () => String((await screenshot(view.frameElement))(80, 5)) === String(RED));
      expect((await screenshot(view.frameElement))(70, 5)).to.not.deep.equal(RED);
    });

    it('sees each press of each device in one update', async () => {
      const { game, refresh, ask, view } = await start(
        `${SCENE} keys="w Wheel" pointer frame-skip style="width: 160px"`,
      );
      await ask((probe) => {
        probe.seen = [];
        probe.onUpdate = ({ input }) =>
          probe.seen.push([
            input.pressed('w'),
            input.pointer.pressed,
            input.pointer.x,
            input.wheel.y,
          ]);
      });
      await clickAt(placeIn(view.frameElement, 40, 20));
      await sendKeys({ press: 'w' });
      for (const deltaY of [3, 4]) game.dispatchEvent(new view.WheelEvent('wheel', { deltaY }));
      await refresh(1, 30);
      expect(await ask(({ seen }) => seen)).to.deep.equal([
        [true, true, 20, 7],
        [false, false, 20, 0],
      ]);
    });

    it('reads a gamepad, and warns of a name that is not listed', async () => {
      const { game, refresh, ask, view, warnings } = await start();
      Object.assign(fakeGamepads(view).plug(0), { axes: [1, 0] });
      game.keys = 'PadRight';
      await ask(
        (probe) =>
          void (probe.onUpdate = ({ input }) =>
            (probe.seen = [input.down('PadRight q'), input.leftStick.x])),
      );
      await refresh();
      expect([await ask(({ seen }) => seen), warnings.length]).to.deep.equal([[true, 1], 1]);
    });

    it('has its dataset kept up to date, and is drawn again for it', async () => {
      const { game, refresh, ask } = await start('lazy paused data-old="1"');
      await refresh();
      expect(await refresh(3)).to.deep.equal([]);
      game.dataset.colour = 'blue';
      delete game.dataset.old;
      expect(typesOf(await refresh(3))).to.deep.equal(['draw']);
      expect(await ask(({ game }) => [game.dataset.colour, 'old' in game.dataset])).to.deep.equal([
        'blue',
        false,
      ]);
    });

    it('gives each step the dataset that it was asked for with', async () => {
      const { game, ask } = await start('paused');
      await ask((probe) => {
        probe.seen = [];
        probe.onUpdate = () => probe.seen.push(probe.game.dataset.move);
      });
      for (const move of ['left', 'right']) {
        game.dataset.move = move;
        game.step();
      }
      game.dataset.move = 'later';
      expect(await ask(({ seen, game }) => [seen, game.dataset.move])).to.deep.equal([
        ['left', 'right'],
        'later',
      ]);
    });

    for (const [state, enter, leave] of [
      ['asleep', ({ game }) => (game.hidden = true), ({ game }) => (game.hidden = false)],
      ['removed', ({ game }) => game.remove(), ({ game, page }) => page.body.append(game)],
      [
        'in a hidden tab',
        ({ view }) => setTabHidden(true, view),
        ({ view }) => setTabHidden(false, view),
      ],
    ]) {
      it(`does no work and counts no time while ${state}`, async () => {
        const probe = await start('lazy frame-skip');
        await until(() => probe.game.running);
        await probe.refresh();
        enter(probe);
        await until(() => !probe.game.running);
        expect([
          await probe.ask(({ clock }) => clock.pendingFrames),
          await probe.refresh(60),
        ]).to.deep.equal([0, []]);
        leave(probe);
        await until(() => probe.game.running);
        expect(countOf(await probe.refresh(), 'update')).to.equal(1);
      });
    }

    it('goes on without draws in a hidden tab under when-hidden="run"', async () => {
      const probe = await start('when-hidden="run"');
      setTabHidden(true, probe.view);
      const log = await probe.ask(({ clock, log }) => (clock.runTimers(3.001, 1000), log));
      expect([countOf(log, 'update'), countOf(log, 'draw')]).to.deep.equal([180, 0]);
    });

    it('is exported as frames and as a picture, and then goes on', async () => {
      const { game, refresh } = await start(`${SCENE} duration="2"`);
      const found = [];
      for await (const canvas of game.frames({ from: 1, fps: 2, count: 3, scale: 2 })) {
        found.push([game.time, canvas.width, pixelAt(canvas, 21, 1)]);
      }
      expect(found).to.deep.equal([
        [1, 160, RED],
        [1.5, 160, CLEAR],
        [2, 160, CLEAR],
      ]);
      game.time = 0.5;
      const image = await imageOf(game.toBlob());
      expect([pixelAt(image, 4, 1), pixelAt(image, 5, 1)]).to.deep.equal([CLEAR, RED]);
      await refresh(0);
      expect(countOf(await refresh(), 'update')).to.equal(1);
    });

    it('shows its latest picture for printing', async () => {
      const { view, refresh } = await start(`${SCENE} paused`);
      await refresh();
      view.dispatchEvent(new view.Event('beforeprint'));
      await refresh(0);
      await until(async () => String((await screenshot(view.frameElement))(5, 5)) === String(RED));
    });

    it('is disposed of when it is replaced', async () => {
      const { game, workers } = await start();
      const events = record(game, 'disposed');
      game.src = null;
      await until(() => events.length === 1 && workers.every(({ isTerminated }) => isTerminated));
      await rendered();
      expect(game.ctx).to.not.equal(null);
    });
  });
}

describe('a deterministic scene', () => {
  it('gives the same pixels in both places', async () => {
    const pictures = [];
    for (const where of ['', 'worker']) {
      const { game, refresh, view } = await startProbe(
        `${SCENE} ${where} frame-skip no-clear will-read-frequently`,
      );
      await refresh(30);
      const image = await imageOf(game.toBlob());
      const ctx = new OffscreenCanvas(80, 40).getContext('2d');
      ctx.drawImage(image, 0, 0);
      pictures.push(ctx.getImageData(0, 0, 80, 40).data);
      view.frameElement.hidden = true;
    }
    expect(new Set(pictures[0]).size).to.be.above(2);
    expect(pictures[0].filter((byte, index) => byte !== pictures[1][index])).to.have.length(0);
  });
});
