import assert from 'node:assert/strict';
import { readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { siteOf } from '../support/command.mjs';
import { codeBlocks } from '../support/markdown.js';
import { PROJECT, readText, run } from '../support/node.mjs';

const HERE = import.meta.dirname;
const PAGES = ['README.md', ...readdirSync(join(PROJECT, 'docs')).map((name) => `docs/${name}`)]
  .filter((name) => name.endsWith('.md'))
  .map((name) => ({ name, text: readText(PROJECT, name) }));
const app = (file) => readText(HERE, 'apps', file);
const everyBlock = (language) => PAGES.flatMap(({ text }) => codeBlocks(text, language));

it('docs/frameworks.md shows the components that these tests run', () => {
  const files = ['react19/Scene.tsx', 'react18/Scene.tsx', 'preact/Scene.tsx'];
  const page = readText(PROJECT, 'docs/frameworks.md');
  assert.deepEqual(codeBlocks(page, 'tsx'), files.map(app));
  for (const file of ['settings.ts', 'lit/scene.ts']) {
    assert.ok(codeBlocks(page, 'ts').includes(app(file)), file);
  }
});

it('every Vue and Svelte example is one that the typings test compiles', () => {
  assert.deepEqual(everyBlock('vue'), [app('vue/Scene.vue')]);
  assert.deepEqual(everyBlock('svelte'), [app('svelte/Scene.svelte')]);
});

it('every TypeScript example of the README and the manual compiles under strict', () => {
  const files = {
    'settings.ts': app('settings.ts'),
    'tsconfig.json': JSON.stringify({
      extends: join(HERE, 'tsconfig.json'),
      compilerOptions: {
        allowJs: true,
        skipLibCheck: true,
        moduleDetection: 'force',
        types: ['vite/client'],
      },
      include: ['examples/*.ts', 'examples/*.tsx'],
    }),
  };
  // An example may import any module whose first line names its file.
  for (const code of ['js', 'ts'].flatMap(everyBlock)) {
    const [, name] = /^\/\/ ([\w.-]+\.[jt]s)\n/.exec(code) ?? [];
    if (name) files[`examples/${name}`] = code;
  }
  for (const { name, text } of PAGES) {
    for (const language of ['ts', 'typescript', 'tsx']) {
      const ending = language === 'tsx' ? 'tsx' : 'ts';
      for (const [index, code] of codeBlocks(text, language).entries()) {
        files[`examples/${name.replace('/', '-')}-${language}-${index + 1}.${ending}`] = code;
      }
    }
  }
  assert.ok('examples/docs-simulations.md-ts-1.ts' in files, 'The search finds no examples.');
  const folder = siteOf(files);
  symlinkSync(join(HERE, 'node_modules'), join(folder, 'node_modules'));
  assert.equal(run(folder, join(HERE, 'node_modules/.bin/tsc')), '');
});
