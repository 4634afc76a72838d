import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before } from 'node:test';
import { build } from 'esbuild';
import { chromiumOptions } from '../support/launch-options.mjs';
import { launchShell, PROJECT, scratchFolder, serve } from '../support/node.mjs';

let browser;
let opened = [];

before(async () => {
  const { args } = await chromiumOptions();
  // WebGL without a graphics card.
  browser = await launchShell({ args: [...args, '--enable-unsafe-swiftshader'] });
});
after(() => browser.close());
afterEach(async () => {
  const errors = opened.flatMap((each) => each.errors);
  await Promise.all(opened.map(({ page }) => page.close()));
  opened = [];
  assert.deepEqual(errors, []);
});

/**
 * Bundles a script with this folder's libraries, and opens it at a pixel ratio of 2. What it exports
 * is `app` in the page. The scene starts paused, so that the test decides its time, and has drawn
 * unless `isShown` is false.
 */
export async function openApp({ markup, script, hash = '', isShown = true }) {
  const folder = scratchFolder();
  await build({
    stdin: {
      contents: `import '../../dist/game-canvas.min.js';\n${script}`,
      resolveDir: join(PROJECT, 'test/recipes'),
    },
    bundle: true,
    globalName: 'app',
    outfile: join(folder, 'app.js'),
  });
  const styles = existsSync(join(folder, 'app.css'))
    ? '<link rel="stylesheet" href="app.css">'
    : '';
  const html = `<!doctype html><meta charset="utf-8">${styles}${markup.replace('<game-canvas', '$& paused')}`;
  writeFileSync(join(folder, 'index.html'), `${html}<script src="app.js"></script>`);

  const page = await browser.newPage();
  const errors = [];
  opened.push({ page, errors });
  page.on('pageerror', ({ message }) => errors.push(message));
  page.on('console', (entry) => entry.type() === 'error' && errors.push(entry.text()));
  await page.setViewport({ width: 800, height: 600, deviceScaleFactor: 2 });
  await page.evaluateOnNewDocument(`window.findPaint = ${findPaint}`);
  await page.goto(`${await serve(folder)}/index.html${hash}`);
  if (isShown)
    await page.waitForFunction(() => document.querySelector('game-canvas').measuredFps > 0);
  return page;
}

/** Runs in the page. Gives `[x, y, width, height]` round the pixels that `isPaint` accepts. */
function findPaint(image, isPaint = ([, , , alpha]) => alpha > 127) {
  const [width, height] = [image.displayWidth ?? image.width, image.displayHeight ?? image.height];
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy.drawImage(image, 0, 0);
  const { data } = copy.getImageData(0, 0, width, height);
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y += 1) {
    for (let x = 0; x < width; x += 1) {
      const start = 4 * (y * width + x);
      if (!isPaint(data.subarray(start, start + 4))) continue;
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
  }
  return [left, top, right - left, bottom - top];
}

/** Where the live bitmap is painted at a game time, once the element has the given style. */
export function paintAt(page, time, style = '') {
  return page.$eval(
    'game-canvas',
    async (game, time, style) => {
      Object.assign(game, { time, style });
      for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
      return window.findPaint(game.canvas);
    },
    time,
    style,
  );
}
