// A model of how to test a game: give its rules a detached element, and play them with step().
import { expect } from '@open-wc/testing';
import { CHICKEN, KINDS, mayStartRun, newGame, scoreOf, update } from '../../demo/runner/rules.js';
import '../../src/index.ts';

/** Returns a function that plays for some seconds, with Space held whenever `player` says so. */
function setUp(game, seed = 1) {
  const scene = Object.assign(document.createElement('game-canvas'), {
    seed,
    actions: 'jump: Space; dive: s',
  });
  scene.onupdate = (event) => update({ ...event.detail, state: game });
  let held = false;
  return (seconds, player = () => false) => {
    for (let step = 0; step < Math.round(seconds * 60); step += 1) {
      const wasHeld = held;
      held = player(game);
      if (!held) scene.release();
      else if (!wasHeld) scene.press('Space');
      scene.step();
    }
  };
}

/** Jumps shortly before anything on the ground arrives. */
function carefulPlayer({ things, speed }) {
  return things.some(({ kind, x }) => {
    const { altitude, pace, width } = KINDS[kind];
    const arrival = (x + width / 2 - CHICKEN.x - CHICKEN.width / 2) / (speed * pace);
    return altitude === 0 && arrival > 0 && arrival < 0.3;
  });
}

describe("the runner's rules", () => {
  it('stand still until a run starts', () => {
    const game = newGame('ready');
    const play = setUp(game);
    play(3);
    expect([game.phase, scoreOf(game)]).to.deep.equal(['ready', 0]);
    expect(mayStartRun(game)).to.equal(true);
  });

  it('end the game at the first hay bale if nobody jumps, and allow another half a second later', () => {
    const game = newGame('running');
    const play = setUp(game);
    while (game.phase === 'running' && game.seconds < 5) play(1 / 60);
    expect([game.phase, game.things[0].kind, scoreOf(game)]).to.deep.equal(['over', 'hay', 26]);
    play(0.4);
    expect(mayStartRun(game)).to.equal(false);
    play(0.2);
    expect(mayStartRun(game)).to.equal(true);
  });

  it('jump higher while the key is held, and higher again with a flap', () => {
    const [tap, hold, flap] = [(t) => t < 0.01, () => true, (t) => t < 0.25 || t > 0.3].map(
      (isHeldAt) => {
        let peak = 0;
        setUp(newGame('running'))(1, ({ seconds, altitude }) => {
          peak = Math.max(peak, altitude);
          return isHeldAt(seconds);
        });
        return Math.round(peak);
      },
    );
    expect(tap).to.be.within(KINDS.hay.height + 5, hold - 10);
    expect(flap).to.be.above(hold + 15);
  });

  for (const seed of [1, 2, 3, 4, 5]) {
    it(`are fair: a careful player lasts 90 seconds of rising speed with seed ${seed}`, () => {
      const game = newGame('running');
      const play = setUp(game, seed);
      play(10, carefulPlayer);
      expect(game.speed).to.be.closeTo(115, 1e-6);
      play(80, carefulPlayer);
      expect([game.phase, game.speed]).to.deep.equal(['running', 250]);
      expect(game.corn).to.be.above(0);
    });
  }
});
