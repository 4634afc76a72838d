/* global app, clock, figure, scene, target */
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { launchShell, openPage, run, scratchFolder, serve } from '../support/node.mjs';
import { bundle } from './bundle.mjs';

const APPS = [
  ['react19', '19'],
  ['react18', '18', { react: 'react18', 'react-dom': 'react-dom18' }],
  ['vue', '3'],
  ['svelte', '5'],
  ['lit', '3'],
];

let browser;
before(async () => (browser = await launchShell()));
after(() => browser.close());

/** Serves a page that runs `code` on a manual clock, and returns its address. */
async function servePage(code, { alias, markup = '' } = {}) {
  const folder = scratchFolder();
  const withClock = `import './apps/take-clock.js'; ${code}`;
  await bundle(withClock, { alias, outfile: join(folder, 'app.js') });
  writeFileSync(
    join(folder, 'index.html'),
    `<!doctype html><div id="target">${markup}</div><script src="app.js"></script>`,
  );
  writeFileSync(join(folder, 'module.js'), `export default () => figure.makeScene('module');`);
  return `${await serve(folder)}/index.html`;
}

/** Runs one second, and returns the updates so far and where the square was drawn. */
function runOneSecond(page) {
  return page.evaluate(() => {
    clock.run(1);
    const { frame, ctx } = document.querySelector('game-canvas');
    const firstPainted = ctx.getImageData(0, 5, 300, 1).data.findIndex((value) => value > 127);
    return { frame, x: Math.floor(firstPainted / 4) };
  });
}

for (const [name, major, alias] of APPS) {
  describe(`the ${name} app`, () => {
    let address;
    let page;
    let problems;
    const set = (settings) =>
      page.evaluate((values) => (window.scene ??= app.mount(target)).set(values), settings);

    before(async () => {
      address = await servePage(
        `import * as app from './apps/${name}/main.js'; window.app = app;
        import { Figure } from './apps/drive-figure.js'; window.figure = new Figure(app, target);`,
        { alias },
      );
    });
    beforeEach(async () => ({ page, problems } = await openPage(browser, address)));
    afterEach(() => page.close());

    it('binds fps, paused and frame-skip to true, false and removed', async () => {
      assert.equal(await page.evaluate(() => app.version.split('.')[0]), major);
      const on = { fps: 30, paused: true, frameSkip: true };
      for (const settings of [on, { fps: 12, paused: false, frameSkip: false }, on, {}, on]) {
        await set(settings);
        const found = await page.$eval('game-canvas', ({ fps, paused, frameSkip, running }) => ({
          fps,
          paused,
          frameSkip,
          running,
        }));
        assert.deepEqual(found, {
          fps: null,
          paused: false,
          frameSkip: false,
          running: !settings.paused,
          ...settings,
        });
      }
      assert.deepEqual(problems, []);
    });

    it('hears each update and draw once', async () => {
      await set({ fps: 10 });
      await set({ fps: 30, frameSkip: true });
      assert.deepEqual(await runOneSecond(page), { frame: 30, x: 100 });
    });

    it('has one loop while mounted, and none after ten mounts, pauses and unmounts', async () => {
      const loops = () => page.evaluate(() => (clock.refresh(2), clock.pendingFrames));
      for (let round = 0; round < 10; round += 1) {
        await set({ paused: false });
        assert.equal(await loops(), 1);
        await set({ paused: true });
        assert.equal(await loops(), 1);
        await page.evaluate(async () => {
          await scene.unmount();
          delete window.scene;
        });
        assert.equal(await loops(), 0);
      }
      assert.deepEqual(problems, []);
    });

    const show = (settings) => page.evaluate((values) => figure.show(values), settings);
    const log = () => page.evaluate(() => figure.log);

    for (const kind of ['object', 'function', 'promise']) {
      it(`runs a scene given as ${kind}, through renders, and disposes of it once`, async () => {
        await show({ scene: kind });
        await page.evaluate(() => clock.run(0.5));
        await show({ scene: kind, duration: 9 });
        await show({ scene: kind, seekLabel: 'Time' });
        await page.evaluate(() => clock.run(0.5));
        assert.deepEqual(await page.evaluate(() => [figure.game.frame, figure.updates]), [60, 60]);
        assert.deepEqual(await log(), [`made ${kind}`]);
        await page.evaluate(async () => (await figure.unmount(), clock.runTimers(6)));
        assert.deepEqual(await log(), [`made ${kind}`, `disposed of ${kind}`]);
        assert.deepEqual(problems, []);
      });
    }

    it('replaces a scene, and removes it', async () => {
      await show({ scene: 'object' });
      await show({ scene: 'function' });
      await show({});
      assert.deepEqual(await log(), [
        'made object',
        'disposed of object',
        'made function',
        'disposed of function',
      ]);
      assert.deepEqual(problems, []);
    });

    it('binds src, duration, loop and seek-label, and removes them', async () => {
      const read = () =>
        page.$eval('game-canvas', (game) => [game.duration, game.loop, game.seekLabel]);
      await show({ src: 'module.js', duration: 2, loop: true, seekLabel: 'Time' });
      await page.evaluate(() => figure.game.toBlob());
      await show({ src: 'module.js', duration: 3, loop: false, seekLabel: 'Time' });
      assert.deepEqual([await read(), await log()], [[3, false, 'Time'], ['made module']]);
      await show({ loop: true });
      assert.deepEqual(await read(), [null, true, 'Seek']);
      assert.deepEqual(await log(), ['made module', 'disposed of module']);
      assert.deepEqual(problems, []);
    });

    it('hears progress, ended and error once each', async () => {
      await show({ scene: 'object', duration: 0.5 });
      await page.evaluate(() => figure.addImage());
      await page.evaluate(() => clock.run(1));
      await show({ scene: 'failing' });
      const [progress, ended, error, ...rest] = await page.evaluate(() => figure.news);
      assert.deepEqual([progress, ended, rest], ['1 of 1', 'ended', []]);
      assert.match(error, /No such level/);
    });
  });
}

