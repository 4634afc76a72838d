import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { buildSync } from 'esbuild';
import { simulate } from '../../dist/simulate.js';
import {
  BAR,
  barsIn,
  filesIn,
  IN_SHELL,
  runCommand,
  SCRIPT,
  siteOf,
  SIZE,
  startCommand,
} from '../support/command.mjs';
import { launchShell, PROJECT, readText } from '../support/node.mjs';

const browser = await launchShell();
after(() => browser.close());

const TAG = '<game-canvas width="160" height="16"';
const pageOf = (body, script = 'gc.js') =>
  `<!doctype html><script src="${script}"></script>${body}`;
const bundleOf = (contents) =>
  buildSync({ stdin: { contents, resolveDir: PROJECT }, bundle: true, write: false }).outputFiles[0]
    .text;
const LISTENERS = `const game = document.querySelector('game-canvas');
  ${BAR.replaceAll('export ', '')}; Object.assign(game, { onupdate: update, ondraw: draw }).play();`;

const JUMPER = BAR.replace('{ dt }', '{ input }').replace('80 * dt', "8 * input.pressed('a')");

/** Three tenths of a second, with a press in the first two. */
function playedRun() {
  const game = simulate({ update() {} }, { width: 160, height: 16, keys: 'a' });
  for (const isPressed of [true, true, false]) {
    if (isPressed) game.press('a');
    game.step(6);
  }
  return game.saveRun();
}

const site = siteOf({
  'jumper.js': JUMPER,
  'best.txt': `${playedRun()}\r\n`,
  'short.txt': playedRun().slice(0, -9),
  'slow.js': BAR.replace(
    '{ x +=',
    '{ for (const end = Date.now() + 20; Date.now() < end; ); x += 0.2 *',
  ),
  'address.html': pageOf(`${TAG} src="bar.js"></game-canvas><script>
    document.querySelector('game-canvas').dataset.shift = location.search.slice(3) * location.hash.slice(1);
  </script>`),
  'bar.js': BAR,
  '.hidden/bar.js': BAR,
  'gc.js': SCRIPT,
  'core.js': readText(PROJECT, 'dist/game-canvas.core.min.js'),
  'bundle.js': bundleOf(
    `import './dist/index.js'; addEventListener('load', () => { ${LISTENERS} });`,
  ),
  'ink.js': `export function draw({ ctx, time }) {
    if (time > 0.05) return;
    ctx.fillRect(0, 0, 160, 16);
    ctx.fillStyle = 'white';
    ctx.fillRect(56, 0, 8, 16);
  }`,
  'syntax.js': 'export function draw() {\n  let let;\n}',
  'throws.js': 'export function draw({ time }) {\n  if (time > 0.15) nope();\n}',
  'maker.js': 'export default () => {\n  throw new Error("No luck");\n};',
  'hangs.js': 'export function update({ frame }) { while (frame > 2); }',
  'nothing.js': 'export const speed = 1;',
  'async.js': 'export async function draw() {\n  await null;\n  nope();\n}',
  'async.html': pageOf(`${TAG}></game-canvas><script>document.querySelector('game-canvas').ondraw =
    () => new Promise((_, reject) => setTimeout(reject, 200, 'Too late'));</script>`),
  'video.html': pageOf(
    `${TAG} src="video.js"><video slot="assets" src="clip.webm"></video></game-canvas>`,
  ),
  'video.js': `export default async (game) => {
    const video = game.querySelector('video');
    if (video.readyState < 2) await new Promise((resolve) => (video.onloadeddata = resolve));
    video.currentTime = 0.55;
    await new Promise((resolve) => (video.onseeked = resolve));
    return { draw: ({ ctx }) => ctx.drawImage(video, 0, 0) };
  }`,
  'listeners.html': pageOf(
    `${TAG}></game-canvas><script>${LISTENERS}</script><script>unrelated();
    setInterval(() => Promise.reject('Not mine'), 5)</script>`,
  ),
  'bundled.html': pageOf(`${TAG}></game-canvas>`, 'bundle.js'),
  'core.html': pageOf(`${TAG}></game-canvas>`, 'core.js'),
  'unloaded.html': pageOf(`${TAG}></game-canvas>`, 'missing.js'),
  'asset.html': pageOf(`${TAG}><img slot="assets" src="gone.png"></game-canvas>`),
  'two.html': pageOf(`<meta http-equiv="content-security-policy" content="script-src 'self'">
    <style>@media (prefers-color-scheme: dark) { body { --shift: 10 } }</style>
    ${TAG} id="a" src="syntax.js" lazy hidden></game-canvas>
    ${TAG} id="b" src="bar.js" simulation poster-time="0.4" params-from="--shift"></game-canvas>`),
  'old/0.png': 'old',
  'old/7.png': 'old',
});
const render = (line, options = IN_SHELL) =>
  runCommand(site, ['render', ...line.split(' ')], options);
