// Runs the game-canvas command as a user would, and reads back what it wrote.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findShell } from './find-browsers.mjs';
import { openPage, PROJECT, scratchFolder, serve } from './node.mjs';

export const SIZE = ['--width', '160', '--height', '16'];

/** Its state moves a white bar on black by one place of 8 units for each tenth of a second. */
export const BAR = `let x = 0;
export function setup() { x = 0; }
export function update({ dt }) { x += 80 * dt; }
export function draw({ ctx, params }) {
  ctx.fillRect(0, 0, 160, 16);
  ctx.fillStyle = 'white';
  ctx.fillRect(Math.round(x) + 8 * (params.shift ?? 0), 0, 8, 16);
}`;

export const SCRIPT = readFileSync(join(PROJECT, 'dist/game-canvas.min.js'));

/** Options for a command that need not start the whole browser. */
export const IN_SHELL = { env: { CHROME_PATH: await findShell() } };

/** A folder with these files, and with spaces and accents in its name. */
export function siteOf(files, parent = scratchFolder()) {
  const folder = join(parent, 'mön site é');
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

export const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** The ids of the processes that were started with this temporary folder, which a browser's profile is in. */
function processesUsing(temporary) {
  return readdirSync('/proc').filter((id) => {
    try {
      return readFileSync(`/proc/${id}/cmdline`, 'utf8').includes(temporary);
    } catch {
      return false;
    }
  });
}

/** `done` resolves to its exit code and all that it printed. It rejects if a browser is left running. */
export function startCommand(cwd, args, { bin = join(PROJECT, 'dist/cli/main.js'), env } = {}) {
  const TMPDIR = scratchFolder();
  const program = bin.endsWith('.js') ? [process.execPath, bin] : [bin];
  const child = spawn(program[0], [...program.slice(1), ...args], {
    cwd,
    env: { ...process.env, TMPDIR, ...env },
  });
  let text = '';
  for (const stream of [child.stdout, child.stderr]) stream.on('data', (data) => (text += data));
  const done = once(child, 'close').then(async ([code]) => {
    // A browser's helpers take a moment to notice that it has gone.
    for (
      let tries = 0;
      process.platform === 'linux' && processesUsing(TMPDIR).length > 0;
      tries += 1
    ) {
      if (tries === 250) throw new Error('The command left a browser running.');
      await new Promise((resolve) => setTimeout(resolve, 20));
    }
    return { code, text };
  });
  return { child, done };
}

export const runCommand = (...args) => startCommand(...args).done;

/** The place of the bar in each picture or frame of these files. */
export async function barsIn(browser, ...paths) {
  const { page } = await openPage(browser, `${await serve(PROJECT)}/LICENSE`);
  const files = paths.map((path) => ({ path, bytes: [...readFileSync(path)] }));
  const places = await page.evaluate(async (files) => {
    const { ALL_FORMATS, BlobSource, CanvasSink, Input } =
      await import('/node_modules/mediabunny/dist/bundles/mediabunny.min.mjs');
    const found = [];
    function look(image) {
      const ctx = new OffscreenCanvas(20, 2).getContext('2d');
      ctx.drawImage(image, 0, 0, 20, 2);
      found.push(
        ctx.getImageData(0, 0, 20, 1).data.findIndex((byte, at) => at % 4 === 0 && byte > 160) / 4,
      );
    }
    for (const { path, bytes } of files) {
      const blob = new Blob([Uint8Array.from(bytes)]);
      if (/\.(webm|mp4)$/.test(path)) {
        const track = await new Input({
          source: new BlobSource(blob),
          formats: ALL_FORMATS,
        }).getPrimaryVideoTrack();
        for await (const { canvas } of new CanvasSink(track).canvases()) look(canvas);
      } else {
        look(await createImageBitmap(blob));
      }
    }
    return found;
  }, files);
  await page.close();
  return places;
}
