import { existsSync, lstatSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { unescape } from 'node:querystring';
import type { Options } from './command-line.js';
import type { Output } from './output.js';
import type { PosterPlace } from './page/figures.js';
import { isFolder, isPage, isWithin, pictureTypeOf, rootOf, urlPathOf } from './paths.js';
import type { Studio } from './studio.js';
import { reportResult, showProgress, UsageError } from './terminal.js';

interface MadePoster {
  readonly bytes: Buffer;
  /** Its page and figure. */
  readonly source: string;
  readonly state: 'missing' | 'differs' | 'same';
}

/** The `posters` command. */
export async function makePosters(options: Options, studio: Studio, output: Output): Promise<void> {
  const root = rootOf(options);
  const pages = options.inputs.flatMap(pagesOf);
  const out = options.out ?? (relative('.', root) || '.');
  if (existsSync(out) && !isFolder(out))
    throw new UsageError(`--out must be a folder, but "${out}" is a file.`);

  await studio.start(root, options);
  const visitPages = async (
    dark: boolean,
    visit: (page: string, places: PosterPlace[]) => unknown,
  ): Promise<void> => {
    for (const page of pages) {
      showProgress(page);
      try {
        await studio.open(urlPathOf(root, page), { dark, isSearched: true });
        await visit(page, await studio.ask('choosePosters'));
      } catch (error) {
        (error as Error).message = `${page}: ${(error as Error).message}`;
        throw error;
      }
    }
  };
  // A script may pick the theme as the page loads, so only a visit tells which these are.
  const lightFiles = new Set<string>();
  if (options.dark)
    await visitPages(false, (_, places) =>
      places.forEach((place) => lightFiles.add(fileOf(place, out))),
    );
  const posters = new Map<string, MadePoster>();
  let hasSkipped = false;
  await visitPages(options.dark, async (page, places) => {
    for (const [index, place] of places.entries()) {
      const source = `${place.figure} in ${page}`;
      const file = fileOf(place, out);
      const problem = problemWith(place, file, out, lightFiles);
      hasSkipped ||= problem !== null;
      if (problem) studio.warn(`The poster of ${source} is skipped: ${problem}.`);
      else await shootPoster({ index, source, file }, options, studio, posters);
    }
  });
  if (posters.size === 0) {
    if (hasSkipped) throw new Error('There is no poster to make, as each one is skipped.');
    throw new Error(
      `There is no poster to make. A figure needs a poster-time attribute, and an <img slot="poster"> that names a .png, .jpg or .webp. Pages searched: ${pages.length}.`,
    );
  }
  const changed = [...posters].filter(([, { state }]) => state !== 'same');
  if (options.check) {
    for (const [file, { state }] of changed)
      reportResult(`${file} ${state === 'missing' ? 'is missing' : 'differs'}`);
    if (changed.length > 0)
      throw new Error(
        `${changed.length} of ${posters.size} posters are out of date. Run the command without --check to write them.`,
      );
  }
  for (const [file, { bytes }] of changed) output.append(file, bytes);
  output.commit();
  for (const [file] of changed) reportResult(`Wrote ${file}`);
  reportResult(`Posters: ${changed.length} written, ${posters.size - changed.length} unchanged.`);
}

function fileOf({ path }: PosterPlace, out: string): string {
  return path === null ? '' : join(out, unescape(path));
}

async function shootPoster(
  { index, source, file }: { index: number; source: string; file: string },
  { scale = 2 }: Options,
  studio: Studio,
  posters: Map<string, MadePoster>,
): Promise<void> {
  const type = pictureTypeOf(file) as string;
  const job = { type, isOne: true, time: undefined, seconds: undefined, fps: 60, scale };
  for await (const { bytes } of studio.shoot(index, job, file)) {
    const isSameAs = async (other: Buffer): Promise<boolean> =>
      bytes.equals(other) ||
      studio.ask('haveSamePixels', bytes.toString('base64'), other.toString('base64'));
    const earlier = posters.get(file);
    if (earlier && !(await isSameAs(earlier.bytes))) {
      throw new Error(
        `${file} is the poster of both ${earlier.source} and ${source}, whose pictures differ. Give each a file of its own.`,
      );
    }
    let state: MadePoster['state'] = 'missing';
    if (existsSync(file)) state = (await isSameAs(readFileSync(file))) ? 'same' : 'differs';
    posters.set(file, { bytes, source, state });
  }
}

function problemWith(
  { path, written }: PosterPlace,
  file: string,
  out: string,
  lightFiles: ReadonlySet<string>,
): string | null {
  if (!written) return 'the page displays no <img slot="poster"> with a src for it';
  const shown = `"${written.slice(0, 80)}"`;
  if (path === null) return `${shown} is not of the page's origin`;
  if (!pictureTypeOf(file) || file.includes('\0')) return `${shown} is no .png, .jpg or .webp`;
  if (!isWithin(out, file)) return `${shown} leads out of ${out}`;
  if (lightFiles.has(file))
    return `${file} is the light poster. For a dark one, add a second <img slot="poster"> with a file of its own, and let CSS display one of the two under prefers-color-scheme`;
  return existsSync(file) && !lstatSync(file).isFile() ? `${file} is a link or a folder` : null;
}

/** Links, hidden folders and installed packages are no part of a site. */
function pagesOf(input: string): string[] {
  if (!isFolder(input)) {
    if (!isPage(input)) throw new UsageError(`"${input}" is neither an .html page nor a folder.`);
    return [input];
  }
  return readdirSync(input, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith('.') && name !== 'node_modules')
    .filter((entry) => entry.isDirectory() || (entry.isFile() && isPage(entry.name)))
    .map(({ name }) => join(input, name))
    .sort()
    .flatMap(pagesOf);
}
