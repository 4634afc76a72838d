import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { reported, right, show } from '../support/state-shapes.js';
import { startRun } from './support.mjs';

const counter = (makeBallast = () => 0) => ({
  setup: () => ({ count: 0, ballast: makeBallast() }),
  update: ({ state }) => (state.count += 1),
  draw: (event) => show(event, event.state.count),
});
const scattered = (count, span) =>
  Array.from({ length: count }, (_, index) => (index * 997) % (span + 1));

function picturesOfPlaying(started, steps) {
  const pictures = [started.picture()];
  started.play(steps, undefined, () => pictures.push(started.picture()));
  return pictures;
}

/** One scene that keeps its state in several ways at once. */
function mixOf(scenes) {
  const each = (kind, event) =>
    scenes.map((scene, index) => scene[kind]({ ...event, state: event.state?.[index] }));
  return {
    setup: (event) => each('setup', event),
    update: (event) => each('update', event),
    draw(event) {
      const colours = [];
      each('draw', {
        ...event,
        ctx: {
          fillRect() {
            colours.push(this.fillStyle);
          },
        },
      });
      show(event, colours);
    },
  };
}

describe('a seek', () => {
  it('shows what playing showed, with any mix of ways to keep state', () => {
    const shapes = Object.values(right).filter((make) => make().setup);
    const action = fc.tuple(fc.nat(400), fc.nat(40));
    const property = fc.property(
      fc.uniqueArray(fc.constantFrom(...shapes), { minLength: 1, maxLength: 3 }),
      fc.array(action, { minLength: 8, maxLength: 8 }),
      (makers, actions) => {
        const started = startRun(mixOf(makers.map((make) => make())));
        const played = picturesOfPlaying(started, 440);
        const check = () =>
          assert.equal(started.picture(), played[started.run.step], `step ${started.run.step}`);
        for (const [step, count] of actions) {
          started.seek(step);
          check();
          started.play(count, undefined, check);
        }
        assert.deepEqual(started.faults, []);
      },
    );
    fc.assert(property, { seed: 29, numRuns: 150 });
  });

  for (const [what, makeBallast] of [
    ['bytes', () => new Uint8Array(100_000)],
    [
      'small objects',
      () => Array.from({ length: 2500 }, (_, x) => ({ x, y: 0, vx: 0.5, vy: 0.5 })),
    ],
  ]) {
    it(`costs at most 90 updates in a played minute with 100 kB of ${what}, the first one too`, () => {
      const { play, seek } = startRun(counter(makeBallast));
      play(3600);
      const costs = [3599, 1799, 3600, 59, 3599, ...scattered(20, 3600)].map(seek);
      assert.ok(Math.max(...costs) <= 90, String(costs));
    });
  }

  it('costs at most 90 updates in the last ten seconds of an hour, within 32 MB', () => {
    const { play, seek, scrubber } = startRun(counter(() => new Uint8Array(100_000)));
    play(216_000);
    assert.ok(scrubber.checkpoints.bytes > 16e6 && scrubber.checkpoints.bytes <= 32e6);
    const costs = scattered(30, 600).map((back) => seek(215_999 - back));
    assert.ok(Math.max(...costs) <= 90, String(costs));
    assert.ok(seek(100_000) < 3000, 'the older ones have thinned out evenly');
  });

  it('keeps its checkpoints with constants, and with ids that never repeat', () => {
    for (const name of ['constants as keys', 'ids that never repeat, and are never shown']) {
      const { play, seek } = startRun(right[name]());
      play(600);
      seek(300);
      assert.ok(seek(500) <= 90, name);
    }
  });

  it('does not trust a stretch that it has yet to run, on its first showing', () => {
    let calls;
    const { play, seek, run } = startRun({
      setup: () => ((calls = 0), { x: 0 }),
      update: ({ state, frame }) => frame === 305 && (state.x = calls += 1),
      draw: (event) => show(event, event.state.x),
    });
    play(400);
    seek(0);
    seek(310);
    assert.equal(run.state.x, 1);
  });

  it('is mended when a later stretch shows a variable that the checked one did not', () => {
    let calls;
    const { play, seek, run } = startRun({
      setup: () => ((calls = 0), { x: 0 }),
      update: ({ state, frame }) => frame === 200 && (state.x = calls += 1),
      draw: (event) => show(event, event.state.x),
    });
    play(300);
    seek(170);
    play(35);
    assert.equal(run.state.x, 2);
    play(5);
    assert.equal(run.state.x, 1);
  });

  it('finds a trail that only another look shows', () => {
    let trail;
    const started = startRun({
      setup: () => ((trail = []), { x: 0 }),
      update: ({ state }) => trail.push((state.x += 1)),
      draw: (event) => show(event, event.state.x, isShown && trail),
    });
    let isShown = false;
    const { fingerprint } = started.host;
    started.play(300);
    started.host.look = 'with the trail';
    started.host.fingerprint = (look = started.host.look) => (
      (isShown = look !== 'first'),
      fingerprint(look)
    );
    started.seek(200);
    assert.equal(trail.length, 200);
  });
});

