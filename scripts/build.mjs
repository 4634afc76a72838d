// Run through "npm run build", which puts the tools on the path.
import { execSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

rmSync('dist', { recursive: true, force: true });
await import('./write-properties.mjs');
// The command's build also writes what it imports, which the next then writes again with its types.
// "npm run typecheck" checks both.
run('tsc --noCheck --project src/cli');
run('tsc --noCheck');
await import('./bundle-send.mjs');
// These are written as declarations, so that the build needs none of the frameworks.
cpSync('src/frameworks', 'dist/frameworks', {
  recursive: true,
  filter: (path) => !/(?<!\.d)\.ts$/.test(path),
});
run('rollup --config --silent');
// After rollup, because the playground holds the script's text.
await import('./build-editor.mjs');
run('cem analyze --quiet');
await import('./write-reference.mjs');
