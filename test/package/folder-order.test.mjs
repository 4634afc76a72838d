import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { ESLint } from 'eslint';
import { PROJECT } from '../support/node.mjs';

const eslint = new ESLint({ cwd: PROJECT });

const FORMS = [
  (path) => `import { a } from '${path}';`,
  (path) => `import type { A } from '${path}';`,
  (path) => `export * from '${path}';`,
  (path) => `await import('${path}');`,
  (path) => `export type A = import('${path}').A;`,
];

/** How many complaints each form of import gets. */
async function complaintsAbout(folder, path) {
  const filePath = `src/${folder}/new.ts`;
  const [{ messages }] = await eslint.lintText(FORMS.map((form) => form(path)).join('\n'), {
    filePath,
  });
  const found = messages.filter(({ fatal, message }) => fatal || message.includes('comes before'));
  return FORMS.map((_, index) => found.filter(({ line }) => line === index + 1).length);
}

describe("the linter's order of folders", () => {
  for (const [earlier, forwards, later, backwards] of [
    ['core', '../engine/a.js', 'engine', '../core/a.js'],
    ['run/input', '../a.js', 'run', './input/a.js'],
    ['features/assets', '../scene/a.js', 'features/scene', '../assets/a.js'],
    ['element/box', '../../features/lazy/a.js', 'features/lazy', '../../element/box/a.js'],
    ['worker', '../index.js', '.', './worker/a.js'],
  ]) {
    it(`lets src/${later} import from src/${earlier}, and not the other way`, async () => {
      assert.deepEqual(await complaintsAbout(later, backwards), [0, 0, 0, 0, 0]);
      assert.deepEqual(await complaintsAbout(earlier, forwards), [1, 1, 1, 1, 1]);
    });
  }
});
