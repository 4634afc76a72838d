import { existsSync, lstatSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from 'node:path';
import type { Options } from './command-line.js';
import { UsageError } from './terminal.js';

const PICTURE_TYPES = new Map([
  ['.png', 'image/png'],
  ['.jpg', 'image/jpeg'],
  ['.jpeg', 'image/jpeg'],
  ['.webp', 'image/webp'],
]);

export function extensionOf(path: string): string {
  return /\.[^./\\]+$/.exec(path)?.[0].toLowerCase() ?? '';
}

export function pictureTypeOf(path: string): string | undefined {
  return PICTURE_TYPES.get(extensionOf(path));
}

export function isPage(path: string): boolean {
  return ['.html', '.htm'].includes(extensionOf(path));
}

export function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

/** Whether any name along a path starts with a dot. */
export function isHidden(path: string): boolean {
  return /(^|[/\\])\./.test(path);
}

/** Whether a path, which need not exist yet, lies in a folder once every link is followed. */
export function isWithin(folder: string, path: string): boolean {
  const [from, to] = [followLinks(resolve(folder)), followLinks(resolve(path))];
  if (from === null || to === null) return false;
  const way = relative(from, to);
  return way.split(sep)[0] !== '..' && !isAbsolute(way);
}

/** Null for a link that leads nowhere. */
function followLinks(path: string): string | null {
  if (existsSync(path)) return realpathSync(path);
  const parent = dirname(path) === path ? null : followLinks(dirname(path));
  if (parent === null || (isFolder(parent) && lstatSync(path, { throwIfNoEntry: false })))
    return null;
  return join(parent, basename(path));
}

/** The folder to serve. It checks that the inputs are there, and in it. */
export function rootOf({ root, inputs }: Options): string {
  const folder = root ?? (inputs.length === 1 ? inputs.find(isFolder) : undefined) ?? '.';
  if (!isFolder(folder)) throw new UsageError(`--root must be a folder, and "${folder}" is none.`);
  for (const input of inputs) {
    if (!existsSync(input)) throw new UsageError(`There is no "${input}".`);
    if (!isWithin(folder, input))
      throw new UsageError(
        `"${input}" is outside the folder that is served, ${resolve(folder)}. Give --root.`,
      );
    if (isHidden(relative(realpathSync(folder), realpathSync(input))))
      throw new UsageError(
        `"${input}" is not served, because a name in its path starts with a dot. If that is the site's folder, give it as --root.`,
      );
  }
  return realpathSync(folder);
}

/** The address of a file in the root, from its first slash. */
export function urlPathOf(root: string, file: string): string {
  return `/${relative(root, realpathSync(file)).split(sep).map(encodeURIComponent).join('/')}`;
}
