import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { minifyCss } from './scripts/minify-css.mjs';

const notice = `/*! game-canvas | MIT licence
 * Includes Lit: @license Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause */`;

/** Imports the main entry without its exports, which a classic script would make a global of. */
const registerOnly = {
  name: 'register-only',
  resolveId: (id) => (id === 'register-only' ? id : null),
  load: (id) => (id === 'register-only' ? `import './src/index.ts';` : null),
};

export default {
  input: 'register-only',
  // Lit's template engine is never called, but sets itself up on import, which would keep it in.
  treeshake: { moduleSideEffects: (id) => !/node_modules.@?lit/.test(id) },
  plugins: [
    registerOnly,
    nodeResolve({ ignoreSideEffectsForRoot: true }),
    typescript({ declaration: false }),
    minifyCss,
  ],
  output: {
    file: 'dist/game-canvas.min.js',
    // A classic script is the only kind that loads from file://.
    format: 'iife',
    // On a server there is nothing to register.
    intro: `if (typeof HTMLElement === 'undefined') return;`,
    sourcemap: true,
    plugins: [terser({ format: { comments: false, preamble: notice } })],
  },
};