describe('a picture that also shows a best score', () => {
  function startGame(isScoreBeside) {
    let [best, score] = [0, 0];
    const started = startRun({
      setup: () => ((score = 0), { x: 0 }),
      update({ state, frame }) {
        best = Math.max(best, (state.x += 1));
        if (isScoreBeside && frame % 100 === 0) score += 1;
      },
      draw: (event) => show(event, event.state.x, best, score),
    });
    started.play(600);
    return { ...started, score: () => score };
  }

  it('is not reported, and keeps its checkpoints however often it changes', () => {
    const { seek, play, faults, run } = startGame(false);
    for (let round = 1; round <= 5; round += 1) {
      const cost = seek(run.step - 80);
      assert.ok(round <= 3 || cost <= 90, `round ${round} took ${cost}`);
      assert.ok(seek(run.step - 200) <= 90);
      seek(run.record.end);
      play(100);
    }
    assert.deepEqual(faults, []);
  });

  it('does not hide a score beside the state', () => {
    const { seek, score } = startGame(true);
    assert.deepEqual(
      [250, 450, 130].map((step) => (seek(step), score())),
      [2, 4, 1],
    );
  });
});

describe('a fault', () => {
  for (const [shape, cause] of [
    ['a setup that does not reset', 'run'],
    ['a Math.random that was taken earlier', 'run'],
    ['a draw that moves things', 'draw'],
  ]) {
    for (const target of [0, 20, 200]) {
      it(`is reported for ${shape}, on a first seek to ${target}`, () => {
        const { play, seek, faults } = startRun(reported[shape]());
        play(300);
        for (const step of [target, 250, 10]) {
          seek(step);
          assert.deepEqual(
            faults.map((fault) => fault.cause),
            [cause],
          );
        }
      });
    }
  }

  it('is reported for a wall clock that has not moved between two runs', () => {
    let hour = 1;
    const { play, seek, faults } = startRun({
      setup: () => ({ hour: 0 }),
      update: ({ state, isClockSkewed }) => (state.hour = isClockSkewed ? 0 : hour),
      draw: ({ ctx, state }) => (ctx.fillStyle = state.hour),
    });
    play(10);
    hour = 2;
    seek(5);
    assert.deepEqual(
      faults.map(({ cause }) => cause),
      ['run'],
    );
  });

  it('has a score that is never reset reported, even on a way back to before its first point', () => {
    let score = 0;
    const { play, seek, faults } = startRun({
      setup: () => ({ x: 0 }),
      update: ({ state }) => (score += (state.x += 1) % 20 === 0),
      draw: (event) => show(event, event.state.x, score),
    });
    play(48);
    seek(5);
    assert.deepEqual(faults, [{ cause: 'run', step: 48, place: null }]);
  });

  it('names the place, if the state shows it', () => {
    let calls = 0;
    const { play, seek, faults } = startRun({
      setup: () => ({ birds: [{ x: 0 }, { x: 0 }] }),
      update: ({ state, frame }) => frame > 70 && (state.birds[1].x = calls += 1),
      draw: (event) => show(event, event.state),
    });
    play(200);
    seek(130);
    assert.deepEqual(faults, [{ cause: 'run', step: 120, place: 'state.birds[1].x' }]);
  });
});

describe('the memory of checkpoints', () => {
  for (const [what, make] of [
    ['a new frozen list', (frame) => Object.freeze(Array(50_000).fill(frame))],
    ['a long string', (frame) => String(frame).padEnd(250_000)],
  ]) {
    it(`counts ${what} on each step`, () => {
      const { play, scrubber } = startRun({
        setup: () => ({}),
        update: ({ state, frame }) => frame % 30 === 0 && (state.big = make(frame)),
      });
      play(3600);
      const copies = scattered(121, 120).filter(
        (index) => scrubber.checkpoints.at(30 * index)?.copy,
      );
      assert.ok(copies.length >= 20 && copies.length * 500_000 <= 32e6, `${copies.length} copies`);
    });
  }

  it('counts a frozen constant once, and frees all that it drops', () => {
    const map = Object.freeze(Array(500_000).fill(1));
    const { play, scrubber } = startRun(counter(() => map));
    play(600);
    assert.ok(scrubber.checkpoints.bytes > 5e6 && scrubber.checkpoints.bytes < 5.1e6);
    assert.ok(scrubber.checkpoints.at(570).copy);
    scrubber.forgetFrom(0);
    assert.equal(scrubber.checkpoints.bytes, 0);
  });
});
