// Bundles the command's file server, so that installing the package brings only Lit.
import { appendFileSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildSync } from 'esbuild';

const outfile = 'dist/cli/send.js';

const { metafile } = buildSync({
  entryPoints: ['src/cli/send.ts'],
  outfile,
  bundle: true,
  minify: true,
  platform: 'node',
  format: 'esm',
  metafile: true,
  // Its logger would use this package if it happened to be installed.
  external: ['supports-color'],
  banner: {
    js: `import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);`,
  },
});
rmSync(`${outfile}.map`, { force: true });

const folders = Object.keys(metafile.inputs).flatMap(
  (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
);
for (const folder of new Set(folders)) {
  const licence = readdirSync(folder).find((name) => /^licen[cs]e/i.test(name));
  const text = readFileSync(join(folder, licence), 'utf8');
  appendFileSync(outfile, `/*! Includes ${folder.split('node_modules/').at(-1)}:\n${text}*/\n`);
}