const size = SIZE.join(' ');

describe('game-canvas render', { concurrency: 2 }, () => {
  for (const [what, line, files, bars] of [
    [
      'a scene without simulation, run from 0',
      `bar.js ${size} --simulation=false --time 500ms --data-shift -2`,
      ['a.webp'],
      [3],
    ],
    [
      "a worker, in its loop's second turn",
      `bar.js ${size} --worker --duration 1 --loop --time 1.3 --scale 2`,
      ['b.jpg'],
      [3],
    ],
    [
      'what is left of a duration',
      `bar.js ${size} --simulation=false --duration 1 --time 0.7 --fps 10`,
      ['c.webm'],
      [7, 8, 9],
    ],
    [
      'the ink of a no-clear scene from before the start',
      `ink.js ${size} --no-clear --time 1 --seconds 0.2 --fps 10`,
      ['d.webm'],
      [7, 7],
    ],
    [
      'a saved run, whole and at its own size',
      'jumper.js --run best.txt --fps 10',
      ['run.webm'],
      [0, 1, 2],
    ],
    ['a page with a query and a fragment', 'address.html?x=2#3', ['address.png'], [6]],
    [
      'a seek that takes longer than --timeout',
      `slow.js ${size} --time 5 --timeout 4`,
      ['slow.png'],
      [10],
    ],
    ['a page that bundles the element, and plays it', 'bundled.html --time 0.2', ['e.png'], [2]],
    [
      "one of a page's figures at its poster-time, with its CSS",
      'two.html --select #b --dark',
      ['f.png'],
      [14],
    ],
  ]) {
    it(`shows ${what}`, async () => {
      assert.deepEqual(await render(`${line} --out out/${files[0]}`), {
        code: 0,
        text: `Wrote out/${files[0]}\n`,
      });
      assert.deepEqual(
        await barsIn(browser, ...files.map((file) => join(site, 'out', file))),
        bars,
      );
    });
  }

  it("warns of the page's other errors and of pictures left over, and deletes nothing", async () => {
    const folder = siteOf({
      'gc.js': SCRIPT,
      'a.html': readText(site, 'listeners.html'),
      '7.png': 'old',
    });
    const { code, text } = await runCommand(
      folder,
      'render a.html --seconds 0.2 --fps 10 --out %d.png'.split(' '),
    );
    assert.equal(code, 0);
    assert.match(
      text,
      /warning: .*unrelated is not defined \(at a\.html:\d+.*warning: 7\.png is left over/s,
    );
    assert.deepEqual(await barsIn(browser, join(folder, '0.png'), join(folder, '1.png')), [0, 1]);
    assert.equal(readText(folder, '7.png'), 'old');
  });

  it('shows a scene that seeks in a video', async () => {
    assert.equal((await render(`bar.js ${size} --seconds 1 --fps 10 --out clip.webm`)).code, 0);
    assert.deepEqual(await render('video.html --out out/g.png'), {
      code: 0,
      text: 'Wrote out/g.png\n',
    });
    assert.deepEqual(await barsIn(browser, join(site, 'out/g.png')), [5]);
  });

  const PICTURES = '--seconds 1 --fps 10 --out old/%d.png';
  for (const [line, code, message, env] of [
    [`syntax.js ${PICTURES}`, 1, /SyntaxError.*\(at syntax\.js:2:\d+\)/],
    [`maker.js ${PICTURES}`, 1, /No luck \(at maker\.js:2:\d+\)/],
    [`throws.js ${PICTURES}`, 1, /nope is not defined \(at throws\.js:2:\d+\)/],
    [`throws.js --worker ${PICTURES}`, 1, /nope is not defined \(at throws\.js:2:\d+\)/],
    ['async.js --out old/0.png', 1, /threw in a frame.*nope is not defined \(at async\.js:3:\d+\)/],
    [
      'async.js --worker --out old/0.png',
      1,
      /threw in a frame.*nope is not defined \(at async\.js:3:\d+\)/,
    ],
    ['async.html --out old/0.png', 1, /threw in a frame\. Too late/],
    ['nothing.js --out old/0.png', 1, /nothing\.js"\] has no scene/],
    ['nothing.js --worker --out old/0.png', 1, /nothing\.js"\] has no scene/],
    ['bar.js --time 1000000 --out old/0.png', 1, /did not go to 1000000 s/],
    ['bar.js --duration 1 --time 2 --out old/0.png', 1, /--time 2 is after the end/],
    [`hangs.js --timeout 4 ${PICTURES}`, 1, /within 4 s/],
    [`asset.html ${PICTURES}`, 1, /The asset gone\.png of .* could not be loaded/],
    [`core.html ${PICTURES}`, 1, /core script, which has no exports/],
    [`unloaded.html ${PICTURES}`, 1, /script did not load/],
    ['jumper.js --run short.txt --out a.png', 1, /short\.txt: The saved run was cut short/],
    [`bar.js ${PICTURES}`, 1, /CHROME_PATH is \/nowhere.*install/, { CHROME_PATH: '/nowhere' }],
    [`two.html ${PICTURES}`, 2, /has 2 figures\. Pick one with --select\. They are: #a, #b/],
    [`bar.js --width wide ${PICTURES}`, 2, /width="wide" is not valid/],
    ['bar.js --out old/%d.png', 2, /Give --seconds/],
    ['bar.js --out bar.js', 2, /--out must end in/],
    ['bar.js --out a.png --seconds 1', 2, /--seconds is for a video/],
    ['bar.js --out a%d.mp4', 2, /--out takes one %d/],
    ['bar.js --out a.png --fps 1,000', 2, /--fps must be/],
    ['bar.js --out a.png --colour red', 2, /no option --colour/],
    ['bar.js --out --dark', 2, /--out needs a value/],
    ['bar.ts --out a.png', 2, /Nothing is compiled/],
    ['nope.js --out a.png', 2, /There is no "nope\.js"/],
    ['.hidden/bar.js --out a.png', 2, /starts with a dot.*--root/],
    ['bar.js --root old --out a.png', 2, /outside the folder that is served/],
  ]) {
    it(`exits with ${code} for ${line}${env ? ' without a browser' : ''}, and leaves old files whole`, async () => {
      const result = await render(line, env && { env });
      assert.match(result.text, message);
      assert.equal(result.code, code);
      assert.deepEqual(
        ['0.png', '7.png'].map((name) => readText(site, 'old', name)),
        ['old', 'old'],
      );
    });
  }

  it('has examples in its help', async () =>
    assert.match((await render('--help')).text, /game-canvas posters _site/));
});

describe('game-canvas render, when it is over', () => {
  it('has left no partial file of any failure', () =>
    assert.deepEqual(filesIn(join(site, 'old')), ['0.png', '7.png']));

  it('has left none after Ctrl+C', async () => {
    const { child, done } = startCommand(
      site,
      'render bar.js --seconds 9999 --out old/%d.png'.split(' '),
    );
    while (child.exitCode === null && readdirSync(join(site, 'old')).length < 5) await sleep(20);
    child.kill('SIGINT');
    assert.deepEqual(await done, { code: 130, text: '' });
    assert.deepEqual(
      [filesIn(join(site, 'old')), String(readFileSync(join(site, 'old/0.png')))],
      [['0.png', '7.png'], 'old'],
    );
  });
});
