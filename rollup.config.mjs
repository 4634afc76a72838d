import { readFileSync } from 'node:fs';
import { nodeResolve } from '@rollup/plugin-node-resolve';
import terser from '@rollup/plugin-terser';
import { minifyCss } from './scripts/minify-css.mjs';

const NOTICE = '/*! game-canvas | MIT licence';
const LIT_NOTICE =
  ' * Includes Lit: @license Copyright 2017 Google LLC, SPDX-License-Identifier: BSD-3-Clause';

/** The scripts are made of what `tsc` has written, whose maps lead back to the TypeScript. */
const compiledModules = {
  name: 'compiled-modules',
  load: (id) =>
    id.includes('node_modules', import.meta.dirname.length)
      ? null
      : { code: readFileSync(id, 'utf8'), map: readFileSync(`${id}.map`, 'utf8') },
};

/** A classic script is the only kind that loads from file://, or from another origin without CORS. */
function classicScript({ input, file, preamble, intro }) {
  return {
    input,
    // Lit's template engine is never called, but sets itself up on import, which would keep it in.
    treeshake: { moduleSideEffects: (id) => !/node_modules.@?lit/.test(id) },
    plugins: [nodeResolve({ ignoreSideEffectsForRoot: true }), compiledModules, minifyCss],
    output: {
      file,
      format: 'iife',
      intro,
      sourcemap: true,
      // A function that is moved into its caller would be made anew on every frame.
      plugins: [
        terser({ compress: { reduce_funcs: false }, format: { comments: false, preamble } }),
      ],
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
    input: 'dist/script-worker.js',
    file: 'dist/game-canvas.worker.js',
    preamble: `${NOTICE} */`,
  }),
  elementScript('dist/script-core.js', 'dist/game-canvas.core.min.js'),
  elementScript('dist/script.js', 'dist/game-canvas.min.js'),
];
