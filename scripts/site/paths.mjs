// Every path is written with slashes, from the root of the checkout or of the site.
import { existsSync, readFileSync } from 'node:fs';
import { join, posix } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));
export const SITE = join(PROJECT, 'site');

export const isInProject = (path) => existsSync(join(PROJECT, path));
export const readProjectText = (path) => readFileSync(join(PROJECT, path), 'utf8');

const PAGES_OF_ROOT = { 'README.md': 'docs/index.html', 'CHANGELOG.md': 'docs/changelog.html' };

/** The page of the site that a Markdown file of the manual becomes. */
export const pagePathOf = (source) => PAGES_OF_ROOT[source] ?? source.replace(/\.md$/, '.html');

/** Links are relative, so that the site works under any path. */
export const linkFrom = (pagePath, target) => posix.relative(posix.dirname(pagePath), target);
