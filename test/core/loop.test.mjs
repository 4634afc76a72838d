import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { Loop } from '../../dist/core/loop.js';
import { paceWith, RUNNING } from './settings.mjs';

const FIXED = { fps: 10, frameSkip: true };
const AT_REST = { still: true, onRequest: true };
const SHOT = { updates: 2, dt: 0.5, alpha: 0.25 };

/** A loop on a manual clock, after its first refresh. `on` holds listeners for a frame's parts. */
function start(settings = {}, conditions = {}) {
  const pending = new Set();
  const on = {};
  const calls = [];
  let now = 100;
  const wait = (trigger) => (tick) => {
    const entry = { trigger, tick };
    pending.add(entry);
    return () => pending.delete(entry);
  };
  const step = (name) => (value) => {
    calls.push({ name, value });
    return on[name]?.() !== false;
  };
  const parts = ['lag', 'begin', 'update', 'draw', 'end', 'done'];
  const pace = paceWith(settings);
  const loop = new Loop(
    Object.fromEntries(parts.map((name) => [name, step(name)])),
    { now: () => now, onRefresh: wait('refresh'), onTimer: wait('timer') },
    RUNNING,
    pace,
  );
  const set = (change) => loop.configure({ ...RUNNING, ...change }, pace);
  const spend = (seconds) => (now += seconds);

  /** What the work caused: a "u" for each update, and a "d" for each draw. */
  function during(work) {
    calls.length = 0;
    work();
    return calls.map(({ name }) => ({ update: 'u', draw: 'd' })[name] ?? '').join('');
  }

  const after = (seconds) =>
    during(() => {
      spend(seconds);
      for (const entry of [...pending]) if (pending.delete(entry)) entry.tick(now);
    });

  set(conditions);
  const first = after(0);
  const waitsFor = () => [...pending].map(({ trigger }) => trigger).join();
  const valueOf = (part) => calls.find(({ name }) => name === part)?.value;
  return { loop, on, calls, first, set, spend, during, after, waitsFor, valueOf };
}

describe('a frame', () => {
  it('has its parts in order', () => {
    const { after, calls, valueOf } = start({ fps: 4, frameSkip: true, maxLag: 0.5 });
    after(2);
    assert.equal(calls.map(({ name }) => name).join(' '), 'lag begin update update draw end done');
    assert.deepEqual(['lag', 'begin', 'update', 'draw'].map(valueOf), [1.5, true, 0.25, 1]);
    after(0.25);
    assert.equal(valueOf('lag'), undefined);
  });

  it('is not begun when nothing is due', () => {
    const { after, calls } = start(FIXED);
    after(0.01);
    assert.deepEqual(calls, []);
  });

  it('lasts from begin to end, and lets no other in', () => {
    const { loop, on, after } = start();
    const seen = [];
    on.begin = on.end = on.done = () => seen.push(loop.isInFrame);
    on.update = () => {
      loop.shoot(SHOT);
      loop.runAlone(() => seen.push('alone'));
    };
    assert.deepEqual([after(0.02), seen], ['ud', [true, true, false]]);
  });

  it('is over when a part throws, and the loop goes on', () => {
    const { on, after } = start();
    on.update = () => assert.fail('on purpose');
    assert.throws(() => after(0.02), /on purpose/);
    delete on.update;
    assert.equal(after(0.02), 'ud');
  });

  it('leaves to the next the updates that do not fit in 50 ms', () => {
    const { on, after, spend } = start(FIXED);
    on.update = () => spend(0.02);
    assert.equal(after(0.5), 'uuud');
    delete on.update;
    assert.equal(after(0.04), 'uuud');
  });

  for (const [name, act, expected] of [
    ['a pause', ({ set }) => set({ still: true }), 'ud'],
    ['a pause that is undone', ({ set }) => [{ still: true }, {}].forEach(set), 'ud'],
    ['cutShort()', ({ loop }) => loop.cutShort(), 'ud'],
    ['a restart', ({ loop }) => loop.restart(), 'ud'],
    ['a removal', ({ set }) => set({ connected: false }), 'u'],
    ['the loss of the scene', ({ set }) => set({ sceneless: true }), 'u'],
    ['a borrower', ({ set }) => set({ connected: false, exporting: true }), 'ud'],
  ]) {
    it(`runs no more updates after ${name}, and ${expected === 'ud' ? 'draws' : 'does not draw'}`, () => {
      const scene = start(FIXED);
      scene.on.update = () => act(scene);
      assert.equal(scene.after(0.5), expected);
    });
  }
});

