import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { ByteWriter } from '../../dist/run/bytes.js';
import { Hash } from '../../dist/run/hash.js';
import { InputLog } from '../../dist/run/input-log.js';
import { decodeRun, encodeRun } from '../../dist/run/run-text.js';
import { simulate } from '../../dist/simulate.js';
import * as walker from '../support/walker.js';
import { startPlaying, stickSignals } from './play-input.mjs';

const SAMPLES = JSON.parse(readFileSync(new URL('saved-runs.json', import.meta.url), 'utf8'));
const [{ text: SAMPLE }] = SAMPLES;

const key = (name, change) => ({ type: 'key', name, change });
const anyNumber = fc.oneof(
  fc.integer({ min: -500, max: 500 }),
  fc.double({ min: -1e9, max: 1e9, noNaN: true }),
  fc.constantFrom(-0, 0.5, 2 ** 28),
);
const point = fc.record({ x: anyNumber, y: anyNumber }, { noNullPrototype: true });
const id = fc.constantFrom('primary', -2, 7, 2 ** 31);
const change = fc.constantFrom('press', 'pressAtRest', 'release');
const param = fc.oneof(
  anyNumber,
  fc.boolean(),
  fc.string({ unit: 'binary' }),
  fc.array(fc.oneof(fc.string(), fc.nat())),
  fc.constant(undefined),
);
const happening = fc.oneof(
  fc
    .tuple(fc.constantFrom('jump', 'left', 'right', 'keya', 'übung'), change)
    .map((values) => ({ signals: [key(...values)] })),
  fc.tuple(id, point, change).map(([each, place, how]) => ({
    signals: [
      { type: 'contact', id: each, change: how },
      { type: 'move', id: each, place },
    ],
  })),
  fc.boolean().map((over) => ({ signals: [{ type: 'over', over }] })),
  point.map((delta) => ({
    signals: [key('wheel', 'press'), key('wheel', 'release'), { type: 'wheel', delta }],
  })),
  fc.tuple(fc.nat(3), point, point).map((values) => ({ signals: stickSignals(...values) })),
  fc.record({
    speed: anyNumber,
    note: param,
    height: fc.double({ min: 1, max: 999, noNaN: true }),
  }),
  { weight: 4, arbitrary: fc.record({ steps: fc.integer({ min: 1, max: 40 }) }) },
);

/** Gives bytes the head and the check of a sound run. */
function sealed(bytes) {
  const body = Buffer.from(bytes).toString('base64url');
  const [text, hash] = [`1.${body.length}.${body}.`, new Hash()];
  hash.addText(text);
  return text + (hash.value >>> 0).toString(36).padStart(7, '0');
}

const refusal = (words) => ({ name: 'DataError', message: words });

describe('a saved run', () => {
  for (const { what, text, state, time, duration } of SAMPLES) {
    it(`of format 1 opens whole: ${what}`, () => {
      const game = simulate(walker, { run: text });
      game.time = time;
      assert.deepEqual([game.state, game.duration, game.desync], [state, duration, null]);
      assert.equal(decodeRun(game.saveRun()).step, decodeRun(text).step);
    });
  }

  it('gives each step the very input, size and parameters that it was played with', () => {
    const property = fc.property(
      fc.array(happening, { minLength: 30, maxLength: 60 }),
      fc.nat(),
      (happenings, seed) => {
        const scene = {
          ...walker,
          update(event) {
            walker.update(event);
            event.state.note = event.params.note;
            event.state.x += event.view.y;
          },
        };
        const { run, feed, stepAndPeek, save } = startPlaying(scene, {
          seed: String(seed),
          fps: 29.97,
        });
        const frames = [];
        for (const { signals = [], steps = 0, height, ...params } of happenings) {
          feed(...signals);
          const view = height > 500 ? { x: 0, y: height / 4, width: 100, height: 1 } : undefined;
          if (height) run.environment = { size: { width: 100, height }, view, params };
          for (let done = 0; done < steps; done += 1) frames.push(stepAndPeek());
        }
        const text = save();
        assert.match(text, /^1\.[\w.-]+$/);
        const saved = decodeRun(`\n #${text} `);
        const log = new InputLog(saved.input, saved.end);
        for (const index of [...frames.keys()].reverse())
          assert.deepEqual(log.at(index + 1).frame, frames[index]);
        const game = simulate(scene, { run: text });
        game.time = game.duration;
        assert.deepEqual([game.state, game.desync, game.saveRun()], [run.state, null, text]);
      },
    );
    fc.assert(property, { seed: 30, numRuns: 40 });
  });

  it('is the same after a cut as if the rest had never been played', () => {
    const [cut, short] = [1500, 700].map((steps) => {
      const { run, feed, step, save } = startPlaying(walker);
      for (let done = 0; done < steps; done += 1) {
        feed(key(`key${done >> 6}`, done % 2 ? 'release' : 'press'));
        step();
      }
      run.cut(700);
      run.step = 700;
      return save();
    });
    assert.equal(cut, short);
  });

  it('has only the parameters that setup and update have read', () => {
    const { step, save } = startPlaying(walker, { params: { speed: 5, secret: 'mine' } });
    step();
    assert.deepEqual(decodeRun(save()).environments[0].environment.params, { speed: 5 });
  });
});

