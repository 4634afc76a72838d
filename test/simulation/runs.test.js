import { expect, oneEvent } from '@open-wc/testing';
import { decodeRun } from '../../src/run/run-text.ts';
import { simulate } from '../../src/simulate.ts';
import { moduleUrl } from '../support/held.js';
import { captureWarnings, manualClock, mount, record, until } from '../support/page.js';
import { nextTask } from '../support/scenes.js';
import * as walker from '../support/walker.js';
import { openScriptPage, PLACES } from '../worker/support.js';
import { filmOf, inkOf, inputsIn, only, startSimulation, sumAt } from './support.js';

const PLAYED = { 4: 'a:down a:pressed', 5: 'a:down', 6: 'a:down', 7: 'a:released' };
const samples = await (await fetch('/test/run/saved-runs.json')).json();

const livesIn = (log) =>
  log.map(({ type, frame, live }) => `${type[0]}${frame}${live ? '!' : ''}`).join(' ');

function failureOf(call) {
  try {
    return call();
  } catch ({ name }) {
    return name;
  }
}

for (const [place, where] of PLACES) {
  const start = (attributes = '', size) =>
    startSimulation(`${where} keys="a b" ${attributes}`, size);

  /** A game of ten frames, with the input of `PLAYED`. */
  async function startPlayed(attributes) {
    const started = await start(attributes);
    await started.playTo(3);
    started.key('down', 'a');
    await started.playTo(6);
    started.key('up', 'a');
    await started.playTo(10);
    return started;
  }

  async function startLoaded(attributes, size) {
    const first = await startPlayed('seed="moon"');
    const text = first.game.saveRun();
    first.game.remove();
    const started = await start(attributes, size);
    started.game.loadRun(`#${text}`);
    return { ...started, text, log: await started.settle() };
  }

  async function openWalker(attributes, source = "export * from '/test/support/walker.js';") {
    const [src, opened] = [await moduleUrl(source), await openScriptPage()];
    const game = opened.mount(`${where} paused src="${src}" ${attributes}`);
    return { ...opened, game };
  }

  /** Tells the page of the state of each picture that is shown. */
  const telling = (more = '') => `import * as walker from '/test/support/walker.js';
    export default (game) => ({ ...walker, ${more}
      draw: ({ state, seeking }) => seeking || game.dispatchEvent(new CustomEvent('shown', { detail: { ...state } })) });`;
  async function shownState(game) {
    const shown = record(game, 'shown');
    await game.toBlob();
    return shown.at(-1).detail;
  }

  describe(`a saved run ${place}`, () => {
    it('opens in another element at the same moment, with its seed and size, and goes on', async () => {
      const { game, text, log, seeked, playTo, key } = await startLoaded(
        'seed="1"',
        'width="50" height="8"',
      );
      expect(log.at(-1)).to.include({
        type: 'draw',
        frame: 10,
        sum: sumAt(10, { seed: 'moon', inputs: PLAYED }),
      });
      expect([
        game.seed,
        game.fps,
        game.paused,
        game.desync,
        seeked.length,
        game.saveRun(),
      ]).to.deep.equal(['moon', 60, false, null, 1, text]);
      const widths = [...only('update', log), ...only('update', await playTo(11))].map(
        ({ width }) => width,
      );
      key('down', 'b');
      widths.push(only('update', await playTo(12))[0].width);
      expect(widths).to.deep.equal([...Array(11).fill(100), 50]);
    });

    it('waits for its scene, and gives the pinned samples their state', async () => {
      const { game, warnings } = await openWalker('data-speed="1"', telling());
      for (const { text, state, time } of samples) {
        game.loadRun(text);
        if (text === samples[0].text) expect(game.saveRun()).to.equal(text);
        expect([await shownState(game), game.time, game.desync]).to.deep.equal([state, time, null]);
      }
      expect(warnings).to.deep.equal([]);
    });

    it('gives simulate() the very state that the element has', async () => {
      const { game } = await openWalker(
        `seed="3" data-bonus="2" pointer actions="${walker.ACTIONS}"`,
        telling(),
      );
      await game.toBlob();
      for (const names of ['right', 'jump', { x: 0.1, y: 7 }]) {
        game.press(names);
        for (let step = 0; step < 25; step += 1) game.step();
      }
      const state = await shownState(game);
      const ghost = simulate(walker, { run: game.saveRun() });
      ghost.time = ghost.duration;
      expect([ghost.state, ghost.frame, ghost.desync]).to.deep.equal([state, 75, null]);
    });

    it('reads its moment at once, and obeys later calls, while it waits for its scene', async () => {
      const { game } = await openWalker('', telling());
      const [{ text, time }] = samples;
      game.loadRun(text);
      expect(game.time).to.equal(time);
      game.play({ to: 1 });
      const { step } = decodeRun(game.saveRun());
      await shownState(game);
      expect([step, game.frame, game.paused]).to.deep.equal([60, 60, true]);
    });

    it('has the view that its updates saw under cover, whatever the box is now', async () => {
      const rules = 'update({ state, view }) { state.x += view.x + view.width },';
      const { game, warnings } = await openWalker(
        'width="400" height="200" fit="cover" style="width: 200px; height: 200px"',
        telling(rules),
      );
      await game.toBlob();
      for (let step = 0; step < 70; step += 1) {
        if (step === 30) game.style.width = '300px';
        game.step();
      }
      const x = 200 + 30 * (100 + 200) + 40 * (50 + 300);
      expect((await shownState(game)).x).to.equal(x);
      game.style.width = '100px';
      for (const time of [0, 70 / 60]) {
        game.time = time;
        await game.toBlob();
      }
      const ghost = simulate(new Function('walker', `return { ...walker, ${rules} }`)(walker), {
        run: game.saveRun(),
      });
      ghost.time = ghost.duration;
      expect([(await shownState(game)).x, ghost.state.x, warnings]).to.deep.equal([x, x, []]);
    });

    it('has an attribute without a value, which a scene only asks for by `in`', async () => {
      const update = ({ state, params }) => (state.score += 'hard' in params ? 2 : 1);
      const { game } = await openWalker('data-hard', telling(`update: ${update},`));
      await game.toBlob();
      game.step();
      delete game.dataset.hard;
      game.step();
      game.time = 0;
      await game.toBlob();
      game.time = 2 / 60;
      const { score } = await shownState(game);
      const ghost = simulate({ ...walker, update }, { run: game.saveRun() });
      ghost.time = ghost.duration;
      expect([score, ghost.state.score]).to.deep.equal([3, 3]);
    });

    it('comes through an export that goes past a turn of the loop', async () => {
      const { game, seekTo } = await startPlayed('loop duration="0.2"');
      const film = await filmOf(game, { from: 0, count: 22 });
      expect(film[21]).to.deep.equal(film[9]);
      await seekTo(0);
      expect(inputsIn(await seekTo(9))).to.deep.equal(PLAYED);
    });

    it('tells of edited rules before seeked, once', async () => {
      const { game, warnings } = await openWalker(
        '',
        telling('update(event) { walker.update(event); event.state.score += event.frame > 70 },'),
      );
      game.loadRun(samples[0].text);
      await oneEvent(game, 'seeked');
      expect([game.desync, warnings.length]).to.deep.equal([2, 1]);
      game.restart();
      expect(game.desync).to.equal(null);
      await game.toBlob();
      expect(game.desync).to.equal(null);
    });

    it('takes a parameter that the page changes afterwards, with no desync', async () => {
      const { game, warnings } = await openWalker('duration="9" data-bonus="1"', telling());
      game.loadRun(samples[0].text);
      await shownState(game);
      game.dataset.bonus = 1003;
      expect(await shownState(game)).to.deep.equal({
        ...samples[0].state,
        score: samples[0].state.score + 1000,
      });
      expect([game.desync, warnings]).to.deep.equal([null, []]);
    });

    it('is kept by a turn of the loop and by playing after the end, but not by restart()', async () => {
      const { game, refresh, playTo } = await startLoaded('loop duration="0.2"');
      expect(inputsIn(await refresh(12))).to.deep.equal(PLAYED);
      game.loop = false;
      await refresh(12);
      game.play();
      expect(inputsIn(await playTo(10))).to.deep.equal(PLAYED);
      game.restart();
      expect(inputsIn(await playTo(10))).to.deep.equal({});
    });

    it('that is damaged changes nothing', async () => {
      const { game, settle } = await startPlayed('seed="2"');
      const before = game.saveRun();
      expect(failureOf(() => game.loadRun(samples[0].text.slice(0, -1)))).to.equal('DataError');
      expect([await settle(), game.seed, game.saveRun()]).to.deep.equal([[], 2, before]);
    });

    it('needs a simulation', async () => {
      const { game, warnings } = await openWalker('', 'export const draw = () => {};');
      game.loadRun(samples[0].text);
      game.replay();
      expect(warnings).to.deep.equal([]);
      await game.toBlob();
      expect(warnings.map((text) => /\w+\(\)/.exec(text)[0])).to.deep.equal([
        'loadRun()',
        'replay()',
      ]);
      expect([failureOf(() => game.saveRun()), game.replaying]).to.deep.equal([
        'InvalidStateError',
        false,
      ]);
    });

    it('comes back where it was, after its scene was disposed of in its absence', async () => {
      const source = telling("dispose: () => game.dispatchEvent(new CustomEvent('disposed')),");
      const { game, page, view } = await openWalker(`actions="${walker.ACTIONS}"`, source);
      await game.toBlob();
      game.press('jump');
      for (let step = 0; step < 70; step += 1) game.step();
      const [state, text, disposals] = [
        await shownState(game),
        game.saveRun(),
        record(game, 'disposed'),
      ];
      const clock = manualClock(view);
      game.remove();
      clock.runTimers(5);
      await until(() => disposals.length === 1);
      expect(game.frame).to.equal(70);
      page.body.append(game);
      expect([await shownState(game), game.saveRun()]).to.deep.equal([state, text]);
    });

    it('is kept by a new scene if time is set in the same task, and by no other', async () => {
      const { game } = await openWalker(`actions="${walker.ACTIONS}"`, telling());
      const sources = await Promise.all(
        [2, 3].map((worth) =>
          moduleUrl(
            telling(
              `update({ state, input }) { state.score += ${worth} * input.pressed('jump') },`,
            ),
          ),
        ),
      );
      await game.toBlob();
      game.press('jump');
      for (let step = 0; step < 70; step += 1) game.step();
      await game.toBlob();
      const { time } = game;
      Object.assign(game, { src: sources[0], time });
      expect([(await shownState(game)).score, game.time, game.desync]).to.deep.equal([
        2,
        time,
        null,
      ]);
      game.src = sources[1];
      await Promise.all([game.toBlob(), nextTask()]);
      game.time = time;
      expect((await shownState(game)).score).to.equal(0);
    });
  });

  describe(`a replay ${place}`, () => {
    it('has a bar for its length, takes no harm from keys, ends, and begins again whole', async () => {
      const { game, view, key, refresh, settle } = await startPlayed('controls');
      const ends = record(game, 'ended');
      game.pause();
      game.replay({ from: 2 / 60 });
      expect([
        game.replaying,
        game.matches(':state(replaying)'),
        game.duration,
        game.paused,
        game.frame,
      ]).to.deep.equal([true, true, 10 / 60, false, 2]);
      await settle();
      expect(game.shadowRoot.querySelector('[part=seek]')).to.not.equal(null);
      const isLeftToPage = game.dispatchEvent(
        new view.KeyboardEvent('keydown', { code: 'KeyB', cancelable: true }),
      );
      game.width = 50;
      expect([inputsIn(await refresh(20)), isLeftToPage]).to.deep.equal([PLAYED, true]);
      expect([game.frame, game.ended, ends.length, game.hasAttribute('duration')]).to.deep.equal([
        10,
        true,
        1,
        false,
      ]);
      key('up', 'b');
      game.play();
      const log = await refresh(20);
      expect([
        inputsIn(log),
        only('update', log).some(({ live, width }) => live || width !== 100),
      ]).to.deep.equal([PLAYED, false]);
      expect((await filmOf(game, { from: 0 })).at(-1)).to.deep.equal(
        inkOf([sumAt(9, { inputs: PLAYED })], 9),
      );
    });

    it('is ended by takeOver(), which drops the rest and gives the next update to the player', async () => {
      const { game, ask, playTo, seekTo } = await startPlayed('controls');
      game.replay();
      await playTo(5);
      expect(await ask(({ game }) => game.replaying)).to.equal(true);
      game.takeOver();
      expect([
        game.replaying,
        game.duration,
        game.shadowRoot.querySelector('[part=seek]'),
      ]).to.deep.equal([false, null, null]);
      expect(only('update', await playTo(6))[0]).to.include({ live: true, input: 'a:released' });
      await seekTo(0);
      expect(inputsIn(await seekTo(10))).to.deep.equal({
        4: PLAYED[4],
        5: PLAYED[5],
        6: 'a:released',
      });
    });

    it('of an empty record is at its end, even under loop', async () => {
      const { game, settle } = await start('paused loop');
      game.replay();
      game.step();
      await settle();
      expect([game.frame, game.duration, game.ended]).to.deep.equal([0, 0, true]);
    });

    it('leaves the pause keys working, and is ended by restart()', async () => {
      const { game, key, settle } = await startPlayed('pause-keys="p"');
      game.replay();
      key('down', 'p');
      expect(game.paused).to.equal(true);
      game.restart();
      await settle();
      expect(game.replaying).to.equal(false);
    });
  });

  describe(`going back in a game ${place}`, () => {
    it('rewinds while a key is held, and plays on when it is let go', async () => {
      const { game, ask, key, refresh, playTo } = await startPlayed();
      await ask(({ on, game }) => {
        on.update = ({ live, input }) => {
          if (!live || !input.down('b')) return;
          game.time -= 0.05;
          game.takeOver();
        };
      });
      key('down', 'b');
      const frames = [];
      while (frames.length < 2)
        if (only('update', await refresh()).length > 0) frames.push(game.frame);
      key('up', 'b');
      const log = only('update', await playTo(9));
      expect([frames, livesIn(log)]).to.deep.equal([[8, 6], 'u7! u8! u9!']);
    });

    it('is taken over by a key that was pressed while paused, unless it worked a menu', async () => {
      const { game, view, seekTo, playTo } = await startPlayed('keys-from="page"');
      game.keys = 'a b ArrowDown';
      game.innerHTML = '<div slot="overlay" data-game-menu><button>Resume</button></div>';
      const lives = [];
      for (const code of ['ArrowDown', 'KeyB']) {
        await seekTo(2);
        game.pause();
        game.dispatchEvent(new view.KeyboardEvent('keydown', { code }));
        game.play();
        lives.push(livesIn(only('update', await playTo(3))));
      }
      expect(lives).to.deep.equal(['u3', 'u3!']);
    });

    it('is live once for each step, and never in a seek or an export', async () => {
      const { game, first, playTo, seekTo, settle } = await start();
      const log = [...first, ...(await playTo(2)), ...(await seekTo(1)), ...(await playTo(3))];
      expect(livesIn(log)).to.match(/^s0! (d0! )?u1! d1! u2! d2! s0 u1 d1 u2 d2 u3! d3!$/);
      await filmOf(game, { count: 2 });
      expect(livesIn(await settle())).to.equal('u4 d4 u5 d5');
    });
  });
}