describe('a React page rendered on a server', () => {
  it('hydrates with no warning, and runs', async () => {
    const importPage = `import { page } from './apps/server-page.jsx';`;
    const outfile = join(scratchFolder(), 'server.cjs');
    await bundle(
      `${importPage} import { renderToString } from 'react-dom/server'; console.log(renderToString(page));`,
      { platform: 'node', outfile },
    );
    const markup = run('.', 'node', outfile).trim();
    assert.match(markup, /^<game-canvas fps="30" frame-skip="">/);

    const client = `${importPage} import { hydrateRoot } from 'react-dom/client';
      import { createElement, useEffect } from 'react';
      let done;
      window.hydrated = new Promise((resolve) => (done = resolve));
      function Root() { useEffect(() => void done()); return page; }
      window.fromServer = target.firstChild;
      hydrateRoot(target, createElement(Root));`;
    const { page, problems } = await openPage(browser, await servePage(client, { markup }));
    await page.evaluate('hydrated');
    assert.equal(await page.evaluate('fromServer.isConnected'), true);
    assert.deepEqual(await runOneSecond(page), { frame: 30, x: 100 });
    assert.deepEqual(problems, []);
  });
});

describe('the Preact app', () => {
  it('draws, and binds paused', async () => {
    const address = await servePage(`import { h, render } from 'preact';
      import { Scene } from './apps/preact/Scene.tsx';
      window.app = (paused) => render(h(Scene, { paused }), target);`);
    const { page } = await openPage(browser, address);
    const seconds = [];
    for (const paused of [false, true]) {
      await page.evaluate((value) => app(value), paused);
      seconds.push(await runOneSecond(page));
    }
    assert.deepEqual(seconds, Array(2).fill({ frame: 30, x: 100 }));
    await page.close();
  });
});

it("React 19 hears a simulation's events in lower case, and not by the names for media", async () => {
  const address = await servePage(`
    import 'game-canvas';
    import { createElement } from 'react';
    import { flushSync } from 'react-dom';
    import { createRoot } from 'react-dom/client';
    window.heard = new Set();
    const props = { simulation: true, paused: true, seed: 7, 'poster-time': 4 };
    for (const name of ['onsetup', 'onseeked', 'ontimeupdate', 'onSeeked', 'onTimeUpdate'])
      props[name] = () => heard.add(name);
    flushSync(() => createRoot(target).render(createElement('game-canvas', props)));`);
  const { page, problems } = await openPage(browser, address);
  const found = await page.$eval('game-canvas', (game) => {
    game.time = 1;
    game.step();
    clock.runTimers(1);
    return [game.seed, game.posterTime, ...[...window.heard].sort()];
  });
  assert.deepEqual(found, [7, 4, 'onseeked', 'onsetup', 'ontimeupdate']);
  assert.deepEqual(problems, []);
  await page.close();
});