describe('the size of a run', () => {
  it('is under 2,000 characters for a minute of three presses a second, on any of 26 keys', () => {
    const { feed, step, save } = startPlaying(walker);
    for (let press = 0; press < 180; press += 1) {
      const name = `key${String.fromCharCode(97 + ((press * 7) % 26))}`;
      feed(key(name, 'press'));
      step(3 + (press % 11));
      feed(key(name, 'release'));
      step(17 - (press % 11));
    }
    assert.ok(save().length <= 2000, `${save().length} characters`);
  });

  for (const [what, signalsAt] of Object.entries({
    'a stick': (x, y) => stickSignals(0, { x, y }),
    'a drag': (x, y) =>
      ['primary', 7].flatMap((each) => [
        { type: 'contact', id: each, change: 'hold' },
        { type: 'move', id: each, place: { x, y } },
      ]),
  })) {
    it(`is under 100,000 characters a minute with ${what} that never rests`, () => {
      const { feed, step, save } = startPlaying(walker);
      for (let done = 0; done < 3600; done += 1) {
        feed(...signalsAt(Math.sin(done / 7), Math.cos(done / 11)));
        step();
      }
      assert.ok(save().length < 100_000, `${save().length} characters`);
    });
  }

  it('stops growing at 64 MB, with one warning, while the game goes on', (t) => {
    const warn = t.mock.method(console, 'warn', () => {});
    const { run, feed, step, save } = startPlaying(walker);
    step(10);
    // Each change of a parameter counts for its memory, which fills the record far sooner than input.
    const [environment] = run.record.environments;
    run.record.environments = Array(300_000).fill(environment);
    for (const how of ['press', 'release']) {
      feed(key('jump', how));
      step(16);
    }
    assert.deepEqual([run.state.score, run.isLive, warn.mock.callCount()], [112, true, 1]);
    const { end, step: moment } = decodeRun(save());
    assert.deepEqual([end, moment], [10, 10]);
  });
});

describe('text that is no sound run', () => {
  it('is refused as cut short, at any length', () => {
    for (let length = 0; length < SAMPLE.length; length += 1)
      assert.throws(() => decodeRun(SAMPLE.slice(0, length)), refusal(/cut short/), `at ${length}`);
  });

  it('is refused after any damage', () => {
    const damage = fc.tuple(
      fc.nat(SAMPLE.length - 1),
      fc.nat(3),
      fc.stringMatching(/^[\w.%<é-]{0,3}$/),
    );
    const property = fc.property(damage, ([at, removed, added]) => {
      const text = SAMPLE.slice(0, at) + added + SAMPLE.slice(at + removed);
      if (text !== SAMPLE) assert.throws(() => decodeRun(text), refusal(/saved run/));
    });
    fc.assert(property, { seed: 30, numRuns: 2000 });
  });

  it('is refused or else runs, when the damage has been sealed in', () => {
    const bytes = Buffer.from(SAMPLE.split('.')[2], 'base64url');
    const damage = fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255)), {
      minLength: 1,
      maxLength: 3,
    });
    let refused = 0;
    const property = fc.property(damage, fc.nat(2), (changes, shorter) => {
      const copy = Uint8Array.from(bytes.subarray(0, bytes.length - shorter));
      for (const [at, byte] of changes) copy[at] = byte;
      let saved;
      try {
        saved = decodeRun(sealed(copy));
      } catch (error) {
        refused += 1;
        return assert.equal(error.name, 'DataError');
      }
      simulate(walker, { run: encodeRun({ ...saved, checksums: [] }) }).time = 200 / saved.fps;
    });
    fc.assert(property, { seed: 30, numRuns: 600 });
    assert.ok(refused > 100 && refused < 600, `${refused} were refused`);
  });

  it('says which it is', () => {
    const run = decodeRun(SAMPLE);
    for (const [text, words] of [
      [SAMPLE.replace(/^1/, '2'), /later format/],
      [SAMPLE.replace('.', '.9999999'), /past the limits/],
      [encodeRun({ ...run, step: 10_000_001 }), /past the limits/],
      [encodeRun({ ...run, fps: 1001 }), /past the limits/],
      [encodeRun({ ...run, end: 1, checksums: [] }), /damaged/],
      ['<img src=x>', /no run at all/],
      [null, /must be text, and not null/],
    ]) {
      assert.throws(() => decodeRun(text), refusal(words));
    }
  });

  it('costs no memory for a size that it only claims', () => {
    const starts = Array.from({ length: 60 }, (_, at) =>
      Buffer.from(SAMPLE.split('.')[2], 'base64url').subarray(0, at),
    );
    const texts = starts.flatMap((start) =>
      [9999, 999_999, 2 ** 28 - 1].map((count) => {
        const writer = new ByteWriter();
        writer.writeBytes(start);
        writer.writeCount(count);
        return sealed(writer.bytes);
      }),
    );
    const code = `import { decodeRun } from '${new URL('../../dist/run/run-text.js', import.meta.url)}';
      const names = ${JSON.stringify(texts)}.map((text) => { try { decodeRun(text) } catch ({ name }) { return name } });
      console.log([...new Set(names)].join());`;
    const printed = execFileSync(process.execPath, [
      '--max-old-space-size=16',
      '--input-type=module',
      '--eval',
      code,
    ]);
    assert.equal(String(printed).trim(), 'DataError');
  });
});
