// Bundles the playground and its editor into one classic script, which also loads from file://.
import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const NOTICE = `/*! Includes CodeMirror, Lezer and acorn (Copyright Marijn Haverbeke and others) and magic-string (Copyright Rich Harris), under the MIT licence */`;

/** `import code from './file.js?text'` gives the file's text. */
const textImports = {
  name: 'text-imports',
  setup({ onLoad }) {
    onLoad({ filter: /\.js$/ }, async ({ path, suffix }) =>
      suffix === '?text' ? { contents: await readFile(path), loader: 'text' } : undefined,
    );
  },
};

await build({
  absWorkingDir: fileURLToPath(new URL('../demo/playground', import.meta.url)),
  entryPoints: ['app/main.js'],
  outfile: 'bundle.js',
  bundle: true,
  minify: true,
  format: 'iife',
  target: 'es2022',
  banner: { js: NOTICE },
  plugins: [textImports],
});
