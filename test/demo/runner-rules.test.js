// A model of how to test a game: give its rules a detached element, and play them with step().
import { expect } from '@open-wc/testing';
import { CHICKEN, KINDS, newGame, scoreOf, update } from '../../demo/runner/rules.js';
import '../../src/index.ts';

/** Returns a function that plays for some seconds, with Space held whenever `player` says so. */
function setUp(game) {
  const scene = document.createElement('game-canvas');
  let player;
  let held = false;
  scene.addEventListener('update', ({ dt }) => {
    const wasHeld = held;
    held = player(game);
    const down = (names) => names.includes('Space') && held;
    update(game, {
      dt,
      input: { down, pressed: (names) => down(names) && !wasHeld, pointers: [] },
    });
  });
  return (seconds, nextPlayer = () => false) => {
    player = nextPlayer;
    for (let step = 0; step < Math.round(seconds * 60); step += 1) scene.step();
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
  it('wait for the first press', () => {
    const game = newGame();
    const play = setUp(game);
    play(3);
    expect([game.phase, scoreOf(game)]).to.deep.equal(['ready', 0]);
    play(1 / 60, () => true);
    expect(game.phase).to.equal('running');
  });

  it('end the game at the first hay bale if nobody jumps, and restart on a press', () => {
    const game = newGame(1, 'running');
    const play = setUp(game);
    play(5);
    expect([game.phase, game.things[0].kind, scoreOf(game)]).to.deep.equal(['over', 'hay', 26]);
    play(1 / 60, () => true);
    expect([game.phase, scoreOf(game), game.things]).to.deep.equal(['running', 0, []]);
  });

  it('jump higher while the key is held, and higher again with a flap', () => {
    const [tap, hold, flap] = [(t) => t < 0.01, () => true, (t) => t < 0.25 || t > 0.3].map(
      (isHeldAt) => {
        let peak = 0;
        setUp(newGame(1, 'running'))(1, ({ seconds, altitude }) => {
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
      const game = newGame(seed, 'running');
      const play = setUp(game);
      play(10, carefulPlayer);
      expect(game.speed).to.be.closeTo(115, 1e-6);
      play(80, carefulPlayer);
      expect([game.phase, game.speed]).to.deep.equal(['running', 250]);
      expect(game.corn).to.be.above(0);
    });
  }
});
