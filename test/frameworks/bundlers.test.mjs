import assert from 'node:assert/strict';
import { cpSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, before, describe, it } from 'node:test';
import { promisify } from 'node:util';
import * as vite from 'vite';
import webpack from 'webpack';
import { launchShell, openPage, readText, scratchFolder, serve } from '../support/node.mjs';

const APP = join(import.meta.dirname, 'bundled');
const PAGE = `<!doctype html>
  <game-canvas id="served"></game-canvas>
  <game-canvas id="imported"></game-canvas>
  <game-canvas id="plain" src="plain.js"></game-canvas>
  <script type="module" src="main.js"></script>`;
// Minifiers leave these strings as they are.
const RUNTIME = 'WorkerGlobalScope';
const ELEMENT = 'attachShadow';

/** Each makes a production build whose entry is main.js, and returns its warnings and errors. */
const BUNDLERS = {
  async Vite(entry, outDir) {
    const problems = [];
    const note = (message) => problems.push(message);
    await vite.build({
      root: APP,
      configFile: false,
      logLevel: 'warn',
      customLogger: { ...vite.createLogger('silent'), warn: note, warnOnce: note, error: note },
      build: {
        outDir,
        emptyOutDir: true,
        rolldownOptions: { input: entry, output: { entryFileNames: 'main.js' } },
      },
    });
    return problems;
  },
  async webpack(entry, path) {
    const stats = await promisify(webpack)({
      mode: 'production',
      context: APP,
      entry,
      // A module has no current script, from which webpack would take its address.
      output: { path, publicPath: '/' },
    });
    cpSync(join(APP, 'public'), path, { recursive: true });
    const { warnings, errors } = stats.toJson('errors-warnings');
    return [...warnings, ...errors].map(({ message }) => message);
  },
};

function scriptsWith(text, folder) {
  return readdirSync(folder, { recursive: true }).filter(
    (name) => name.endsWith('.js') && readText(folder, name).includes(text),
  );
}

/** Waits for an element's scene to draw, and returns where it did, and in what colour. */
function paintingOf(page, selector) {
  return page.$eval(selector, async (game) => {
    const { detail: place } = await new Promise((resolve, reject) => {
      game.addEventListener('painted', resolve);
      setTimeout(reject, 15_000, new Error('The scene has not drawn.'));
    });
    const probe = new OffscreenCanvas(1, 1).getContext('2d');
    probe.drawImage(await createImageBitmap(await game.toBlob()), 0, 0);
    return [place, ...probe.getImageData(0, 0, 1, 1).data];
  });
}

let browser;
before(async () => (browser = await launchShell()));
after(() => browser.close());

for (const [name, build] of Object.entries(BUNDLERS)) {
  describe(`a production build by ${name}`, () => {
    const [withWorker, withoutWorker] = [scratchFolder(), scratchFolder()];
    let buildProblems;
    let page;
    let problems;

    before(async () => {
      buildProblems = [
        ...(await build(join(APP, 'with-worker.js'), withWorker)),
        ...(await build(join(APP, 'without-worker.js'), withoutWorker)),
      ];
      writeFileSync(join(withWorker, 'index.html'), PAGE);
      ({ page, problems } = await openPage(browser, `${await serve(withWorker)}/index.html`));
    });
    after(() => page.close());

    it('has no warnings', () => assert.deepEqual(buildProblems, []));

    for (const [scene, selector, expected] of [
      ['a served scene that imports a package', '#served', ['worker', 0, 128, 128, 255]],
      ['an imported scene that imports a package', '#imported', ['page', 255, 165, 0, 255]],
      ['a plain src', '#plain', ['page', 0, 0, 255, 255]],
    ]) {
      it(`draws ${scene}`, async () => {
        assert.deepEqual(await paintingOf(page, selector), expected);
        assert.deepEqual(problems, []);
      });
    }

    it('puts the runtime in one file, apart from the element', () => {
      const [runtime, element] = [RUNTIME, ELEMENT].map((text) => scriptsWith(text, withWorker));
      assert.deepEqual([runtime.length, element.length], [1, 1]);
      assert.notDeepEqual(runtime, element);
    });

    it('emits none of the runtime for an app without a worker', () => {
      assert.equal(scriptsWith(ELEMENT, withoutWorker).length, 1);
      assert.deepEqual(scriptsWith(RUNTIME, withoutWorker), []);
    });
  });
}
