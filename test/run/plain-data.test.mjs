import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { firstDifference } from '../../dist/run/first-difference.js';
import { copyState, restoreState } from '../../dist/run/state-copy.js';

describe('a copy of plain data', () => {
  it('keeps shared references, cycles and views of one buffer, and shares what is frozen', () => {
    const wolf = Object.freeze({ name: 'wolf' });
    const bird = { x: -0, kind: wolf };
    const { buffer } = new Uint8Array([1, 2, 3, 4]);
    const state = {
      birds: Object.assign([bird], { 3: bird }),
      byId: new Map([[bird, new Set([bird, NaN, 1n])]]),
      views: [new Uint16Array(buffer, 2, 1), new DataView(buffer, 1, 2)],
      bare: Object.create(null),
    };
    state.self = state;
    const { value: copy } = copyState(state);
    const [twin] = copy.birds;
    assert.deepEqual(copy, state);
    assert.deepEqual(
      [
        twin !== bird,
        twin.kind === wolf,
        copy.birds[3] === twin,
        copy.byId.get(twin).has(twin),
        copy.self === copy,
        copy.views[0].buffer === copy.views[1].buffer,
        copy.views[0].buffer !== buffer,
        Object.getPrototypeOf(copy.bare) === null,
      ],
      Array(8).fill(true),
    );
  });

  it('may be a list of any length', () => {
    let list = null;
    for (let index = 0; index < 20_000; index += 1) list = { next: list };
    assert.deepEqual(firstDifference(list, copyState(list).value), null);
  });

  for (const [what, state] of Object.entries({
    'a number': 0,
    'an instance': { bird: new (class Bird {})() },
    'a subclass of Map': { map: new (class extends Map {})() },
    'an heir of an object': { bird: Object.create({ fly: 1 }) },
    'a function': { fly() {} },
    'a getter': Object.defineProperty({}, 'speed', { get: () => 1, enumerable: true }),
    'a date': [new Date()],
    'an array with a field': Object.assign([], { cursor: 1 }),
  })) {
    it(`is not made of ${what}`, () => assert.deepEqual(copyState(state), null));
  }
});

describe('a restored state', () => {
  it('has the very objects that are still as they were, and new ones for the rest', () => {
    const WOLF = { colours: ['grey'] };
    const state = { kind: WOLF, pack: { wolves: [{ x: 0, kind: WOLF }] }, seen: new Set([WOLF]) };
    const copy = copyState(state);
    state.pack.wolves[0].x = 5;
    const restored = restoreState(copy);
    assert.deepEqual(restored.pack.wolves, [{ x: 0, kind: WOLF }]);
    assert.ok(
      restored.kind === WOLF && restored.pack.wolves[0].kind === WOLF && restored.seen.has(WOLF),
    );
    assert.ok(restored !== state && restored.pack !== state.pack);
    assert.equal(state.pack.wolves[0].x, 5);
  });

  it('has the insides of a frozen shell as they were, and is never the checkpoint itself', () => {
    const state = Object.freeze({ cells: new Uint8Array(2) });
    const copy = copyState(state);
    state.cells[0] = 1;
    restoreState(copy).cells[1] = 1;
    const restored = restoreState(copy);
    assert.deepEqual([[...restored.cells], Object.isFrozen(restored)], [[0, 0], true]);
  });
});

describe('the first difference', () => {
  for (const [path, make] of Object.entries({
    'state.birds[1].x': (n) => ({ birds: [{ x: 0 }, { x: n }], later: n }),
    'state["a b"]': (n) => ({ 'a b': n }),
    'state.cells[2]': (n) => ({ cells: new Float32Array([NaN, 0, n]) }),
    'state.length': (n) => Array(n).fill(0),
    '[...state.ids][0][1]': (n) => ({ ids: new Map([['a', n]]) }),
    'state.b': (n) => (n === 1 ? {} : { b: 0 }),
  })) {
    it(`is named ${path}`, () =>
      assert.deepEqual(
        [firstDifference(make(1), make(2)), firstDifference(make(1), make(1))],
        [path, null],
      ));
  }
});
