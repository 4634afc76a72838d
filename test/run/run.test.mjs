import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { Random } from '../../dist/run/random.js';
import { SkewedClock } from '../../dist/run/skewed-clock.js';
import { show } from '../support/state-shapes.js';
import { environmentOf, holding, startRun } from './support.mjs';

const describeInput = (input) =>
  ['down', 'pressed', 'released'].map((what) => ['a', 'b'].filter(input[what])).join('|');

/** Its state is a hash of all that its updates were given. */
const hashing = (inputs = []) => ({
  setup: () => ({ hash: 0 }),
  update({ state, input, params, frame }) {
    inputs[frame] = describeInput(input);
    for (const letter of inputs[frame] + params.speed)
      state.hash = (Math.imul(state.hash, 31) + letter.charCodeAt(0)) | 0;
  },
  draw: (event) => show(event, event.state),
});

describe('a run', () => {
  it('keeps nothing without input', () => {
    const { run, play } = startRun(hashing());
    play(100);
    assert.deepEqual([run.record.end, run.record.input.firstStep], [100, Infinity]);
  });

  it('releases what was held where the record ends', () => {
    const inputs = [];
    const { play, seek } = startRun(hashing(inputs), { mayUseCopies: false });
    play(1, holding(['a'], ['a']));
    play(49, holding(['a']));
    seek(0);
    seek(52);
    assert.deepEqual(
      [1, 2, 50, 51, 52].map((step) => inputs[step]),
      ['a|a|', 'a||', 'a||', '||a', '||'],
    );
  });

  it('ends at the furthest step that was played since it was cut, and not at one that was sought', () => {
    const { run, play, seek } = startRun(hashing());
    const ends = [
      () => play(50),
      () => seek(200),
      () => seek(20),
      () => play(5),
      () => run.cut(25),
    ];
    assert.deepEqual(
      ends.map((act) => (act(), run.record.end)),
      [50, 50, 50, 50, 25],
    );
  });

  it('has at each step the state that its history gives from the start', () => {
    const action = fc.oneof(
      fc.tuple(fc.constant('play'), fc.nat(70), fc.subarray(['a', 'b']), fc.boolean()),
      fc.tuple(fc.constant('seek'), fc.nat(250)),
      fc.tuple(fc.constant('change'), fc.nat(2)),
      fc.tuple(fc.constant('restart')),
    );
    const property = fc.property(fc.array(action, { minLength: 20, maxLength: 30 }), (actions) => {
      const { run, seek, play, faults, scrubber } = startRun(hashing());
      for (const [name, number, held, isPress] of actions) {
        if (name === 'seek') seek(number);
        if (name === 'restart') run.restart();
        if (name === 'restart') seek(0);
        if (name === 'change') {
          run.environment = environmentOf({ speed: number });
          run.applyEnvironment(Math.max(run.step, run.record.end) + 1);
        }
        if (name === 'play') play(1, holding(held, isPress ? held : []));
        if (name === 'play') play(number, holding(held));
        const plain = startRun(hashing(), { mayUseCopies: false });
        plain.run.record = run.record;
        plain.seek(run.step);
        assert.equal(run.state.hash, plain.run.state.hash);
      }
      assert.deepEqual([faults, scrubber.falseAlarms], [[], 0]);
    });
    fc.assert(property, { seed: 2026, numRuns: 40 });
  });
});

describe('Math.random()', () => {
  const usual = Math.random;
  function numbersOf(seed, inside = () => {}) {
    const [random, numbers] = [new Random(), []];
    random.setSeed(seed);
    random.beginEvent('update', 3);
    random.seedingMath(() => numbers.push(Math.random(), inside(), Math.random(), random.next()));
    return numbers.filter(Boolean);
  }

  it('follows the seed, in a stream that leaves event.random() as it is', () => {
    const random = new Random();
    random.setSeed('7');
    random.beginEvent('update', 3);
    const numbers = numbersOf('7');
    assert.deepEqual(numbers, numbersOf('7'));
    assert.notDeepEqual(numbers, numbersOf('8'));
    assert.deepEqual([numbers[2], new Set(numbers).size], [random.next(), 3]);
  });

  it('is put back after an exception, and after another scene inside', () => {
    assert.throws(() => numbersOf('7', () => assert.fail()));
    assert.equal(Math.random, usual);
    assert.deepEqual(
      numbersOf('7', () => void numbersOf('8')),
      numbersOf('7'),
    );
    assert.equal(Math.random, usual);
  });

  it('is not seeded outside an event, even where it was kept in one', () => {
    const keep = () => {
      let kept;
      numbersOf('7', () => void (kept = Math.random));
      return kept();
    };
    assert.notEqual(keep(), keep());
  });
});

describe('the skewed clock', () => {
  it('is over a second behind, in every way of reading it, and only for the work', () => {
    const [UsualDate, { now }] = [Date, performance];
    const read = () => [Date.now(), Number(new Date()), performance.now()];
    let skewed;
    new SkewedClock().during(9, () => (skewed = [...read(), Number(new Date(5))]));
    assert.deepEqual(
      read().map((time, index) => time - skewed[index] > 1000),
      [true, true, true],
    );
    assert.deepEqual([skewed[3], Date, performance.now], [5, UsualDate, now]);
  });

  it('drifts by over a second in a hundred steps, for a scene that counts seconds from its setup', () => {
    const [clock, times] = [new SkewedClock(), []];
    for (const step of [100, 0]) clock.during(step, () => times.push(Date.now()));
    assert.ok(times[1] - times[0] > 1000);
  });
});
