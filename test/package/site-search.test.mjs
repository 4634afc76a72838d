import assert from 'node:assert/strict';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { renderArticle } from '../../scripts/site/article.mjs';
import { markdown } from '../../scripts/site/markdown.mjs';
import { sectionsOf } from '../../scripts/site/sections.mjs';
import { launchShell, openPage, PROJECT, readText } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const { base, folder } = await hostSite();
const browser = await launchShell();
after(() => browser.close());

const resultsOn = (page) =>
  page.$$eval('#results li', (items) =>
    items.map((item) => ({
      href: item.querySelector('a').getAttribute('href'),
      excerpt: item.querySelector('p').textContent,
      marks: [...item.querySelectorAll('mark')].map((mark) => mark.textContent),
    })),
  );

const addressOf = (query) => `${base}docs/search.html?${new URLSearchParams({ q: query })}`;

async function search(query) {
  const { page, problems } = await openPage(browser, addressOf(query));
  const found = {
    results: await resultsOn(page),
    summary: await page.$eval('#summary', (summary) => summary.textContent),
  };
  await page.close();
  assert.deepEqual(problems, []);
  return found;
}

describe("the site's search", () => {
  for (const [query, name] of [
    ['frame-skip', 'frame-skip'],
    ['frameSkip', 'frame-skip'],
    ['FRAMESKIP', 'frame-skip'],
    ['frame-skpi', 'frame-skip'],
    ['no-clear', 'no-clear'],
    ['interpolte', 'interpolate'],
    ['will-read', 'will-read-frequently'],
    ['nextKey()', 'nextKey'],
  ]) {
    it(`finds the reference's row for ${name} by "${query}"`, async () => {
      const best = (await search(query)).results.slice(0, 3);
      const row = best.find(
        ({ href, excerpt }) => href.startsWith('reference.html#') && excerpt.startsWith(name),
      );
      assert.equal(row?.marks[0], name, JSON.stringify(best));
    });
  }

  it('finds a section by its heading, and by a question that no section has whole', async () => {
    const { results } = await search('content security policies');
    assert.match(results[0].href, /#content-security-policies$/);
    const asked = await search('zzzqq video');
    assert.ok(asked.results.some(({ href }) => href.startsWith('recording.html#')));
  });

  for (const [query, anchor] of [
    ['blank', 'nothing-shows-or-it-is-blank'],
    ['keys not working', 'keys-do-nothing'],
    ['slider does nothing', 'a-slider-does-nothing'],
    ['old code after reload', 'an-edit-does-not-show'],
    ["Cannot read properties of undefined (reading 'heights')", 'a-simulation'],
    [
      '<game-canvas>: input was asked for "Space", which is not listed in keys or actions.',
      'input',
    ],
  ]) {
    it(`has the cure for "${query}" among its first two`, async () => {
      const best = (await search(query)).results.slice(0, 2).map(({ href }) => href);
      assert.ok(best.includes(`troubleshooting.html#${anchor}`), best.join());
    });
  }

  it('says when nothing is found, and what to do with no query', async () => {
    const { results, summary } = await search('zzzqq');
    assert.deepEqual(results, []);
    assert.match(summary, /^Nothing was found for “zzzqq”/);
    assert.match((await search(' ')).summary, /^Type /);
  });

  it("keeps the query and the manual's words as text", async () => {
    const tag = '<img src="wave.png">';
    const section = { href: '#', page: tag, heading: tag, names: [], passages: [tag], code: [] };
    const page = await browser.newPage();
    await page.setRequestInterception(true);
    page.on('request', (request) =>
      request.url().endsWith('/sections.js')
        ? request.respond({ body: `const SECTIONS = ${JSON.stringify([section])};` })
        : request.continue(),
    );
    await page.goto(addressOf(tag));
    const texts = await page.$$eval('#summary, #results a, #results p', (elements) =>
      elements.map(({ textContent }) => textContent),
    );
    assert.deepEqual(texts, [`1 section for “${tag}”.`, `${tag} ${tag}`, tag]);
    await page.close();
  });

  it("leads by keyboard from a demo's header to a section, and back to the same list", async () => {
    const { page } = await openPage(browser, `${base}demo/chicken/`);
    const enter = () => Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
    await page.type('header [name=q]', 'content');
    await enter();
    assert.equal(page.url(), `${base}docs/search.html?q=content`);
    await page.focus('#search input');
    await page.keyboard.press('End');
    await page.keyboard.type(' security policies');
    const results = await resultsOn(page);
    for (const key of ['Tab', 'Tab']) await page.keyboard.press(key);
    await enter();
    assert.match(
      await page.$eval(':target', (heading) => heading.textContent),
      /^Content security/,
    );
    await page.goBack();
    assert.deepEqual(await resultsOn(page), results);
    await page.close();
  });

  it('works from disk', async () => {
    const address = `${pathToFileURL(join(folder, 'docs/search.html'))}?q=lazy`;
    const { page, problems } = await openPage(browser, address);
    assert.notDeepEqual(await resultsOn(page), []);
    assert.deepEqual(problems, []);
    await page.close();
  });

  it("ships MiniSearch's licence with it", () => {
    assert.equal(
      readText(folder, 'docs/assets/minisearch/LICENSE.txt'),
      readText(PROJECT, 'node_modules/minisearch/LICENSE.txt'),
    );
  });

  it('reads paragraphs, rows and code into the section of their heading', () => {
    const text =
      '# A\n\nOne\ntwo.\n\n## B\n\n| Name | Meaning |\n|-|-|\n| `go(x)` | Goes |\n\n```\nf();\n```';
    const page = { tokens: markdown.parse(text, {}), path: 'docs/a.html', label: 'A' };
    renderArticle(page);
    const [first, second] = sectionsOf(page);
    assert.equal(second.href, 'a.html#b');
    assert.deepEqual(first.passages, ['One two.']);
    const { heading, names, passages, code } = second;
    assert.deepEqual([heading, names, passages, code], ['B', ['go'], ['go(x) · Goes'], ['f();']]);
  });
});
