import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { firstDifference } from '../../dist/run/first-difference.js';
import { copyPlainData } from '../../dist/run/plain-data.js';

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
    const { value: copy } = copyPlainData(state);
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
    assert.deepEqual(firstDifference(list, copyPlainData(list).value), null);
  });

  for (const [what, state] of Object.entries({
    'a number': 0,
    'a frozen root, whose insides may change': Object.freeze({ birds: [] }),
    'an instance': { bird: new (class Bird {})() },
    'a subclass of Map': { map: new (class extends Map {})() },
    'an heir of an object': { bird: Object.create({ fly: 1 }) },
    'a function': { fly() {} },
    'a getter': Object.defineProperty({}, 'speed', { get: () => 1, enumerable: true }),
    'a date': [new Date()],
    'an array with a field': Object.assign([], { cursor: 1 }),
  })) {
    it(`is not made of ${what}`, () => assert.deepEqual(copyPlainData(state), null));
  }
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
