import assert from 'node:assert/strict';
import { cpSync, existsSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { codeBlocks } from '../support/markdown.js';
import {
  launchChromium,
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

const [EXAMPLE] = codeBlocks(readText(PROJECT, 'README.md'), 'html');
const { exports } = JSON.parse(readText(PROJECT, 'package.json'));

/** A repository with the checkout's files as they are now, committed or not. */
function gitAddress() {
  const folder = scratchFolder();
  const files = run(PROJECT, 'git', 'ls-files', '--cached', '--others', '--exclude-standard')
    .trim()
    .split('\n');
  for (const file of files.filter((name) => existsSync(join(PROJECT, name))))
    cpSync(join(PROJECT, file), join(folder, file));
  run(folder, 'git', 'init');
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

let browser;
before(async () => (browser = await launchChromium()));
after(() => browser.close());

for (const [source, address] of [
  ['npm pack', pack],
  ['a git URL', gitAddress],
]) {
  describe(`the package installed from ${source}`, () => {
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
      write('index.html', EXAMPLE.replace('dist/game-canvas.min.js', script));
      const { page, problems } = await openPage(browser, `${await serve(home)}/index.html`);
      await waitForMovingSquare(page);
      assert.deepEqual(problems, []);
      await page.close();
    }

    before(() => {
      write('package.json', '{ "private": true, "type": "module" }');
      run(home, 'npm', 'install', '--prefer-offline', '--no-audit', address());
    });

    it('holds the build and no sources, and brings only Lit', () => {
      const files = readdirSync(join(home, 'node_modules/game-canvas'));
      assert.deepEqual(files.sort(), [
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

    it('runs a scene by script tag', () =>
      expectSceneRuns('node_modules/game-canvas/dist/game-canvas.min.js'));

    it('runs a scene through a bundler', async () => {
      write('bundle.js', await bundle(`import 'game-canvas';`));
      await expectSceneRuns('bundle.js');
    });

    it('bundles record.js without mediabunny, and then says what to install', async () => {
      assert.doesNotMatch(await bundle(`import 'game-canvas';`), /mediabunny/);
      write(
        'bundle.js',
        await bundle(`import 'game-canvas'; import { recordVideo } from 'game-canvas/record.js';
        window.record = () => recordVideo(document.querySelector('game-canvas'), { seconds: 1 }).catch(String);`),
      );
      write('index.html', EXAMPLE.replace('dist/game-canvas.min.js', 'bundle.js'));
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
        './element.js': 'FrameEvent GameCanvasElement LagEvent',
        './record.js': 'recordVideo',
        './worker.js': 'serve',
        './react': '',
        './vue': '',
        './svelte': '',
        './custom-elements.json': '1.0.0',
        './dist/game-canvas.min.js': '',
        './dist/game-canvas.worker.js': '',
      });
      assert.throws(
        () => runModule(`await import('game-canvas/dist/core/loop.js')`),
        /ERR_PACKAGE_PATH_NOT_EXPORTED/,
      );
    });

    it('runs and steps a scene under jsdom', () => {
      write('jsdom.mjs', readText(PROJECT, 'test/package/consumer-jsdom.mjs'));
      assert.deepEqual(JSON.parse(run(home, 'node', 'jsdom.mjs', import.meta.resolve('jsdom'))), {
        events: [
          ['update', 0.1, 64, false],
          ['update', 0.1, 64, true],
        ],
        errors: [],
      });
    });

    it('calls a handler once under happy-dom, which calls handlers by itself', () => {
      const calls =
        runModule(`const { Window } = await import('${import.meta.resolve('happy-dom')}');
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
      assert.equal(run(home, toolPath('tsc'), ...strict, ...options, file), '');
    }

    it('is typed without casts', () => expectCompiles('consumer-types.ts'));

    it("types a worker's scene with no DOM", () =>
      expectCompiles('consumer-worker-types.ts', '--lib', 'ES2022,WebWorker'));
  });
}
