import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { NOTHING_SEEN } from '../../src/features/input/state/seen.ts';
import { Run } from '../../src/features/simulation/run/run.ts';

const holding = (held, pressed = []) => ({ ...NOTHING_SEEN, held, pressed });

/** A run whose state is a hash of all that its updates were given. */
function startRun({ bytes = 0, mayCheckpoint = true } = {}) {
  const world = { updates: 0, differences: [], given: [] };
  const run = new Run(
    {
      mayCheckpoint,
      setup: () => (run.state = { hash: 0, ballast: new Uint8Array(bytes) }),
      update(step, { seen, outside }) {
        world.updates += 1;
        world.given[step] = seen;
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
    expect(Math.max(...costs)).to.be.within(25, 30);
  });

  it('takes no checkpoints while it plays, and keeps nothing without input', () => {
    const { run, seek } = startRun();
    for (let step = 0; step < 100; step += 1) run.advance(NOTHING_SEEN);
    expect([run.checkpoints.bytes, run.record.length, seek(99)]).to.deep.equal([0, 0, 99]);
  });

  it('thins its checkpoints out evenly, within 32 MB', () => {
    const { run, seek } = startRun({ bytes: 1_000_000 });
    seek(3600);
    expect(run.checkpoints.bytes).to.be.within(16e6, 32e6);
    expect([3599, 1799, 239].map(seek)).to.deep.equal([119, 119, 119]);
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
    expect([run.record.length, states]).to.deep.equal([1, ['a|a|', 'a||', '||a', '||']]);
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
          run.outside = number;
        }
        for (let done = 0; name === 'play' && done < number; done += 1)
          run.advance(holding(held, isPress && done === 0 ? held : []));
        const plain = startRun({ mayCheckpoint: false });
        Object.assign(plain.run, { record: run.record, outside: run.outside });
        plain.seek(run.step);
        expect(run.state.hash).to.equal(plain.run.state.hash);
      }
      expect(differences).to.deep.equal([]);
    });
    fc.assert(property, { seed: 2026, numRuns: 60 });
  });
});
