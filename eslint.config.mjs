import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import lit from 'eslint-plugin-lit';
import wc from 'eslint-plugin-wc';
import globals from 'globals';
import typescript from 'typescript-eslint';

/** Keeps imports going one way, those of types too: entries → features → element → player → core. */
function forbidImports(folder, group) {
  return {
    files: [`src/${folder}/**`],
    rules: { 'no-restricted-imports': ['error', { patterns: [{ group }] }] },
  };
}

/** An entry would bring the features in by another way. */
const FEATURES = [
  '**/features/**',
  '**/record/**',
  '**/index.js',
  '**/element.js',
  '**/*-entry.js',
];

/** Hands the script of a Vue or Svelte component to the TypeScript rules. */
const componentScript = {
  preprocess: (text) => [
    { text: /<script.*?>(.*)<\/script>/s.exec(text)[1], filename: 'script.ts' },
  ],
  postprocess: (messages) => messages.flat(),
};

export default defineConfig(
  globalIgnores(['**/dist/', 'coverage/', 'site/', 'demo/playground/bundle.js']),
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
  forbidImports('core', ['lit', '../*']),
  forbidImports('player', ['lit', '**/dom/**', '**/element/**', ...FEATURES]),
  forbidImports('dom', ['../*']),
  forbidImports('element', FEATURES),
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
