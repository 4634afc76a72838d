import { expect, oneEvent } from '@open-wc/testing';
import {
  afterTest,
  captureWarnings,
  manualClock,
  mountMarkup,
  record,
  rendered,
  until,
} from '../support/page.js';
import { nextTask } from '../support/scenes.js';
import { filmOf, inkOf, only, startSimulation, stillOf, sumAt } from '../simulation/support.js';
import { PLACES } from '../worker/support.js';

const counter = () => ({
  setup: () => ({ sum: 0 }),
  update: ({ state, params }) => void (state.sum += params.by ?? 1),
  draw: ({ ctx, state }) => ctx.fillRect(state.sum % 100, 0, 1, 1),
});
const shown = (draws) => draws.filter(({ seeking }) => !seeking);

/** Mounts figures on a manual clock, up to their first frames. */
async function start(markup, scene) {
  const warnings = captureWarnings();
  const clock = manualClock();
  const holder = mountMarkup(markup);
  const games = [...holder.querySelectorAll('game-canvas')];
  if (scene) for (const game of games) game.scene = scene;
  await rendered();
  clock.refresh();
  await settled(games);
  clock.refresh();
  return { clock, holder, games, warnings };
}

async function settled(games) {
  do await nextTask();
  while (games.some(({ seeking }) => seeking));
}

const PAIR = (leader = '', follower = '') =>
  `<game-canvas time-from="#a" ${follower}></game-canvas><game-canvas id="a" ${leader}></game-canvas>`;

