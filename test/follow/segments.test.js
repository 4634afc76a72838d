import { expect, oneEvent } from '@open-wc/testing';
import {
  captureWarnings,
  manualClock,
  mount,
  mountMarkup,
  record,
  startScene,
  typesOf,
  until,
} from '../support/page.js';
import { filmOf, inkOf, only, startSimulation, sumAt } from '../simulation/support.js';
import { openScriptPage, PLACES, startProbe } from '../worker/support.js';

for (const [place, where] of PLACES) {
  describe(`play({ from, to }) ${place}`, () => {
    const start = (attributes = '') =>
      startSimulation(`${where} paused duration="1" ${attributes}`);
    const standing = (game) => [game.frame, game.paused];

    it('pauses a plain loop exactly at its end', async () => {
      const { game, refresh } = await startProbe(`${where} paused`);
      game.play({ from: '500ms', to: 0.71 });
      const updates = only('update', await refresh(30));
      expect([updates.length, updates.at(-1).time]).to.deep.equal([13, 0.71]);
      expect([game.time, game.paused]).to.deep.equal([0.71, true]);
    });

    it('pauses a simulation at the nearest step, in the middle of a frame too', async () => {
      const { game, refresh, settle } = await start();
      const events = record(game, 'play', 'pause', 'ended');
      game.play({ from: 0.25, to: 0.505 });
      await settle();
      const log = await refresh(10, 15);
      expect([...standing(game), only('draw', log).at(-1).sum]).to.deep.equal([
        30,
        true,
        sumAt(30),
      ]);
      expect(typesOf(events)).to.deep.equal(['play', 'pause']);
      game.play();
      await refresh(3);
      expect(standing(game)).to.deep.equal([33, false]);
    });

    it('pauses at the last step of a loop', async () => {
      const { game, refresh, settle } = await start('loop');
      game.play({ from: 0.9, to: 1 });
      await settle();
      await refresh(20);
      expect(standing(game)).to.deep.equal([59, true]);
    });

    it('only goes to an end that is behind', async () => {
      const { game, refresh } = await start();
      game.play({ from: 0.5, to: 0.25 });
      await refresh(5);
      expect(standing(game)).to.deep.equal([15, true]);
    });

    for (const [name, interrupt] of Object.entries({
      'a pause': (game) => (game.pause(), game.play()),
      'a seek': (game) => (game.time = 0),
      'another play()': (game) => game.play(),
      'restart()': (game) => game.restart(),
    })) {
      for (const by of ['page', 'scene']) {
        it(`forgets its end after ${name} by the ${by}`, async () => {
          const { game, ask, refresh, settle } = await start();
          game.play({ to: 0.1 });
          if (by === 'page') interrupt(game);
          else await ask(`({ game }) => void (${interrupt})(game)`);
          await settle();
          await refresh(10);
          expect(standing(game)).to.deep.equal([10, false]);
        });
      }
    }

    it('can be called by the scene', async () => {
      const { game, ask, refresh, settle } = await start();
      await ask(({ game }) => game.play({ from: 0.1, to: 0.2 }));
      await settle();
      await refresh(20);
      expect(standing(game)).to.deep.equal([12, true]);
    });

    it('waits for the scene, behind a run that is loaded', async () => {
      const text = (await start()).game.saveRun();
      const { mount } = await openScriptPage();
      const game = mount(`${where} src="/test/support/walker.js"`);
      game.loadRun(text);
      game.play({ from: 0.2, to: 0.25 });
      await oneEvent(game, 'pause');
      expect(game.frame).to.equal(15);
    });
  });

  describe(`a figure ${place} that starts paused with a poster-time`, () => {
    const start = () => startSimulation(`${where} paused duration="1" poster-time="0.5"`);

    for (const [name, value, shown] of [
      ['fps', 7, 4],
      ['duration', 0.25, 15],
    ]) {
      it(`still steps from 0 when a new ${name} has moved that moment`, async () => {
        const { game, settle } = await start();
        game[name] = value;
        await settle();
        expect(game.frame).to.equal(shown);
        game.step();
        await settle();
        expect(game.frame).to.equal(1);
      });
    }

    it('shows that moment again after restart()', async () => {
      const { game, settle } = await start();
      game.restart();
      await settle();
      expect(game.frame).to.equal(30);
    });

    it('shows that moment first, and plays from 0', async () => {
      const { game, first, refresh, settle } = await start();
      expect(only('draw', first)[0].sum).to.equal(sumAt(30));
      game.play({ to: 0.1 });
      await settle();
      await refresh(10);
      expect(game.frame).to.equal(6);
    });

    it('plays from 0 when the attribute is removed, and does not go back on a later pause', async () => {
      const { game, refresh, settle } = await start();
      game.paused = false;
      await settle();
      await refresh(3);
      expect(game.frame).to.equal(3);
      game.paused = true;
      game.restart();
      await settle();
      expect(game.frame).to.equal(0);
    });

    it('steps from 0', async () => {
      const { game, settle } = await start();
      game.step();
      await settle();
      expect(game.frame).to.equal(1);
    });

    it('is filmed from 0', async () => {
      const { game } = await start();
      const film = await filmOf(game);
      expect([film.length, film[0]]).to.deep.equal([60, inkOf([sumAt(1)], 1)]);
    });

    it('keeps a time that has been set', async () => {
      const { game, settle } = await start();
      game.time = 0.5;
      game.step();
      await settle();
      expect(game.frame).to.equal(31);
    });
  });
}

