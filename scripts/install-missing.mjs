// Installs a folder's locked packages unless they are there already, so that every npm script
// works in a fresh clone. Usage: node scripts/install-missing.mjs [folder]
import { execSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const folder = process.argv[2] ?? '.';
const readJson = (...path) => JSON.parse(readFileSync(join(folder, ...path), 'utf8'));

function isInstalled([path, { version, optional }]) {
  if (path === '' || optional) return true;
  const manifest = join(path, 'package.json');
  return existsSync(join(folder, manifest)) && readJson(manifest).version === version;
}

// npm leaves the lockfile out when it installs this package from git, and installs by itself.
const locked = existsSync(join(folder, 'package-lock.json'))
  ? Object.entries(readJson('package-lock.json').packages)
  : [];

if (!locked.every(isInstalled)) {
  console.log(`Installing packages in ${folder === '.' ? 'the project' : folder}…`);
  // No dependency needs its install script, and our own "prepare" would call this file again.
  execSync('npm ci --include=dev --ignore-scripts', { cwd: folder, stdio: 'inherit' });
}
