import { readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { build } from 'esbuild';

const LIBRARIES = ['@open-wc/testing', 'fast-check'];
const IN_MEMORY = { bundle: true, format: 'esm', target: 'es2022', write: false };

/** The files of src/ that any test imports. */
function importedSources() {
  const scripts = readdirSync('test', { withFileTypes: true })
    .filter((entry) => entry.isDirectory())
    .flatMap(({ name }) => readdirSync(join('test', name)).map((file) => join('test', name, file)))
    .filter((path) => path.endsWith('.js'));
  const found = scripts.flatMap(
    (path) => readFileSync(path, 'utf8').match(/(?<=\/)src\/[\w/-]+\.ts(?=['"])/g) ?? [],
  );
  return [...new Set(found)];
}

/**
 * Serves src/ and the test libraries as a few bundles, made once for a run. As hundreds of modules
 * they take longer to load than most files take to test. Each source still exists once in a page.
 */
export function bundlePlugin() {
  const files = new Map();
  return {
    name: 'bundle',
    async serverStart() {
      const builds = await Promise.all([
        build({
          ...IN_MEMORY,
          entryPoints: importedSources(),
          outbase: 'src',
          outdir: 'src',
          outExtension: { '.js': '.ts' },
          allowOverwrite: true,
          splitting: true,
          packages: 'external',
          // Coverage must count the code that nothing calls.
          treeShaking: false,
          ignoreAnnotations: true,
          sourcemap: 'inline',
        }),
        build({
          ...IN_MEMORY,
          entryPoints: LIBRARIES.map((name) => ({ in: name, out: name })),
          outdir: 'libraries',
          conditions: ['production'],
        }),
      ]);
      for (const { path, text } of builds.flatMap(({ outputFiles }) => outputFiles))
        files.set(`/${relative('.', path).replaceAll(sep, '/')}`, text);
    },
    resolveImport: ({ source }) =>
      LIBRARIES.includes(source) ? `/libraries/${source}.js` : undefined,
    serve: ({ path }) => (files.has(path) ? { body: files.get(path), type: 'js' } : undefined),
  };
}
