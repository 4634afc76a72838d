import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { originalPositionFor, TraceMap } from '@jridgewell/trace-mapping';
import { rollup } from 'rollup';
import { minifyCss } from '../../scripts/minify-css.mjs';

async function bundle(source) {
  const oneFile = { name: 'one-file', resolveId: (id) => id, load: () => source };
  const build = await rollup({ input: 'any-name.js', plugins: [oneFile, minifyCss] });
  return (await build.generate({ sourcemap: true })).output[0];
}

const SOURCE = [
  'export const first = /* CSS */ `',
  '  a { color: red; }',
  '`;',
  'export const second = /* CSS */ `',
  '  .a\\\\:b { top: 0px; }',
  '`;',
  'export const unmarked = `a { top: 0px; }`;',
].join('\n');

describe('the CSS minifier', () => {
  it('minifies every marked literal and no other, and keeps escapes', async () => {
    const { code } = await bundle(SOURCE);
    assert.deepEqual(
      { ...(await import(`data:text/javascript,${encodeURIComponent(code)}`)) },
      { first: 'a{color:red}', second: '.a\\:b{top:0}', unmarked: 'a { top: 0px; }' },
    );
  });

  it('maps the code after a literal to its place in the source', async () => {
    const { code, map } = await bundle(SOURCE);
    const line = code.split('\n').findIndex((text) => text.startsWith('const unmarked')) + 1;
    const place = originalPositionFor(new TraceMap(map), { line, column: 'const '.length });
    assert.deepEqual([place.line, place.column], [7, 'export const '.length]);
  });

  it('refuses a literal with a substitution', () =>
    assert.rejects(bundle('export default /* CSS */ `a { top: ${1}px }`'), /cannot hold \$\{\}/));
});