describe('play() with options that are none', () => {
  it('plays, as when it is a click handler', () => {
    const { game } = startScene('paused');
    game.play(new MouseEvent('click'));
    expect([game.time, game.paused]).to.deep.equal([0, false]);
  });

  it('names a bad one, and plays without it', () => {
    const warnings = captureWarnings();
    const { game } = startScene('paused');
    game.play({ from: 2, to: 'soon' });
    expect([game.time, game.paused, warnings.length]).to.deep.equal([2, false, 1]);
    expect(warnings[0]).to.contain('to="soon" is not valid');
  });
});

describe('a command button', () => {
  before(function () {
    if (!('command' in HTMLButtonElement.prototype)) this.skip();
  });

  function start() {
    const clock = manualClock();
    const game = mount('id="a" paused duration="100"');
    const click = (attributes) =>
      mountMarkup(`<button commandfor="a" ${attributes}></button>`).firstChild.click();
    return { clock, game, click };
  }

  it('plays a part, pauses, seeks and restarts', () => {
    const { clock, game, click } = start();
    const seen = [
      'command="--play" data-from="1:04" data-to="64,5 s"',
      'command="--seek" data-to="3"',
      'command="--restart"',
      'command="--mine"',
    ].map((attributes) => (click(attributes), clock.run(1), game.time));
    expect(seen).to.deep.equal([64.5, 3, 0, 0]);
    click('command="--play"');
    expect(game.paused).to.equal(false);
    click('command="--pause"');
    expect(game.paused).to.equal(true);
  });

  it('replays a run', async () => {
    const { game, click } = start();
    game.scene = { setup: () => ({}) };
    game.step();
    click('command="--replay"');
    await until(() => !game.seeking);
    expect([game.replaying, game.frame, game.paused]).to.deep.equal([true, 0, false]);
  });

  it('says what a seek lacks', () => {
    const warnings = captureWarnings();
    start().click('command="--seek"');
    expect(warnings.join()).to.contain('Write data-to on its button');
  });
});

describe("a video's members", () => {
  it('currentTime is time', () => {
    const { game } = startScene('paused');
    game.currentTime = '1:30';
    expect([game.time, game.currentTime]).to.deep.equal([90, 90]);
  });

  it('playing follows the first frame, and each play', () => {
    const clock = manualClock();
    const game = mount('duration="1"');
    const events = record(game, 'play', 'playing', 'pause', 'ended');
    clock.refresh(3);
    game.pause();
    game.play();
    game.time = 0.9;
    clock.run(0.5);
    game.play();
    expect(typesOf(events).join(' ')).to.equal('playing pause play playing ended playing');
  });

  it('ratechange and durationchange come once for each change of the value', () => {
    const { game } = startScene('playback-rate="2" duration="60"');
    const events = record(game, 'ratechange', 'durationchange');
    game.setAttribute('duration', '1:00');
    game.playbackRate = '2x';
    game.playbackRate = 0.5;
    game.duration = null;
    expect(typesOf(events)).to.deep.equal(['ratechange', 'durationchange']);
  });
});
