// The parts of the playground that need no browser.
import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { describe, test } from 'node:test';
import { runInNewContext } from 'node:vm';
import { guard } from '../../demo/playground/app/guard.js';
import { Library } from '../../demo/playground/app/library.js';
import { fromFragment, toFragment } from '../../demo/playground/app/link.js';
import { findSyntaxError, toScript } from '../../demo/playground/app/script.js';
import { Store } from '../../demo/playground/app/storage.js';
import { fragmentOf, linkTo } from '../support/playground.mjs';

const SCENE = { title: 'Theirs', code: '// Theirs', attributes: {}, sliders: {}, run: null };

describe("the visitor's code", () => {
  function run(code) {
    const window = { game: {} };
    const document = { querySelector: () => window.game };
    runInNewContext(guard(toScript(code), 0), { window, document });
    return window;
  }

  test('functions of every form run as they were written', () => {
    const { result } = run(`const pair = (a) => (b) => ({ a, b });
    function isStrict() { 'use strict'
      return this === undefined }
    class Base { constructor() {} get one() { return 1; } }
    class Derived extends Base { constructor(two = () => 2) { super(); this.two = two(); } *all() { for(;;)yield this.one + this.two } }
    window.result = JSON.stringify([pair(1)(2), isStrict(), new Derived().all().next().value]);`);
    assert.equal(result, '[{"a":1,"b":2},true,3]');
  });

  test('loops of every form run as they were written', () => {
    const { result } = run(`let seen = '';
    outer: for (const row of 'ab') for (const column in [0, 0]) {
      seen += row + column;
      continue outer;
    }
    do seen += '-'; while (seen.length < 6)
    if (seen) while (seen.length < 8) seen += '+' // No semicolon
    else seen = 'wrong';
    for (; (seen += '.').length < 10; );
    window.result = seen;`);
    assert.equal(result, 'a0b0--++..');
  });

  test('strict code stays strict', () => {
    assert.throws(() => run("'use strict'; undeclared = 1;"), /not defined/);
  });

  test('every form of export gives the scene, and keeps the lines', () => {
    for (const code of [
      'export function draw() { return 7; }',
      'export\nconst a = 1, draw = () => 7 // End',
      'export const { a: [draw] } = { a: [() => 7] };',
      'const paint = () => 7\nexport {\npaint as draw }',
      'export default { draw: () => 7 }',
      'export default ({ draw: () => 7 });',
      'export default function () { return { draw: () => 7 }; }',
      'export default function make() { return { draw: () => 7 }; }',
    ]) {
      const { scene } = run(code).game;
      assert.equal((typeof scene === 'function' ? scene() : scene).draw(), 7, code);
      assert.equal(findSyntaxError(code), null);
      const lineOfMark = (text) => text.split('\n').findIndex((line) => line.includes('mark'));
      assert.equal(lineOfMark(toScript(`${code}\nmark;`)), lineOfMark(`${code}\nmark;`));
    }
  });

  test('a module may await, and its faults are named with their lines', () => {
    assert.equal(findSyntaxError('export const a = await 1;'), null);
    for (const [code, text] of [
      ["\nimport a from './a.js';", /cannot import/],
      ['\nexport const a = import.meta.url;', /cannot import/],
      ['export const a = 1;\nconst = 1;', /Unexpected token/],
    ]) {
      assert.match(findSyntaxError(code).text, text);
      assert.equal(findSyntaxError(code).line, 2);
    }
  });
});