describe('a follower of another figure', () => {
  for (const [kind, scene] of [
    ['that draws from the time', undefined],
    ['that is a simulation', counter],
  ]) {
    it(`${kind} shows the leader's moment in the same refresh, once`, async () => {
      const { clock, games, warnings } = await start(PAIR('duration="9"'), scene);
      const [ours, theirs] = games.map((game) => record(game, 'draw'));
      for (let refresh = 1; refresh <= 70; refresh += 1) {
        clock.refresh();
        expect([shown(ours).length, shown(ours).at(-1).time]).to.deep.equal([
          refresh,
          shown(theirs).at(-1).time,
        ]);
      }
      expect(warnings).to.deep.equal([]);
    });

    it(`${kind} does no frames while the leader stands still`, async () => {
      const { clock, games } = await start(PAIR('paused'), scene);
      const events = record(games[0], 'draw', 'update');
      // A new listener is given one draw.
      clock.refresh();
      events.length = 0;
      clock.run(1);
      clock.runTimers(1);
      clock.refresh();
      expect([events, clock.pendingFrames]).to.deep.equal([[], 1]);
    });
  }

  it('runs each step once, and none of them live', async () => {
    const { clock, games } = await start(PAIR(), counter);
    const updates = record(games[0], 'update');
    const first = games[0].frame + 1;
    clock.refresh(20);
    expect(updates.map(({ frame }) => frame - first)).to.deep.equal([...Array(20).keys()]);
    expect(updates.some(({ live }) => live)).to.equal(false);
  });

  it('has no live setup', async () => {
    const lives = [];
    await start(PAIR('paused'), (game) => ({
      setup: ({ live }) => void lives.push([game.id, live]),
    }));
    expect(lives.sort()).to.deep.equal([
      ['', false],
      ['a', true],
    ]);
  });

  it('stays in step when a parameter changes, and through a turn of the loop', async () => {
    const { clock, games } = await start(PAIR('duration="1" loop'), counter);
    const draws = games.map((game) => record(game, 'draw'));
    clock.refresh(20);
    for (const game of games) game.dataset.by = 3;
    await settled(games);
    clock.refresh(70);
    await settled(games);
    const { frame } = games[1];
    expect(frame).to.be.within(20, 40);
    expect(draws.map((each) => each.at(-1).state.sum)).to.deep.equal([3 * frame, 3 * frame]);
  });

  it('records no change of a parameter, even with no duration', async () => {
    const { clock, games } = await start(PAIR(), counter);
    const [game, leader] = games;
    const draws = record(game, 'draw');
    clock.refresh(20);
    leader.pause();
    game.dataset.by = 3;
    for (const frame of [leader.frame, 5]) {
      leader.time = frame / 60;
      await settled(games);
      expect(shown(draws).at(-1).state.sum).to.equal(3 * frame);
    }
  });

  it('takes its duration, unless it has one of its own', async () => {
    const { games } = await start(
      `${PAIR('duration="9" paused')}<game-canvas time-from="#a" duration="2"></game-canvas>`,
    );
    const changes = record(games[0], 'durationchange');
    games[1].duration = 12;
    games[1].time = 10;
    expect(games.flatMap(({ time, duration }) => [time, duration])).to.deep.equal([
      10, 12, 10, 12, 2, 2,
    ]);
    expect([changes.length, games[0].hasAttribute('duration')]).to.deep.equal([1, false]);
  });

  it('is not moved by its own members, and shows no controls', async () => {
    const { clock, games } = await start(PAIR('paused duration="9"', 'controls paused'));
    const [game, leader] = games;
    leader.time = 2;
    game.time = 5;
    game.currentTime = 5;
    game.step();
    game.play({ from: 4 });
    game.restart();
    clock.run(0.5);
    expect([game.time, game.running, game.paused]).to.deep.equal([2, false, true]);
    expect(game.shadowRoot.querySelector('button, input')).to.equal(null);
  });

  it('makes a simulation of a scene that only has update', async () => {
    const scene = () => {
      let sum = 0;
      return { update: () => (sum += 1), draw: (event) => void (event.target.shownSum = sum) };
    };
    const { games } = await start(PAIR('paused'), scene);
    for (const time of [1, 0.5]) {
      games[1].time = time;
      await settled(games);
      expect(games[0].shownSum).to.equal(60 * time);
    }
  });

  it('may lead another', async () => {
    const { clock, games } = await start(
      `<game-canvas time-from="#b"></game-canvas>${PAIR('duration="5"', 'id="b"')}`,
    );
    const draws = record(games[0], 'draw');
    clock.refresh(3);
    expect([draws.length, draws[2].time, games[0].duration]).to.deep.equal([3, games[2].time, 5]);
  });

  it('finds a leader that comes later or is replaced, and has its own clock without one', async () => {
    const { clock, holder, games, warnings } = await start('<game-canvas time-from="#a">');
    const [game] = games;
    clock.runTimers(1);
    expect([game.running, warnings.length]).to.deep.equal([true, 1]);
    expect(warnings[0]).to.contain('time-from="#a" names an id that nothing');
    for (const time of [3, 7]) {
      holder.querySelector('#a')?.remove();
      holder.insertAdjacentHTML('beforeend', '<game-canvas id="a" paused></game-canvas>');
      holder.lastChild.time = time;
      clock.runTimers(0.25);
      expect([game.running, game.time]).to.deep.equal([false, time]);
    }
    game.timeFrom = null;
    holder.lastChild.time = 1;
    expect([game.running, game.time, warnings.length]).to.deep.equal([true, 7, 1]);
  });

  for (const [markup, count, text] of [
    ['<game-canvas id="a" time-from="#a">', 1, 'in a circle'],
    [PAIR('time-from="#b"', 'id="b"'), 2, 'in a circle'],
    ['<p id="a"></p><game-canvas time-from="#a">', 1, 'no <game-canvas>, <video> or <audio>'],
    ['<game-canvas time-from="scroll">', 1, 'needs a duration'],
    ['<game-canvas time-from="a">', 1, 'Expected #id, scroll, or scroll #id'],
  ]) {
    it(`warns once, and keeps its own clock, with ${markup}`, async () => {
      const { clock, games, warnings } = await start(markup);
      clock.runTimers(2);
      expect(games.every(({ running }) => running)).to.equal(true);
      expect(warnings).to.have.length(count);
      expect(warnings[0]).to.contain(text);
    });
  }

  it('keeps a lazy leader awake while it is in view, and no longer', async () => {
    const far = 'style="position: absolute; top: 500vh"';
    const { games } = await start(PAIR(`lazy duration="9" ${far}`));
    const [game, leader] = games;
    await until(() => leader.running);
    game.style.cssText = 'position: absolute; top: 400vh';
    await until(() => !leader.running);
    game.style.cssText = '';
    await until(() => leader.running);
    game.remove();
    expect(leader.running).to.equal(false);
  });
});

