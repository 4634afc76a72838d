import assert from 'node:assert/strict';
import { hash } from 'node:crypto';
import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { BAR, barsIn, filesIn, runCommand, SCRIPT, siteOf, SIZE } from '../support/command.mjs';
import { codeBlocks } from '../support/markdown.js';
import {
  copyCheckout,
  launchChromium,
  launchFirefox,
  openPage,
  pack,
  PROJECT,
  readText,
  run,
  scratchFolder,
  serve,
  toolPath,
  waitForMovingSquare,
} from '../support/node.mjs';
import { ACTIONS } from '../support/walker.js';

const [EXAMPLE] = codeBlocks(readText(PROJECT, 'README.md'), 'html');
const { exports, devDependencies } = JSON.parse(readText(PROJECT, 'package.json'));

function gitAddress() {
  const folder = copyCheckout();
  run(folder, 'git', 'add', '.');
  run(
    folder,
    'git',
    '-c',
    'user.name=test',
    '-c',
    'user.email=test@localhost',
    'commit',
    '--no-gpg-sign',
    '-m',
    'Snapshot',
  );
  return `git+${pathToFileURL(folder)}`;
}

/** Each file's path, mode and checksum. */
const digestsIn = (folder) =>
  filesIn(folder).flatMap((name) => {
    const path = join(folder, name);
    const stats = statSync(path);
    return stats.isFile() ? [`${name} ${stats.mode} ${hash('sha1', readFileSync(path))}`] : [];
  });

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

function install(home, address) {
  writeFileSync(join(home, 'package.json'), '{ "private": true, "type": "module" }');
  run(home, 'npm', 'install', '--prefer-offline', '--no-audit', address);
}

