import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { openPage, PROJECT, readText, scratchFolder, serve } from '../support/node.mjs';

/** Each subject's name, its module in subjects/, and its package. */
export const SUBJECTS = [
  ['game-canvas', 'game-canvas'],
  ['Phaser', 'phaser', 'phaser'],
  ['PixiJS Ticker', 'pixi', 'pixi.js'],
  ['Excalibur', 'excalibur', 'excalibur'],
  ['p5', 'p5', 'p5'],
  ['kontra', 'kontra', 'kontra'],
  ['MainLoop.js', 'mainloop', 'mainloop.js'],
  ['Hand-written', 'hand-written'],
].map(([name, file, packageName]) => ({
  name,
  path: `./subjects/${file}.js`,
  version:
    packageName &&
    JSON.parse(readText(import.meta.dirname, 'package.json')).devDependencies[packageName],
}));

export const [OURS] = SUBJECTS;

async function bundle(contents) {
  const stdin = { contents, resolveDir: import.meta.dirname };
  return (
    await build({
      stdin,
      bundle: true,
      minify: true,
      write: false,
      format: 'esm',
      logLevel: 'error',
    })
  ).outputFiles[0].text;
}

/** In bytes. For a peer, this is what a bundler keeps of it for our small scene. */
export async function gzippedSize(subject) {
  const code =
    subject === OURS
      ? readText(PROJECT, 'dist/game-canvas.min.js')
      : await bundle(`export * from '${subject.path}';`);
  return gzipSync(code, { level: 9 }).length;
}

/** Opens a page with the globals `measures`, from a module of page/, and `subjects`. */
export async function openWith(browser, measures, subjects) {
  const folder = scratchFolder();
  const code = `import * as measures from './page/${measures}.js';
    ${subjects.map(({ path }, index) => `import * as subject${index} from '${path}';`).join('')}
    Object.assign(window, { measures, subjects: [${subjects.map((_, index) => `subject${index}`)}] });`;
  writeFileSync(join(folder, 'page.js'), await bundle(code));
  writeFileSync(
    join(folder, 'index.html'),
    '<!doctype html><meta charset="utf-8"><body style="display: flex; flex-wrap: wrap"><script type="module" src="page.js"></script>',
  );
  // Isolation makes performance.now() exact to 5 µs.
  const isolation = {
    'cross-origin-opener-policy': 'same-origin',
    'cross-origin-embedder-policy': 'require-corp',
  };
  return (await openPage(browser, `${await serve(folder, isolation)}/index.html`)).page;
}
