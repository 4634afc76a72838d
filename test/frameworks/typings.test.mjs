import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { PROJECT, readText } from '../support/node.mjs';

const HERE = import.meta.dirname;
const TSC_ERROR = /^(\S+)\((\d+),\d+\): error/gm;
const SVELTE_ERROR = /(?:ERROR|WARNING) "(.+?)" (\d+):/gm;

/** The lines of a file that say they must fail, as "file:line". */
function markedLines(file) {
  const lines = readText(HERE, file).split('\n');
  return lines.flatMap((line, index) =>
    /(\/\/|<!--) fails/.test(line) ? [`${file}:${index + 1}`] : [],
  );
}

describe('the template typings', () => {
  for (const [framework, [tool, ...args], pattern, files] of [
    ['React 19 and Preact', ['tsc'], TSC_ERROR, ['wrong/react.tsx', 'wrong/preact.tsx']],
    ['React 18', ['tsc', '--project', 'tsconfig.react18.json'], TSC_ERROR, ['wrong/react.tsx']],
    ['Vue', ['vue-tsc'], TSC_ERROR, ['wrong/Wrong.vue', 'wrong/preact.tsx', 'wrong/react.tsx']],
    [
      'Svelte',
      ['svelte-check', '--output', 'machine'],
      SVELTE_ERROR,
      ['wrong/Wrong.svelte', 'wrong/preact.tsx', 'wrong/react.tsx'],
    ],
  ]) {
    it(`for ${framework} accept the apps, and reject exactly the wrong lines`, () => {
      const { stdout, stderr } = spawnSync(join(HERE, 'node_modules/.bin', tool), args, {
        cwd: HERE,
        encoding: 'utf8',
      });
      const rejected = new Set(
        [...stdout.matchAll(pattern)].map(([, file, line]) => `${file}:${line}`),
      );
      assert.deepEqual([...rejected].sort(), files.flatMap(markedLines).sort(), stdout + stderr);
    });
  }

  it('name every attribute of the manifest', () => {
    const [{ attributes }] = JSON.parse(readText(PROJECT, 'custom-elements.json')).modules[0]
      .declarations;
    const file = join(HERE, 'node_modules/game-canvas/dist/features/template.d.ts');
    const program = ts.createProgram([file], { module: ts.ModuleKind.NodeNext, types: [] });
    const checker = program.getTypeChecker();
    const type = checker
      .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(file)))
      .find(({ name }) => name === 'TemplateAttributes');
    assert.deepEqual(
      checker
        .getDeclaredTypeOfSymbol(type)
        .getProperties()
        .map(({ name }) => name),
      attributes.map(({ name }) => name),
    );
  });
});
