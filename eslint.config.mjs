import { readdirSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Each folder of src/ imports only from those before it, types included. */
const FOLDERS = `
  generated core run/input run engine worker
  element/page element/attributes element/box element
  features/assets features/controls features/export features/input/devices features/input
  features/lazy features/follow features/params features/poster features/scene features
  record . frameworks cli/page cli`
  .trim()
  .split(/\s+/);

for (const path of readdirSync(new URL('src', import.meta.url), { recursive: true })) {
  if (path.endsWith('.ts') && !FOLDERS.includes(dirname(path)))
    throw new Error(`Give src/${dirname(path)} its place among the FOLDERS of eslint.config.mjs.`);
}

function importRulesOf(folder, index) {
  const patterns = FOLDERS.slice(index + 1).map((later) => ({
    regex: `^(\\./)?${relative(folder, later).replaceAll('.', '\\.')}/[^/]+$`,
    message: `src/${folder} comes before src/${later}. Pass in what it needs.`,
  }));
  // That rule sees neither `import()` nor the type of the same form.
  const calls = patterns.map(({ regex, message }) => ({
    selector: `:matches(ImportExpression, TSImportType)[source.value=/${regex.replaceAll('/', '\\x2f')}/]`,
    message,
  }));
  if (index < FOLDERS.indexOf('element/page'))
    patterns.push({ group: ['lit', '@lit/*'], message: 'A worker and Node load no Lit.' });
  return {
    files: [join('src', folder, '*.ts')],
    rules: {
      'no-restricted-imports': ['error', { patterns }],
      'no-restricted-syntax': ['error', ...calls],
    },
  };
}

/** Hands the script of a Vue or Svelte component to the TypeScript rules. */
const componentScript = {
  preprocess: (text) => [
    { text: /<script.*?>(.*)<\/script>/s.exec(text)[1], filename: 'script.ts' },
  ],
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', 'site/', 'src/generated/', 'demo/playground/bundle.js']),
  js.configs.recommended,
  lit.configs['flat/recommended'],
  wc.configs['flat/recommended'],
  { rules: { eqeqeq: 'error', 'prefer-const': 'error' } },
  { files: ['**/*.{ts,tsx}'], extends: [typescript.configs.strict] },
  {
    files: ['src/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  FOLDERS.map(importRulesOf),
  {
    files: ['demo/**', 'scripts/site/assets/**', 'test/**'],
    languageOptions: { globals: globals.browser },
  },
  { files: ['test/**'], languageOptions: { globals: globals.mocha } },
  {
    // JSX types live in a namespace, which can only be extended by another.
    files: ['src/frameworks/react.d.ts', 'test/frameworks/apps/preact/*'],
    rules: { '@typescript-eslint/no-namespace': 'off' },
  },
  { files: ['**/*.jsx'], languageOptions: { parserOptions: { ecmaFeatures: { jsx: true } } } },
  { files: ['**/*.{vue,svelte}'], processor: componentScript },
  {
    // The template, which the linter does not see, uses and assigns them.
    files: ['**/*.{vue,svelte}/*.ts'],
    rules: { '@typescript-eslint/no-unused-vars': 'off', 'prefer-const': 'off' },
  },
  { files: ['**/*.mjs'], languageOptions: { globals: globals.node } },
);