describe('the loop', () => {
  for (const [conditions, first, trigger, running] of [
    [{}, 'ud', 'refresh', true],
    [{ still: true }, 'd', 'refresh', false],
    [AT_REST, 'd', '', false],
    [{ asleep: true }, '', '', false],
    [{ tabHidden: true, whenHidden: 'run' }, 'u', 'timer', true],
    [{ tabHidden: true, whenHidden: 'catch-up' }, '', '', false],
  ]) {
    it(`waits for ${trigger || 'nothing'} with ${JSON.stringify(conditions)}`, () => {
      const fresh = start({}, conditions);
      assert.deepEqual(
        [fresh.first, fresh.waitsFor(), fresh.loop.running, fresh.loop.hasStarted],
        [first, trigger, running, first !== ''],
      );
      const changed = start();
      changed.set(conditions);
      assert.equal(changed.waitsFor(), trigger);
    });
  }

  it('draws a still scene at its rate', () => {
    const { after } = start({ fps: 20 }, { still: true });
    assert.deepEqual(
      Array(6)
        .fill(1 / 60)
        .map(after),
      ['', 'd', '', '', 'd', ''],
    );
  });

  it('owes nothing for a pause, nor for what a pause cut short', () => {
    const { on, set, after } = start(FIXED);
    after(0.1);
    on.update = () => set(AT_REST);
    after(0.5);
    delete on.update;
    after(30);
    set({});
    assert.equal(after(0.1), 'ud');
  });

  it('makes up the hidden time under catch-up, but not the paused part of it', () => {
    const hidden = { tabHidden: true, whenHidden: 'catch-up' };
    const { set, spend, after } = start({ fps: 10, whenHidden: 'catch-up' });
    set(hidden);
    spend(0.3);
    set({ ...hidden, asleep: true });
    spend(30);
    set(hidden);
    spend(0.2);
    set({});
    assert.equal(after(0.1), 'uuuuuud');
  });

  it('has half a second for the updates of a hidden tab', () => {
    const { on, after, spend } = start(FIXED, { tabHidden: true, whenHidden: 'run' });
    on.update = () => spend(0.2);
    assert.equal(after(1), 'uuu');
  });

  it('restarts with one update, whatever was owed', () => {
    const { loop, after } = start(FIXED);
    loop.restart();
    assert.deepEqual([loop.hasStarted, after(0.5), loop.hasStarted], [false, 'ud', true]);
  });
});

describe('a request for a draw', () => {
  it('is met once, between steps too', () => {
    for (const conditions of [{}, AT_REST]) {
      const { loop, after } = start(FIXED, conditions);
      loop.requestDraw();
      loop.requestDraw();
      assert.deepEqual([after(0.01), after(0.01)], ['d', '']);
    }
  });

  it('that is for a scene at rest waits until it is', () => {
    const { loop, set, after } = start(FIXED);
    loop.redrawAtRest();
    assert.equal(after(0.01), '');
    set(AT_REST);
    assert.deepEqual([after(0.01), after(0.01)], ['d', '']);
  });

  it('is not weakened by one for a scene at rest', () => {
    const { loop, after } = start(FIXED);
    loop.requestDraw();
    loop.redrawAtRest();
    assert.equal(after(0.01), 'd');
  });

  it('can be dropped', () => {
    const { loop, waitsFor } = start({}, AT_REST);
    loop.requestDraw();
    loop.dropDrawRequest();
    assert.equal(waitsFor(), '');
  });

  it('keeps the loop ready for one more refresh if it came within the refresh', () => {
    const { loop, spend, after, waitsFor } = start({}, AT_REST);
    loop.requestDraw();
    assert.deepEqual([after(0.01), waitsFor()], ['d', '']);
    spend(0.01);
    loop.requestDraw();
    assert.deepEqual([after(0.001), waitsFor(), after(0.01), waitsFor()], ['d', 'refresh', '', '']);
  });
});

describe('off the clock', () => {
  it('a shot runs whole, outside a document too, and does not start the loop', () => {
    const { loop, on, spend, during, valueOf } = start({}, { connected: false });
    on.update = () => spend(1);
    assert.equal(
      during(() => loop.shoot(SHOT)),
      'uud',
    );
    assert.deepEqual([valueOf('update'), valueOf('draw'), loop.hasStarted], [0.5, 0.25, false]);
  });

  it('a shot shows the latest step once it has updated', () => {
    const { loop, after, during, valueOf } = start({ fps: 4, frameSkip: true, interpolate: true });
    after(0.125);
    const alphaOf = (updates) => {
      during(() => loop.shoot({ updates, dt: 0.25, alpha: null }));
      return valueOf('draw');
    };
    assert.deepEqual([0, 1].map(alphaOf), [0.5, 1]);
  });

  it('work that runs alone lets no frame in, and is done afterwards', () => {
    const { loop, during, calls } = start();
    during(() => loop.runAlone(() => loop.shoot(SHOT)));
    assert.deepEqual([calls.map(({ name }) => name), loop.isInFrame], [['done'], false]);
  });
});

describe('the count of draws', () => {
  it('is of the last second, as the rate rises and falls', () => {
    const { loop, after, spend } = start();
    for (const hz of [16, 64, 8]) {
      for (let done = 0; done < 2 * hz; done += 1) after(1 / hz);
      assert.equal(loop.drawsInLastSecond, hz);
    }
    spend(0.5);
    assert.equal(loop.drawsInLastSecond, 4);
  });

  it('leaves out a draw on nothing', () => {
    const { loop, on, after } = start();
    on.draw = () => false;
    after(0.02);
    assert.equal(loop.drawsInLastSecond, 1);
  });

  it('is 0 outside a document', () => {
    const { loop, set } = start();
    set({ connected: false });
    loop.shoot(SHOT);
    assert.equal(loop.drawsInLastSecond, 0);
  });

  it('stops at 2,000', () => {
    const { loop } = start();
    for (let done = 0; done < 2100; done += 1) loop.shoot(SHOT);
    assert.equal(loop.drawsInLastSecond, 2000);
  });
});