describe('the package installed from npm pack', () => {
  const home = scratchFolder();
  const write = (name, text) => writeFileSync(join(home, name), text);
  const runModule = (code) => run(home, 'node', '--input-type=module', '--eval', code).trim();
  const bundle = async (contents) => {
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: home },
      bundle: true,
      write: false,
      minify: true,
      logLevel: 'error',
    });
    return outputFiles[0].text;
  };

  async function expectSceneRuns(script) {
    write('index.html', EXAMPLE.replace('game-canvas.min.js', script));
    const { page, problems } = await openPage(browser, `${await serve(home)}/index.html`);
    await waitForMovingSquare(page);
    assert.deepEqual(problems, []);
    await page.close();
  }

  before(() => install(home, pack()));

  it('holds the build and no sources, and brings only Lit', () => {
    const files = readdirSync(join(home, 'node_modules/game-canvas'));
    assert.deepEqual(files.sort(), [
      'CHANGELOG.md',
      'LICENSE',
      'README.md',
      'custom-elements.json',
      'dist',
      'package.json',
    ]);
    const packages = readdirSync(join(home, 'node_modules')).filter(
      (name) => !/^(\.|@?lit|@types)/.test(name),
    );
    assert.deepEqual(packages, ['game-canvas']);
  });

  it('is the same, byte for byte, from a git URL', () => {
    const other = scratchFolder();
    install(other, gitAddress());
    const [fromGit, packed] = [other, home].map((folder) => join(folder, 'node_modules'));
    for (const folder of ['.', '.bin'])
      assert.deepEqual(readdirSync(join(fromGit, folder)), readdirSync(join(packed, folder)));
    assert.deepEqual(
      digestsIn(join(fromGit, 'game-canvas')),
      digestsIn(join(packed, 'game-canvas')),
    );
  });

  it('runs a scene by script tag', () =>
    expectSceneRuns('node_modules/game-canvas/dist/game-canvas.min.js'));

  it('runs a scene through a bundler', async () => {
    write('bundle.js', await bundle(`import 'game-canvas';`));
    await expectSceneRuns('bundle.js');
  });

  it('runs a scene on the core through a bundler, in at most 20 kB gzipped', async (test) => {
    const code = await bundle(`import 'game-canvas/core.js';`);
    write('bundle.js', code);
    await expectSceneRuns('bundle.js');
    const { length } = gzipSync(code, { level: 9 });
    test.diagnostic(`${length} bytes`);
    assert.ok(length <= 20_000, `It is ${length} bytes.`);
  });

  it("keeps the core's script when a bundler imports it", async () => {
    write('bundle.js', await bundle(`import 'game-canvas/dist/game-canvas.core.min.js';`));
    await expectSceneRuns('bundle.js');
  });

  it('bundles record.js without mediabunny, and then says what to install', async () => {
    assert.doesNotMatch(await bundle(`import 'game-canvas';`), /mediabunny/);
    write(
      'bundle.js',
      await bundle(`import 'game-canvas'; import { recordVideo } from 'game-canvas/record.js';
        window.record = () => recordVideo(document.querySelector('game-canvas'), { seconds: 1 }).catch(String);`),
    );
    write('index.html', EXAMPLE.replace('game-canvas.min.js', 'bundle.js'));
    const { page } = await openPage(browser, `${await serve(home)}/index.html`);
    assert.match(
      await page.evaluate('record()'),
      /could not load "mediabunny".*npm install mediabunny/,
    );
    await waitForMovingSquare(page);
    await page.close();
  });

  it('registers nothing from element.js, which a bundler may drop', async () => {
    const check = `await import('game-canvas/element.js'); console.log(typeof customElements.get('game-canvas'))`;
    assert.equal(runModule(check), 'undefined');
    assert.doesNotMatch(await bundle(`import 'game-canvas/element.js';`), /frame-skip/);
  });

  it('imports every entry in Node, and exports only the public names', () => {
    const found = Object.keys(exports).map((entry) => {
      const name = entry.replace('.', 'game-canvas');
      const names = entry.endsWith('.json')
        ? `[(await import('node:module')).createRequire(import.meta.url)('${name}').schemaVersion]`
        : `Object.keys(await import('${name}'))`;
      return [entry, runModule(`console.log(${names}.join(' '))`)];
    });
    assert.deepEqual(Object.fromEntries(found), {
      '.': 'FrameEvent GameCanvasElement LagEvent',
      './core.js': 'FrameEvent GameCanvasElement LagEvent',
      './element.js': 'FrameEvent GameCanvasElement LagEvent',
      './record.js': 'recordVideo',
      './simulate.js': 'simulate',
      './worker.js': 'serve',
      './react': '',
      './vue': '',
      './svelte': '',
      './custom-elements.json': '1.0.0',
      './dist/game-canvas.min.js': '',
      './dist/game-canvas.core.min.js': '',
      './dist/game-canvas.worker.js': '',
    });
    assert.throws(
      () => runModule(`await import('game-canvas/dist/core/loop.js')`),
      /ERR_PACKAGE_PATH_NOT_EXPORTED/,
    );
  });

  it("passes the manual's unit test in plain Node, and loads no Lit for it", async () => {
    const blocks = codeBlocks(readText(PROJECT, 'docs/runs.md'), 'js');
    write(
      'ship.js',
      blocks.find((block) => block.includes('// ship.js')),
    );
    assert.equal(runModule(blocks.find((block) => block.includes('node:assert'))), '');
    assert.doesNotMatch(
      await bundle(`export * from 'game-canvas/simulate.js';`),
      /litElement|reactiveElement|HTMLElement/,
    );
  });

  it('opens a link from Chromium in Firefox, in a worker there and in Node, at the same state', async (t) => {
    write('walker.js', readText(PROJECT, 'test/support/walker.js'));
    write(
      'told.js',
      `import * as walker from './walker.js';
      export default (game) => ({ ...walker, draw: ({ state, frame, seeking }) =>
        seeking || game.dispatchEvent(new CustomEvent('shown', { detail: { ...state, frame } })) });`,
    );
    write(
      'link.html',
      `<script src="node_modules/game-canvas/dist/game-canvas.min.js"></script>
      <game-canvas id="game" src="told.js" actions="${ACTIONS}" pointer></game-canvas>
      <script>
        game.worker = location.search === '?worker';
        game.addEventListener('shown', ({ detail }) => (window.shown = detail));
        window.look = () => game.toBlob().then(() => ({ ...shown, desync: game.desync }));
        if (location.hash) game.pause(), game.loadRun(location.hash);
      </script>`,
    );
    const address = `${await serve(home)}/link.html`;
    const { page } = await openPage(browser, address);
    await page.waitForFunction('window.shown');
    await page.click('game-canvas', { delay: 100 });
    await page.keyboard.press('Space', { delay: 100 });
    await page.waitForFunction('game.frame > 70');
    const text = await page.evaluate('game.pause(), game.saveRun()');
    const played = await page.evaluate('look()');
    assert.ok(played.score > 100 && played.x > 150);

    const firefox = await launchFirefox();
    t.after(() => firefox.close());
    for (const search of ['', '?worker']) {
      const opened = await openPage(firefox, `${address}${search}#${text}`);
      assert.deepEqual(await opened.page.evaluate('look()'), played);
    }
    const inNode = runModule(`import { simulate } from 'game-canvas/simulate.js';
      const game = simulate(await import('./walker.js'), { run: '${text}' });
      game.time = game.duration;
      console.log(JSON.stringify({ ...game.state, frame: game.frame, desync: game.desync }));`);
    assert.deepEqual(JSON.parse(inNode), played);
  });

  it('runs and steps a scene under jsdom', () => {
    write('jsdom.mjs', readText(PROJECT, 'test/package/consumer-jsdom.mjs'));
    assert.deepEqual(JSON.parse(run(home, 'node', 'jsdom.mjs', import.meta.resolve('jsdom'))), {
      events: [
        ['update', 0.1, 64, false],
        ['update', 0.1, 64, true],
      ],
      steps: 60,
      errors: [],
    });
  });

  it('calls a handler once under happy-dom, which calls handlers by itself', () => {
    const calls = runModule(`const { Window } = await import('${import.meta.resolve('happy-dom')}');
        const window = new Window();
        for (const name of ['document', 'customElements', 'HTMLElement', 'Event', 'Document', 'CSSStyleSheet'])
          globalThis[name] = window[name];
        await import('game-canvas');
        const game = document.createElement('game-canvas');
        let calls = 0;
        game.onupdate = () => (calls += 1);
        game.step();
        console.log(String(calls));`);
    assert.equal(calls, '1');
  });

  function expectCompiles(file, ...options) {
    write(file, readText(PROJECT, 'test/package', file));
    const strict = ['--noEmit', '--strict', '--module', 'nodenext', '--target', 'es2022'];
    // The package's declarations are checked, and TypeScript's own are not.
    assert.equal(
      run(home, toolPath('tsc'), ...strict, '--skipDefaultLibCheck', ...options, file),
      '',
    );
  }

  it('is typed without casts', () => expectCompiles('consumer-types.ts'));

  it('types the core by itself', () => expectCompiles('consumer-core-types.ts'));

  it("types a worker's scene with no DOM", () =>
    expectCompiles('consumer-worker-types.ts', '--lib', 'ES2022,WebWorker'));

  it('types simulate() with no DOM', () =>
    expectCompiles('consumer-simulate-types.ts', '--lib', 'ES2022'));

  // Last, because it installs more.
  describe('its command', () => {
    const site = siteOf(
      {
        'bar.js': BAR,
        'gc.js': SCRIPT,
        'a.html':
          '<script src="gc.js"></script><game-canvas src="bar.js" simulation width="160" height="16"></game-canvas>',
      },
      home,
    );
    const render = (...args) =>
      runCommand(site, ['render', ...args], { bin: join(home, 'node_modules/.bin/game-canvas') });

    it('says how to install what it lacks', async () => {
      for (const [out, name] of [
        ['a.png', 'puppeteer-core'],
        ['a.mp4', 'mediabunny'],
      ]) {
        const { code, text } = await render('bar.js', '--out', out);
        assert.deepEqual([code, text.split('Run: ')[1]], [1, `npm install --save-dev ${name}\n`]);
      }
    });

    it('makes a picture, numbered pictures and videos, from a module and from a page', async () => {
      const peers = ['puppeteer-core', 'mediabunny'].map(
        (name) => `${name}@${devDependencies[name]}`,
      );
      run(home, 'npm', 'install', '--prefer-offline', '--no-audit', ...peers);
      const clip = ['--seconds', '0.3', '--fps', '10'];
      for (const input of [['bar.js', ...SIZE], ['a.html']]) {
        const made = await Promise.all([
          render(...input, '--time', '0.2', '--out', `${input[0]}.out/one.png`),
          ...['%02d.png', 'clip.webm', 'clip.mp4'].map((out) =>
            render(...input, '--time', '0.2', ...clip, '--out', `${input[0]}.out/${out}`),
          ),
        ]);
        assert.deepEqual(
          made.map(({ code }) => code),
          [0, 0, 0, 0],
          made.map(({ text }) => text).join(''),
        );
        const folder = join(site, `${input[0]}.out`);
        assert.deepEqual(filesIn(folder), [
          '00.png',
          '01.png',
          '02.png',
          'clip.mp4',
          'clip.webm',
          'one.png',
        ]);
        const bars = await barsIn(browser, ...filesIn(folder).map((name) => join(folder, name)));
        assert.deepEqual(bars, [2, 3, 4, 2, 3, 4, 2, 3, 4, 2]);
      }
    });
  });
});