describe('a game that takes a new seed whenever its function is called', () => {
  async function playAndLeave() {
    const clock = manualClock();
    const game = mount(`paused actions="${walker.ACTIONS}"`);
    let calls = 0;
    game.scene = () => {
      game.seed = calls += 1;
      return walker;
    };
    await game.toBlob();
    game.press('jump');
    for (let step = 0; step < 9; step += 1) game.step();
    const [text, parent] = [game.saveRun(), game.parentNode];
    game.remove();
    clock.runTimers(5);
    async function comeBack() {
      parent.append(game);
      await game.toBlob();
      return [calls, game.seed, game.saveRun() === text];
    }
    return { game, comeBack };
  }

  it('comes back with its run and its seed', async () => {
    const { comeBack } = await playAndLeave();
    expect(await comeBack()).to.deep.equal([2, 1, true]);
  });

  it('is a new game if the page has changed the seed meanwhile', async () => {
    const { game, comeBack } = await playAndLeave();
    game.seed = 7;
    expect(await comeBack()).to.deep.equal([2, 2, false]);
  });
});

describe('a ghost', () => {
  it('races the player from inside draw, and neither disturbs the other', async () => {
    const [clock, warnings] = [manualClock(), captureWarnings()];
    const [{ text, state, time }] = samples;
    const [ghost, alone] = [
      simulate(walker, { run: text }),
      simulate(walker, { width: 100, height: 8 }),
    ];
    const game = mount('width="100" height="8"');
    let shown;
    game.scene = {
      ...walker,
      draw(event) {
        ghost.time = event.time;
        for (const each of [ghost.state, event.state]) walker.draw({ ...event, state: each });
        shown = event.state;
      },
    };
    clock.refresh(200);
    game.time = alone.time = time;
    await until(() => !game.seeking);
    expect([ghost.state, shown, warnings]).to.deep.equal([state, alone.state, []]);
  });
});

describe('event.live outside a simulation', () => {
  it('is false only in an export', async () => {
    const game = mount('paused');
    const events = record(game, 'update', 'draw');
    game.step();
    await filmOf(game, { count: 1 });
    expect(livesIn(events)).to.equal('u1! d1! u2 d2');
  });
});
