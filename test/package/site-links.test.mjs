import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { JSDOM } from 'jsdom';
import { launchShell, openPage, PROJECT, readText } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const { base, folder, demoPages, manualPages, examplePages } = await hostSite();

const documents = new Map();
for (const path of ['index.html', ...demoPages, ...manualPages, ...examplePages]) {
  const url = base + path;
  documents.set(url, new JSDOM(readText(folder, path), { url }).window.document);
}
const documentAt = (path) => documents.get(base + path);
const withIndex = (address) => address.replace(/\/$/, '/index.html');

function addressesIn(page) {
  const linked = [...page.querySelectorAll('[href], [src]')].map(
    (element) => element.getAttribute('href') ?? element.getAttribute('src'),
  );
  const mapped = [...page.querySelectorAll('[type=importmap]')].flatMap(({ textContent }) =>
    Object.values(JSON.parse(textContent).imports),
  );
  return [...linked, ...mapped];
}

describe('the built site, under a sub-path', () => {
  it('has no broken link, anchor or resource', async () => {
    const broken = [];
    const statuses = new Map();
    for (const [pageAddress, page] of documents) {
      // Other sites are not asked.
      for (const address of addressesIn(page).filter((name) => !/^(https|data):/.test(name))) {
        const [file, anchor] = new URL(address, pageAddress).href.split('#');
        if (file.startsWith(base) && !statuses.has(file)) {
          statuses.set(file, (await fetch(file, { method: 'HEAD' })).status);
        }
        const target = documents.get(withIndex(file));
        const hasAnchor = !anchor || target?.getElementById(decodeURIComponent(anchor));
        if (statuses.get(file) !== 200 || !hasAnchor) broken.push(`${pageAddress}: ${address}`);
      }
    }
    assert.deepEqual(broken, []);
    assert.equal(statuses.get(`${base}source/LICENSE.txt`), 200);
  });

  it('links every page home, to the manual and to the download', () => {
    for (const path of [...demoPages, ...manualPages]) {
      const links = [...documentAt(path).querySelectorAll('body > header a')];
      assert.deepEqual(
        links.map(({ href }) => withIndex(href).replace(base, '')),
        ['demo/index.html', 'docs/index.html', 'dist/game-canvas.min.js'],
        path,
      );
      assert.ok(links.at(-1).hasAttribute('download'), path);
    }
  });

  it('has a search form in the header of every page, with no script to run', () => {
    for (const path of [...demoPages, ...manualPages]) {
      const form = documentAt(path).querySelector('body > header form:has([name=q])');
      assert.equal(form?.action, `${base}docs/search.html`, path);
      assert.equal(documentAt(path).querySelector('script[src$="header.js"]'), null, path);
    }
  });

  it("lists every page of docs/ and the changelog, in the order of the README's table", () => {
    const namesOf = (selector) =>
      [...documentAt('docs/index.html').querySelectorAll(selector)].map((link) =>
        link.getAttribute('href').replace('.html', '.md'),
      );
    const [, ...listed] = namesOf('.contents .wide > ul > li > a');
    const table = [
      ...readText(PROJECT, 'README.md').matchAll(/^\| \[.*?\]\((?:docs\/|(?=CHANGELOG))(.*?)\)/gm),
    ];
    assert.deepEqual(
      listed.slice(0, table.length),
      table.map(([, name]) => name.toLowerCase()),
    );
    const sources = readdirSync(join(PROJECT, 'docs')).filter((name) => name.endsWith('.md'));
    assert.deepEqual(listed.sort(), [...sources, 'changelog.md'].sort());
  });

  it('highlights code, and keeps its text', () => {
    const code = documentAt('docs/index.html').querySelector('pre code');
    assert.equal(code.textContent, /```html\n(.*?)```/s.exec(readText(PROJECT, 'README.md'))[1]);
    assert.equal(code.querySelector('.hljs-keyword').textContent, 'const');
  });

  it('opens its home page from the root, and from "demo" on either kind of host', async (test) => {
    const browser = await launchShell();
    test.after(() => browser.close());
    const slashless = await hostSite({ addsSlash: false });
    for (const address of [base, `${base}demo`, `${slashless.base}demo`]) {
      const page = await browser.newPage();
      await page.goto(address);
      await page.waitForFunction(`document.querySelector('#hero')?.frame > 0`);
      assert.match(page.url(), /\/some\/where\/demo\/(index\.html)?$/);
      await page.close();
    }
    const { page, problems } = await openPage(browser, `${base}demo/fireworks/`);
    await page.evaluate(() => import('game-canvas/record.js').then(() => {}));
    assert.deepEqual(problems, []);
  });
});