for (const [place, where] of PLACES) {
  describe(`a simulation that follows ${place}`, () => {
    async function startFollower() {
      const started = await startSimulation(`${where} paused`);
      const leader = started.mount('id="a" paused duration="1"');
      started.game.timeFrom = '#a';
      leader.time = 0.5;
      return { ...started, leader, log: await started.settle() };
    }

    it('shows what playing shows, forward and back', async () => {
      const { leader, log, settle } = await startFollower();
      expect(only('draw', log).at(-1).sum).to.equal(sumAt(30));
      leader.time = 0.2;
      expect(only('draw', await settle()).at(-1).sum).to.equal(sumAt(12));
    });

    it('cannot be moved by its own scene', async () => {
      const { game, ask, refresh } = await startFollower();
      await ask(({ game }) => void ((game.time = 0.1), game.play()));
      expect([await refresh(5), game.frame]).to.deep.equal([[], 30]);
    });

    it('is exported as any other, and then goes back to the leader', async () => {
      const { game } = await startFollower();
      expect(await filmOf(game, { from: 0, count: 2 })).to.deep.equal([
        inkOf([sumAt(0)]),
        inkOf([sumAt(1)], 1),
      ]);
      expect(await stillOf(game)).to.deep.equal(inkOf([sumAt(30)], 30));
    });

    it('stays at its moment for a new seed, even with no duration', async () => {
      const { game, leader, settle } = await startFollower();
      leader.duration = null;
      game.seed = 2;
      expect(game.frame).to.equal(30);
      expect(only('draw', await settle()).at(-1).sum).to.equal(sumAt(30, { seed: '2' }));
    });

    it('leads a figure on the page', async () => {
      const { mount, game, playTo } = await startSimulation(`${where} id="a" duration="2"`);
      const follower = mount('time-from="#a"');
      await playTo(12);
      expect([follower.time, follower.duration, game.time]).to.deep.equal([0.2, 2, 0.2]);
    });
  });
}

/** Two seconds of silence. */
function silenceUrl() {
  const samples = 16_000;
  const view = new DataView(new ArrayBuffer(44 + samples));
  const write = (at, text) => [...text].forEach((c, i) => view.setUint8(at + i, c.charCodeAt(0)));
  write(0, 'RIFF....WAVEfmt ');
  write(36, 'data');
  const fields = { 4: 36 + samples, 16: 16, 20: 0x10001, 24: 8000, 28: 8000, 32: 0x80001 };
  for (const [at, value] of Object.entries({ ...fields, 40: samples }))
    view.setUint32(Number(at), value, true);
  const url = URL.createObjectURL(new Blob([view], { type: 'audio/wav' }));
  afterTest(() => URL.revokeObjectURL(url));
  return url;
}

describe('a follower of an audio element', () => {
  const MARKUP = '<game-canvas time-from="#a"></game-canvas><audio id="a" preload="auto"></audio>';

  it('has its duration once that is known, and follows a seek', async () => {
    const { holder, games } = await start(MARKUP);
    const [game, audio] = [games[0], holder.lastChild];
    expect([game.duration, game.running]).to.deep.equal([null, false]);
    audio.src = silenceUrl();
    await oneEvent(audio, 'loadedmetadata');
    audio.currentTime = 1.5;
    await oneEvent(audio, 'seeked');
    expect([game.duration, game.time]).to.deep.equal([2, 1.5]);
  });

  it('reads its time on every refresh while it plays, and rests when it does', async () => {
    const { clock, holder, games } = await start(MARKUP);
    const audio = holder.lastChild;
    const state = { paused: false, currentTime: 0 };
    for (const name of Object.keys(state))
      Object.defineProperty(audio, name, { get: () => state[name] });
    const draws = record(games[0], 'draw');
    audio.dispatchEvent(new Event('play'));
    for (state.currentTime of [0, 0.1, 0.2, 0.2, 0.3]) clock.refresh();
    state.paused = true;
    audio.dispatchEvent(new Event('pause'));
    clock.refresh(2);
    expect([draws.map(({ time }) => time), clock.pendingFrames]).to.deep.equal([
      [0, 0.1, 0.2, 0.3],
      0,
    ]);
  });
});
