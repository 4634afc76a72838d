// The hot reload of docs/simulations.md, as it is written, on Vite's development server.
import assert from 'node:assert/strict';
import { symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import react from '@vitejs/plugin-react';
import { createServer } from 'vite';
import { codeBlocks } from '../support/markdown.js';
import { launchChromium, openPage, PROJECT, readText, scratchFolder } from '../support/node.mjs';

const manual = readText(PROJECT, 'docs/simulations.md');
const blockWith = (language, text) =>
  codeBlocks(manual + readText(PROJECT, 'docs/runs.md'), language).find((block) =>
    block.includes(text),
  );
const markup = blockWith('html', 'ship.js').replace(' src="ship.js"', '');
const ship = blockWith('js', '// ship.js');

/** The files of each app, beside ship.js. */
const APPS = {
  'a plain script': { body: markup, 'main.tsx': blockWith('ts', 'import.meta.hot') },
  React: {
    body: '<main></main>',
    'Game.tsx': blockWith('tsx', 'useEffect'),
    'main.tsx': `import { createRoot } from 'react-dom/client';
      import { Game } from './Game.tsx';
      createRoot(document.querySelector('main')).render(<Game />);`,
  },
};

async function startVite(root) {
  symlinkSync(join(import.meta.dirname, 'node_modules'), join(root, 'node_modules'));
  const server = await createServer({
    root,
    configFile: false,
    plugins: [react()],
    cacheDir: join(root, 'cache'),
    logLevel: 'silent',
    // Saves come faster than a person's, and the watcher drops a change that follows another at once.
    server: {
      host: '127.0.0.1',
      port: 0,
      watch: { awaitWriteFinish: { stabilityThreshold: 100 } },
    },
  });
  return server.listen();
}

async function expectRunToBeKept(t, { body, ...files }) {
  const root = scratchFolder();
  const save = (name, text) => writeFileSync(join(root, name), text);
  save(
    'index.html',
    `<!doctype html><link rel="icon" href="data:,">${body}<script type="module" src="main.tsx"></script>`,
  );
  for (const [name, text] of Object.entries(files)) save(name, text);
  save('ship.js', ship);
  const server = await startVite(root);
  t.after(() => server.close());
  const browser = await launchChromium();
  t.after(() => browser.close());
  const { page, problems } = await openPage(browser, server.resolvedUrls.local[0]);

  await page.waitForFunction(() => document.querySelector('game-canvas')?.running);
  const game = await page.$('game-canvas');
  await game.evaluate((game) => {
    window.seeks = 0;
    game.addEventListener('seeked', () => (window.seeks += 1));
    game.addEventListener('draw', ({ frame, state }) => (window.shown = { frame, ...state }));
    game.focus();
  });
  await page.keyboard.down('ArrowRight');
  await page.waitForFunction('window.shown?.x > 160');
  await page.keyboard.up('ArrowRight');
  const played = await game.evaluate((game) => {
    game.pause();
    game.step();
    return window.shown;
  });

  async function shownAfterSaving(text) {
    const seeks = await page.evaluate('seeks');
    save('ship.js', text);
    await page.waitForFunction(`seeks > ${seeks}`);
    return page.evaluate('shown');
  }

  // Twice the thrust gives exactly twice the speed, if the key is held for the very same steps.
  const stronger = await shownAfterSaving(ship.replace('400', '800'));
  assert.deepEqual([stronger.frame, stronger.speed], [played.frame, 2 * played.speed]);
  assert.deepEqual(
    problems.filter((text) => !text.startsWith('Lit is in dev mode')),
    [],
  );

  const complaint = new Promise((resolve) =>
    page.on('console', (entry) => entry.type() === 'error' && resolve()),
  );
  save('ship.js', `${ship} {`);
  await complaint;
  assert.deepEqual(await shownAfterSaving(ship), played);
}

for (const [name, app] of Object.entries(APPS)) {
  it(`a hot reload of ${name} shows the edited code at the same moment of the same run`, (t) =>
    expectRunToBeKept(t, app));
}
