import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { simulate } from '../../dist/simulate.js';
import { right } from '../support/state-shapes.js';
import * as walker from '../support/walker.js';

const start = (options, scene = walker) => simulate(scene, { actions: walker.ACTIONS, ...options });

/** Three seconds with a jump in the second. */
function playedText(scene) {
  const game = start({ seed: 'moon', params: { speed: 30 } }, scene);
  game.press('right');
  game.step(70);
  game.press('Space');
  game.step(110);
  return game.saveRun();
}

describe('simulate()', () => {
  it('starts at time 0, at 300×150, and takes presses by key or by action', () => {
    const game = start();
    assert.deepEqual([game.time, game.frame, game.duration, game.state.x], [0, 0, 0, 150]);
    game.press('ArrowRight jump');
    game.step(6);
    game.release();
    game.step();
    assert.deepEqual(
      [game.state.x, game.state.score, game.frame, game.duration],
      [156, 111, 7, 7 / 60],
    );
  });

  it('reads its options as the attributes are read, and refuses bad ones by name', () => {
    const lucks = [{ seed: 7 }, { seed: ' 7.0' }, { seed: 8 }].map((options) => {
      const game = start({ ...options, fps: '30fps', width: '64px' });
      game.time = '500ms';
      assert.deepEqual([game.frame, game.state.x], [15, 32]);
      return game.state.luck;
    });
    assert.deepEqual([lucks[0] === lucks[1], lucks[0] === lucks[2]], [true, false]);
    assert.throws(() => start({ fps: -1 }), { name: 'RangeError', message: /fps must be/ });
    assert.throws(() => start({ params: { at: {} } }), {
      name: 'RangeError',
      message: /params.at/,
    });
    assert.throws(() => start().step(1.5), { name: 'RangeError', message: /count/ });
    assert.throws(() => simulate(async () => walker), { name: 'TypeError', message: /promise/ });
  });

  it('keeps a list among its parameters as it was given', () => {
    const list = [1];
    const game = simulate({ setup: ({ params }) => [...params.list] }, { params: { list } });
    list.push(2);
    game.step();
    game.time = 0;
    assert.deepEqual(game.state, [1]);
  });

  it('goes back by setup, or by its function, wherever the state is', () => {
    for (const [name, make] of Object.entries(right)) {
      let scene;
      const game = simulate(() => (scene = make()));
      const picture = () => {
        const ctx = { fillRect() {} };
        if (name !== 'Math.random()') scene.draw({ ctx, state: game.state });
        return ctx.fillStyle ?? game.state.x;
      };
      game.step(40);
      const played = picture();
      game.step(200);
      game.time = 40 / 60;
      assert.equal(picture(), played, name);
    }
    const noWayBack = simulate({ update() {} });
    noWayBack.step();
    assert.throws(() => (noWayBack.time = 0), /no setup/);
  });

  it('is live only where a step happens for the first time, until a press takes over', () => {
    const log = [];
    const note = ({ type, frame, live, seeking }) =>
      void log.push(`${type[0]}${frame}${live ? ' live' : ''}${seeking ? ' seeking' : ''}`);
    const game = simulate({ setup: note, update: note }, { keys: 'a' });
    game.step(3);
    game.time = 1 / 60;
    game.step();
    game.time = 1 / 60;
    game.press('a');
    game.step();
    assert.deepEqual(log, [
      's0 live',
      'u1 live',
      'u2 live',
      'u3 live',
      's0 seeking',
      'u1 seeking',
      'u2',
      's0 seeking',
      'u1 seeking',
      'u2 live',
    ]);
    assert.equal(game.duration, 2 / 60);
  });

  it('lets a scene rewind and restart itself, as it does in an element', () => {
    const game = simulate(
      (self) => ({
        setup: () => ({ steps: 0 }),
        update({ state, input, live }) {
          state.steps += 1;
          if (live && input.pressed('n')) self.restart();
          if (!live || !input.down('r')) return;
          self.time -= 0.05;
          self.takeOver();
        },
      }),
      { keys: 'r n' },
    );
    game.step(20);
    game.press('r');
    game.step(5);
    assert.deepEqual([game.frame, game.state.steps, game.duration], [10, 10, 10 / 60]);
    game.release();
    game.press('n');
    game.step();
    assert.deepEqual([game.frame, game.state.steps, game.duration], [0, 0, 0]);
  });

  it("throws the scene's exception to the caller, and puts Math.random back", () => {
    const usual = Math.random;
    const game = simulate({
      setup() {},
      update: ({ frame }) => frame === 3 && assert.fail('No birds'),
    });
    assert.throws(() => (game.time = 1), /No birds/);
    assert.deepEqual([game.frame, Math.random], [3, usual]);
  });
});

describe('a loaded run', () => {
  const edited = (edit) => ({ ...walker, update: (event) => (walker.update(event), edit(event)) });
  function desyncOf(t, text, scene) {
    const warn = t.mock.method(console, 'warn', () => {});
    const game = simulate(scene, { run: text, seed: 1, params: { speed: 1 } });
    for (const time of [3, 0, 3]) game.time = time;
    return [game.desync, warn.mock.callCount()];
  }

  it('has its own seed and parameters, and no desync', (t) => {
    assert.deepEqual(desyncOf(t, playedText(), walker), [null, 0]);
  });

  it('has a desync at the first second that edited rules change, with one warning', (t) => {
    const scene = edited(({ state, input }) => (state.score += input.pressed('jump')));
    assert.deepEqual(desyncOf(t, playedText(), scene), [2, 1]);
  });

  it('has none for the last digits of a number', (t) => {
    assert.deepEqual(
      desyncOf(
        t,
        playedText(),
        edited(({ state }) => (state.luck *= 1 + 1e-15)),
      ),
      [null, 0],
    );
  });

  it('has none for a state that never repeats', (t) => {
    let ids = 0;
    const scene = edited(({ state }) => (state.id = ids += 1));
    assert.deepEqual(desyncOf(t, playedText(scene), scene), [null, 0]);
  });

  it('drops the checksums that a takeover outdates', (t) => {
    const game = start({ run: playedText() });
    game.time = 1.5;
    game.press('left');
    game.step(90);
    assert.deepEqual(desyncOf(t, game.saveRun(), walker), [null, 0]);
    assert.deepEqual(
      desyncOf(
        t,
        game.saveRun(),
        edited(({ state, frame }) => (state.x += frame === 100)),
      ),
      [2, 1],
    );
  });
});
