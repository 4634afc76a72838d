// The command, against a script that takes a screenshot of each frame.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { SCRIPT, siteOf } from '../support/command.mjs';
import { openPage, PROJECT, serve } from '../support/node.mjs';

export const FRAMES = 120;

const SCENE = `export function draw({ ctx, time, width, height }) {
  ctx.fillRect(0, 0, width, height);
  for (let dot = 0; dot < 300; dot += 1) {
    ctx.fillStyle = 'hsl(' + dot + ' 80% 60%)';
    ctx.fillRect((dot * 97 + time * 90) % width, (dot * 53) % height, 12, 12);
  }
}`;
const folder = siteOf({
  'gc.js': SCRIPT,
  'scene.js': SCENE,
  'index.html':
    '<!doctype html><body style="margin: 0"><script src="gc.js"></script><game-canvas src="scene.js" width="1280" height="720" paused lazy></game-canvas>',
});

/** The resident memory of a process and all its descendants, in bytes. */
function memoryOf(pid) {
  const rows = execFileSync('ps', ['-eo', 'pid=,ppid=,rss='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => row.trim().split(/\s+/).map(Number));
  const sum = (id) =>
    rows
      .filter(([, parent]) => parent === id)
      .reduce(
        (bytes, [child]) => bytes + sum(child),
        1024 * (rows.find(([own]) => own === id)?.[2] ?? 0),
      );
  return sum(pid);
}

async function timeCommand(out, frames) {
  const args = ['render', 'index.html', '--seconds', `${frames / 60}`, '--out', out];
  const start = performance.now();
  const child = spawn(process.execPath, [join(PROJECT, 'dist/cli/main.js'), ...args], {
    cwd: folder,
    stdio: ['ignore', 'ignore', 'inherit'],
  });
  let peak = 0;
  const timer = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid))), 250);
  const [code] = await once(child, 'exit');
  clearInterval(timer);
  if (code !== 0) throw new Error(`The command failed for ${out}.`);
  return { seconds: (performance.now() - start) / 1000, peak };
}

/** Its rate comes from the difference between two lengths, which leaves the start-up out. */
export async function measureCommand(out) {
  console.error(`Render: ${out}`);
  const short = await timeCommand(out, FRAMES);
  const long = await timeCommand(out, 10 * FRAMES);
  const fileBytes = out.includes('%') ? 0 : statSync(join(folder, out)).size;
  return {
    rate: (9 * FRAMES) / (long.seconds - short.seconds),
    peaks: [short.peak, long.peak],
    fileBytes,
  };
}

/** In frames a second, without the start-up. */
export async function measureScreenshots(browser) {
  const { page } = await openPage(browser, `${await serve(folder)}/index.html`);
  await page.setViewport({ width: 1280, height: 720 });
  const game = await page.$('game-canvas');
  await page.waitForFunction((element) => element.measuredFps > 0, {}, game);
  const start = performance.now();
  for (let frame = 0; frame < FRAMES; frame += 1) {
    await game.evaluate((element) => element.step());
    writeFileSync(join(folder, `shot-${frame}.png`), await page.screenshot());
  }
  const rate = (1000 * FRAMES) / (performance.now() - start);
  await page.close();
  return rate;
}
