import assert from 'node:assert/strict';
import { once } from 'node:events';
import { cpSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { copyCheckout, launchShell, openPage, PROJECT } from '../support/node.mjs';

// These tests write into the checkout, which other tests copy and pack meanwhile. So they have their own.
const checkout = copyCheckout();
for (const built of ['dist', 'demo/playground/bundle.js'])
  cpSync(join(PROJECT, built), join(checkout, built), { recursive: true });
symlinkSync(join(PROJECT, 'node_modules'), join(checkout, 'node_modules'));
const runScript = (path) => import(pathToFileURL(join(checkout, path)));

await runScript('scripts/site/build.mjs');

process.env.PORT = '0';
const { server } = await runScript('demo/serve.mjs');
const { address, port } = server.address();
const site = `http://127.0.0.1:${port}`;

const demoFiles = readdirSync(join(checkout, 'demo'), { recursive: true })
  .filter((name) => /\w\.\w+$/.test(name) && name !== 'serve.mjs')
  .map((name) => `/demo/${name}`);

/** Sends the path as it is written, where `fetch` would resolve its "..". */
async function statusOf(path) {
  const [response] = await once(get({ host: '127.0.0.1', port, path }), 'response');
  return response.resume().statusCode;
}

describe('the server of "npm start"', () => {
  after(() => server.close().closeAllConnections());

  it('listens on loopback alone', () => assert.equal(address, '127.0.0.1'));

  it('leads from the root, and from a folder without its slash, to the page', async () => {
    assert.equal((await fetch(site)).url, `${site}/demo/`);
    assert.equal((await fetch(`${site}/demo/runner`)).url, `${site}/demo/runner/`);
    assert.equal((await fetch(`${site}/demo?from=mail`)).url, `${site}/demo/?from=mail`);
  });

  it('serves the manual, and both scripts', async () => {
    assert.match(await (await fetch(`${site}/docs`)).text(), /<title>Overview/);
    for (const path of ['/dist/game-canvas.min.js', '/dist/game-canvas.worker.js']) {
      assert.equal(await statusOf(path), 200, path);
    }
  });

  it('serves a demo file that is newer than the site', async () => {
    const file = join(checkout, 'demo/just-written.txt');
    writeFileSync(file, 'new');
    assert.equal(await (await fetch(`${site}/demo/just-written.txt`)).text(), 'new');
  });

  it("serves every demo's files unchanged", async () => {
    assert.ok(demoFiles.includes('/demo/runner/main.js'));
    for (const path of demoFiles) {
      const response = await fetch(site + path);
      assert.equal(response.status, 200, path);
      assert.deepEqual(
        Buffer.from(await response.arrayBuffer()),
        readFileSync(join(checkout, path)),
      );
    }
  });

  it('serves all that the pages load, and the video encoder', async (test) => {
    const browser = await launchShell();
    test.after(() => browser.close());
    for (const path of demoFiles.filter((name) => name.endsWith('.html'))) {
      const { page, problems } = await openPage(browser, site + path);
      if (path.includes('fireworks'))
        await page.evaluate(() => import('mediabunny').then(() => {}));
      assert.deepEqual(problems, [], path);
      await page.close();
    }
  });

  it('serves nothing else of the checkout', async () => {
    const dotfile = join(checkout, 'dist/.hidden');
    writeFileSync(dotfile, '');
    for (const path of [
      '/.git/HEAD',
      '/.git',
      '/.npmrc',
      '/dist/.hidden',
      '/package.json',
      '/src/index.ts',
      '/test/support/node.mjs',
      '/demo/serve.mjs',
      '/docs/../../package.json',
      '/node_modules/mediabunny/package.json',
      '/demo/../package.json',
      '/demo/%2e%2e/package.json',
      '/demo/..%2fpackage.json',
      '/demo/missing.js',
    ]) {
      assert.equal(await statusOf(path), 404, path);
    }
  });
});
