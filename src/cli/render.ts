import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { decodeRun } from '../run/run-text.js';
import type { Options } from './command-line.js';
import type { Output } from './output.js';
import type { Attributes } from './page/figures.js';
import { extensionOf, isFolder, isPage, pictureTypeOf, rootOf, urlPathOf } from './paths.js';
import { findMediabunny, OWN } from './server.js';
import type { Studio } from './studio.js';
import { reportResult, UsageError } from './terminal.js';

const NUMBER = /%(0[1-9])?d/;

/** The `render` command. */
export async function render(options: Options, studio: Studio, output: Output): Promise<void> {
  const { inputs, out, time, seconds, fps = 60, scale = 1 } = options;
  const [input, suffix] = splitAddress(inputs[0] ?? '');
  if (inputs.length > 1)
    throw new UsageError(
      `render takes one module or page, but found ${inputs.map((each) => `"${each}"`).join(', ')}.`,
    );
  if (!isPage(input) && !['.js', '.mjs'].includes(extensionOf(input))) {
    throw new UsageError(
      `"${input}" is neither a .js module nor an .html page. Nothing is compiled, so render what your build makes.`,
    );
  }
  if (!out) throw new UsageError('render needs --out, such as --out figure.png.');
  const { type, isNumbered, isOne } = kindOfOutput(out);
  if (isOne && seconds !== undefined)
    throw new UsageError('--seconds is for a video, or for pictures with %d in their name.');
  const root = rootOf({ ...options, inputs: [input] });
  const run = options.run === undefined ? undefined : readRun(options.run);
  if (!isOne && !isNumbered) findMediabunny();

  await studio.start(root, options);
  const path = urlPathOf(root, input);
  // Beside the module, so that what it fetches by a relative address is found.
  await studio.open((isPage(input) ? path : path.replace(/[^/]+$/, `${OWN}.html`)) + suffix);
  await studio.ask(
    'chooseFigure',
    options.select ?? null,
    isPage(input)
      ? options.attributes
      : [...(run?.size ?? []), ...options.attributes, ['src', path]],
  );
  let count = 0;
  for await (const { number, bytes } of studio.shoot(
    0,
    { type, isOne, time, seconds, fps, scale, run: run?.text },
    out,
  )) {
    output.append(isNumbered ? numbered(out, number) : out, bytes);
    count = number + 1;
  }
  output.commit();
  reportResult(
    isNumbered ? `Wrote ${numbered(out, 0)} to ${numbered(out, count - 1)}` : `Wrote ${out}`,
  );
  const leftOver = isNumbered && firstLeftOver(out, count);
  if (leftOver)
    studio.warn(`${leftOver} is left over from before, and is not one of these ${count} pictures.`);
}

/** A file, and any `?…` and `#…` of its address. A file may have those signs in its name too. */
function splitAddress(address: string): [file: string, suffix: string] {
  const at = existsSync(address) ? -1 : address.search(/[?#]/);
  return at < 0 ? [address, ''] : [address.slice(0, at), address.slice(at)];
}

/** The run's text, and the attributes that give a module's element the size that it was played at. */
function readRun(file: string): { text: string; size: Attributes } {
  if (!existsSync(file) || isFolder(file))
    throw new UsageError(`--run must be a file, and "${file}" is none.`);
  const text = readFileSync(file, 'utf8');
  try {
    const size = decodeRun(text).environments[0]?.environment.size ?? {};
    return { text, size: Object.entries(size).map(([name, length]) => [name, String(length)]) };
  } catch (cause) {
    throw new Error(`${file}: ${(cause as Error).message.replace('<game-canvas>: ', '')}`, {
      cause,
    });
  }
}

function kindOfOutput(out: string): { type: string; isNumbered: boolean; isOne: boolean } {
  const picture = pictureTypeOf(out);
  const format = extensionOf(out).slice(1);
  const numbers = basename(out).match(/%\d*d/g) ?? [];
  if (!picture && format !== 'webm' && format !== 'mp4') {
    throw new UsageError(`--out must end in .png, .jpg, .webp, .webm or .mp4, but is "${out}".`);
  }
  if (
    numbers.length > (picture ? 1 : 0) ||
    numbers.some((each) => !NUMBER.test(each)) ||
    NUMBER.test(dirname(out))
  ) {
    throw new UsageError(
      `--out takes one %d or %04d, in the file name of pictures, but is "${out}".`,
    );
  }
  return {
    type: picture ?? format,
    isNumbered: numbers.length > 0,
    isOne: Boolean(picture) && numbers.length === 0,
  };
}

function numbered(pattern: string, number: number): string {
  return pattern.replace(NUMBER, (_, digits = '0') => String(number).padStart(Number(digits), '0'));
}

function firstLeftOver(pattern: string, count: number): string | undefined {
  const [folder, name] = [dirname(pattern), basename(pattern)];
  const start = name.search(NUMBER);
  const found = readdirSync(folder).find((file) => {
    const number = parseInt(file.slice(start));
    return number >= count && numbered(name, number) === file;
  });
  return found && join(folder, found);
}