describe('a link', () => {
  test('leaves out a run that is too long, and nothing else', async () => {
    for (const [bytes, fits] of [
      [1000, true],
      [40_000, false],
      [600_000, false],
    ]) {
      const run = randomBytes(bytes).toString('base64url');
      const { fragment, hasRun } = await toFragment({ ...SCENE, sliders: { a: '5' }, run });
      const read = await fromFragment(fragment);
      assert.deepEqual([hasRun, read.run, read.sliders], [fits, fits ? run : null, { a: '5' }]);
    }
  });

  test('that cannot be opened says why', async () => {
    for (const [fragment, reason] of [
      [linkTo({ code: '// A line of code' }).slice(0, -5), /cut short/],
      ['#v1=', /damaged/],
      [fragmentOf('not JSON'), /damaged/],
      [linkTo({ code: 7 }), /damaged/],
      [linkTo({ code: '', attributes: { fps: [] } }), /damaged/],
      [linkTo({ code: '', sliders: { a: {} } }), /damaged/],
      [linkTo({ code: '', run: 7 }), /damaged/],
      ['#v3=abc', /later release/],
      [linkTo({ code: ' '.repeat(600_000) }), /more than 500 kB/],
    ])
      await assert.rejects(fromFragment(fragment), reason);
  });
});

describe('the library', () => {
  /** As in the browser's, only the items are enumerable. */
  class Area {
    #room = Infinity;
    limitTo(length) {
      this.#room = length;
    }
    getItem(key) {
      return this[key] ?? null;
    }
    setItem(key, text) {
      if (text.length > this.#room) throw new DOMException('', 'QuotaExceededError');
      this[key] = text;
    }
    removeItem(key) {
      delete this[key];
    }
  }

  function openTab(local, session = new Area()) {
    const everyTab = new Store(() => local);
    const library = new Library({
      starters: ['a', 'b'].map((id) => ({ id, title: id, code: id, attributes: {} })),
      everyTab,
      thisTab: new Store(() => session),
      losesMoves: (before, after) => !(after ?? '').startsWith(before ?? ''),
    });
    return { library, everyTab, entries: library.entries, reload: () => openTab(local, session) };
  }
  const code = (text) => ({ code: text, attributes: {} });
  const run = (text) => ({ sliders: {}, run: text });

  test('says that storage is full until every entry is saved', () => {
    const local = new Area();
    const { library, everyTab, entries, reload } = openTab(local);
    local.limitTo(200);
    library.save(entries[0], code('x'.repeat(300)));
    library.save(entries[1], code('short'));
    assert.match(everyTab.failure, /full/);
    local.limitTo(Infinity);
    library.save(entries[1], code('shorter'));
    assert.equal(everyTab.failure, null);
    assert.equal(reload().entries[0].content.code.length, 300);
  });

  test('keeps a link that is not edited, once, and tells namesakes apart', () => {
    const { library, reload } = openTab(new Area());
    for (const scene of [SCENE, SCENE, { ...SCENE, code: '// Other' }]) library.takeLink(scene);
    const next = reload();
    assert.deepEqual(
      next.entries.slice(2).map((entry) => next.library.nameOf(entry)),
      ['From a link: Theirs', 'From a link: Theirs (2)'],
    );
  });

  test('gives each tab its own game, and keeps the one that a tab writes over', () => {
    const local = new Area();
    const [first, second] = [openTab(local), openTab(local)];
    first.library.savePlay(first.entries[0], run('L'));
    second.library.savePlay(second.entries[0], run('LR'));
    assert.deepEqual(first.library.backups.all, []);
    first.library.savePlay(first.entries[0], run('LL'));
    const runIn = ({ library, entries }) => library.playOf(entries[0]).run;
    assert.deepEqual([first.reload(), second.reload(), openTab(local)].map(runIn), [
      'LL',
      'LR',
      'LL',
    ]);
    assert.deepEqual(
      first.library.backups.all.map((backup) => backup.run),
      ['LR'],
    );
  });

  test('never lets runs push out the backup of a draft', () => {
    const { library, entries } = openTab(new Area());
    library.save(entries[0], code('mine'));
    library.reset(entries[0]);
    for (let game = 10; game < 40; game += 1) library.savePlay(entries[1], run(String(game)));
    const { all } = library.backups;
    assert.equal(all.length, 11);
    library.save(entries[0], code('newer'));
    library.bringBack(all.find(({ id }) => id === 'a'));
    assert.equal(entries[0].content.code, 'mine');
    assert.ok(library.backups.all.some((backup) => backup.code === 'newer'));
  });
});
