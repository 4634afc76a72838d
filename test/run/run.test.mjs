import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { IDLE_FRAME } from '../../dist/run/input/input-frame.js';
import { Run } from '../../dist/run/run.js';

const holding = (held, pressed = []) => ({ ...IDLE_FRAME, held, pressed });

/** A run whose state is a hash of all that its updates were given. */
function startRun({ bytes = 0, mayCheckpoint = true } = {}) {
  const world = { updates: 0, differences: [], given: [] };
  const run = new Run(
    {
      mayCheckpoint,
      setup: () => (run.state = { hash: 0, ballast: new Uint8Array(bytes) }),
      runStep({ frame: seen, environment: outside }) {
        world.updates += 1;
        world.given[run.step] = seen;
        for (const letter of JSON.stringify([seen.held, seen.pressed, seen.released, outside]))
          run.state.hash = (Math.imul(run.state.hash, 31) + letter.charCodeAt(0)) | 0;
      },
      onDifference: (path) => world.differences.push(path),
    },
    0,
  );
  /** Returns the number of updates that it took. */
  function seek(step) {
    const before = world.updates;
    while (!run.isAt(step)) run.moveToward(step);
    return world.updates - before;
  }
  seek(0);
  return Object.assign(world, { run, seek });
}

describe('a run', () => {
  it('of 60 s and 100 kB costs at most 30 updates for a seek within what a seek has crossed', () => {
    const { seek } = startRun({ bytes: 100_000 });
    seek(3600);
    const costs = Array.from({ length: 200 }, (_, index) => seek((index * 997) % 3601));
    assert.ok(Math.max(...costs) >= 25 && Math.max(...costs) <= 30);
  });

  it('takes no checkpoints while it plays, and keeps nothing without input', () => {
    const { run, seek } = startRun();
    for (let step = 0; step < 100; step += 1) run.advance(IDLE_FRAME);
    assert.deepEqual([run.checkpoints.bytes, run.record.length, seek(99)], [0, 0, 99]);
  });

  it('thins its checkpoints out evenly, within 32 MB', () => {
    const { run, seek } = startRun({ bytes: 1_000_000 });
    seek(3600);
    assert.ok(run.checkpoints.bytes >= 16e6 && run.checkpoints.bytes <= 32e6);
    assert.deepEqual([3599, 1799, 239].map(seek), [119, 119, 119]);
  });

  it('keeps only the changes of its input, and releases what was held where the record ends', () => {
    const { run, seek, given } = startRun();
    run.advance(holding(['a'], ['a']));
    for (let step = 2; step <= 50; step += 1) run.advance(holding(['a']));
    seek(0);
    seek(52);
    const states = [1, 2, 51, 52].map((step) =>
      [given[step].held, given[step].pressed, given[step].released].join('|'),
    );
    assert.deepEqual([run.record.length, states], [1, ['a|a|', 'a||', '||a', '||']]);
  });

  it('has at each step the state that its history gives from the start', () => {
    const action = fc.oneof(
      fc.tuple(fc.constant('play'), fc.nat(40), fc.subarray(['a', 'b']), fc.boolean()),
      fc.tuple(fc.constant('seek'), fc.nat(150)),
      fc.tuple(fc.constant('change'), fc.nat(2)),
    );
    const property = fc.property(fc.array(action, { minLength: 20, maxLength: 30 }), (actions) => {
      const { run, seek, differences } = startRun();
      for (const [name, number, held, isPress] of actions) {
        if (name === 'seek') seek(number);
        if (name === 'change') {
          run.takeOver(run.step);
          run.environment = number;
        }
        for (let done = 0; name === 'play' && done < number; done += 1)
          run.advance(holding(held, isPress && done === 0 ? held : []));
        const plain = startRun({ mayCheckpoint: false });
        Object.assign(plain.run, { record: run.record, environment: run.environment });
        plain.seek(run.step);
        assert.deepEqual(run.state.hash, plain.run.state.hash);
      }
      assert.deepEqual(differences, []);
    });
    fc.assert(property, { seed: 2026, numRuns: 60 });
  });
});
