import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import typescript from '@rollup/plugin-typescript';
import { minifyCss } from './scripts/minify-css.mjs';

const NOTICE = '/*! game-canvas | MIT licence';
const LIT_NOTICE =
  ' * Includes Lit: @license Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause';

/** A classic script is the only kind that loads from file://, or from another origin without CORS. */
function classicScript({ input, file, preamble, intro }) {
  return {
    input,
    // Lit's template engine is never called, but sets itself up on import, which would keep it in.
    treeshake: { moduleSideEffects: (id) => !/node_modules.@?lit/.test(id) },
    plugins: [
      nodeResolve({ ignoreSideEffectsForRoot: true }),
      typescript({ declaration: false }),
      minifyCss,
    ],
    output: {
      file,
      format: 'iife',
      intro,
      sourcemap: true,
      plugins: [terser({ format: { comments: false, preamble } })],
    },
  };
}

function elementScript(input, file) {
  return classicScript({
    input,
    file,
    preamble: `${NOTICE}\n${LIT_NOTICE} */`,
    // On a server there is nothing to register.
    intro: `if (typeof HTMLElement === 'undefined') return;`,
  });
}

export default [
  classicScript({
    input: 'src/script-worker.ts',
    file: 'dist/game-canvas.worker.js',
    preamble: `${NOTICE} */`,
  }),
  elementScript('src/script-core.ts', 'dist/game-canvas.core.min.js'),
  elementScript('src/script.ts', 'dist/game-canvas.min.js'),
];
