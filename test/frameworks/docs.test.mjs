import assert from 'node:assert/strict';
import { it } from 'node:test';
import { codeBlocks } from '../support/markdown.js';
import { PROJECT, readText } from '../support/node.mjs';

it('docs/frameworks.md shows the code that these tests run', () => {
  const page = readText(PROJECT, 'docs/frameworks.md');
  const shown = ['tsx', 'vue', 'svelte', 'ts'].flatMap((language) => codeBlocks(page, language));
  const files = [
    'react19/Scene.tsx',
    'react18/Scene.tsx',
    'react19/Figure.tsx',
    'react18/Figure.tsx',
    'preact/Scene.tsx',
    'vue/Scene.vue',
    'svelte/Scene.svelte',
    'settings.ts',
    'lit/scene.ts',
  ];
  assert.deepEqual(
    shown,
    files.map((file) => readText(import.meta.dirname, 'apps', file)),
  );
});
