// Builds unless the last build is newer than all that it is made from. Run it, or import it.
import { execSync } from 'node:child_process';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const PROJECT = fileURLToPath(new URL('..', import.meta.url));

/** Folders count too, because removing a file changes only its folder's time. */
const treeOf = (folder) => [
  folder,
  ...readdirSync(join(PROJECT, folder), { recursive: true }).map((path) => join(folder, path)),
];

const inputs = [
  ...treeOf('src').filter((path) => !path.startsWith(join('src', 'generated'))),
  ...treeOf('scripts'),
  'custom-elements-manifest.config.mjs',
  'package.json',
  'package-lock.json',
  'rollup.config.mjs',
  'tsconfig.json',
];
/** These come late in a build, so one that failed halfway is not taken for fresh. */
const outputs = ['dist/game-canvas.min.js', 'custom-elements.json'];

const changedAt = (path) => statSync(join(PROJECT, path), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (Math.min(...outputs.map(changedAt)) < Math.max(...inputs.map(changedAt))) {
  execSync('npm run build', { cwd: PROJECT, stdio: 'inherit' });
}

const playgroundInputs = [
  ...treeOf('demo/playground/app'),
  ...treeOf('demo/playground/starters'),
  'dist/game-canvas.min.js',
];
if (changedAt('demo/playground/bundle.js') < Math.max(...playgroundInputs.map(changedAt))) {
  await import('./build-editor.mjs');
}
