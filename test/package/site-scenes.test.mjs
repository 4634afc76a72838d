import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, describe, it } from 'node:test';
import { JSDOM } from 'jsdom';
import { findExamples } from '../../scripts/site/examples.mjs';
import { writeLiveScene } from '../../scripts/site/live-scene.mjs';
import { markdown } from '../../scripts/site/markdown.mjs';
import { Output } from '../../scripts/site/output.mjs';
import { codeBlocks } from '../support/markdown.js';
import {
  launchShell,
  openPage,
  PROJECT,
  readText,
  scratchFolder,
  serve,
} from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const { base, folder, manualPages } = await hostSite();
const browser = await launchShell();
after(() => browser.close());

/** Runs in a frame. A canvas that a worker draws can only be read through a copy. */
function hasPaint() {
  const canvas = document.querySelector('game-canvas')?.canvas;
  if (!canvas?.width) return false;
  const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  return copy.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

async function showScene(element) {
  await element.evaluate((iframe) => iframe.scrollIntoView({ block: 'center' }));
  const frame = await element.contentFrame();
  await frame.waitForFunction(hasPaint, { timeout: 10_000 });
  return frame;
}

describe("the manual's live scenes", () => {
  const livePages = manualPages.filter((path) => readText(folder, path).includes('<iframe'));

  it('are on the pages with marked examples', () => {
    for (const name of [
      'index',
      'figure',
      'tutorial',
      'porting',
      'scenes',
      'simulations',
      'input',
      'recording',
    ]) {
      assert.ok(livePages.includes(`docs/${name}.html`), name);
    }
  });

  for (const path of livePages) {
    it(`draw on ${path}, with no problem and without taking focus`, async () => {
      const { page, problems } = await openPage(browser, base + path);
      for (const element of await page.$$('iframe')) {
        await showScene(element);
        assert.equal(await page.evaluate(() => document.activeElement.localName), 'body');
      }
      assert.deepEqual(problems, []);
      await page.close();
    });
  }

  it("leave the reader's place and Space alone, until the reader clicks one", async () => {
    const { page } = await openPage(browser, `${base}docs/tutorial.html`);
    // The finished game calls focus() as it starts.
    const element = (await page.$$('iframe')).at(-1);
    await element.evaluate((iframe) => (iframe.loading = 'eager'));
    const frame = await element.contentFrame();
    await frame.waitForFunction(`document.readyState === 'complete' && typeof game === 'object'`);
    assert.equal(await page.evaluate(() => scrollY), 0);
    await page.keyboard.press('Space');
    await page.waitForFunction(() => scrollY > 0);

    await showScene(element);
    await frame.evaluate(`game.addEventListener('update', ({ input }) => {
      window.hasJumped ||= input.pressed('jump');
    })`);
    await frame.locator('game-canvas').click();
    await page.keyboard.press('Space');
    await frame.waitForFunction('window.hasJumped');
    await page.close();
  });
});

describe('the files under a live scene', () => {
  /** For each live scene of a page, its downloads as [name, address]. */
  function downloadsOn(path) {
    const { document } = new JSDOM(readText(folder, path), { url: base + path }).window;
    return [...document.querySelectorAll('.live')].map((scene) =>
      [...scene.querySelectorAll('a[download]')].map(({ href }) => [href.split('/').at(-1), href]),
    );
  }

  for (const [name, opening] of [
    ['figure', 'How a wave travels'],
    ['tutorial', 'Hay jumper'],
  ]) {
    it(`are all that the finished page of docs/${name}.md needs`, async () => {
      const home = scratchFolder();
      const pages = codeBlocks(readText(PROJECT, `docs/${name}.md`), 'html');
      writeFileSync(
        join(home, 'index.html'),
        pages.find((code) => code.includes(opening)),
      );
      const downloads = downloadsOn(`docs/${name}.html`).find((files) => files.length === 3);
      for (const [file, address] of downloads) {
        writeFileSync(join(home, file), Buffer.from(await (await fetch(address)).arrayBuffer()));
      }
      const { page, problems } = await openPage(browser, `${await serve(home)}/index.html`);
      await page.waitForFunction(hasPaint);
      assert.deepEqual(problems, []);
      await page.close();
    });
  }

  it('include those that the mark adds', () => {
    const namesOn = (path) => downloadsOn(path).flat(2);
    assert.ok(namesOn('docs/workers.html').includes('game-canvas.worker.js'));
    assert.ok(namesOn('docs/recipes.html').includes('title-licence.txt'));
  });
});

describe('a marked example', () => {
  const MARK = '<!-- live -->\n\n';
  const block = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
  const examplesIn = (text) => findExamples(markdown.parse(text, {}));
  const tag = block('html', '<game-canvas src="dot.js"></game-canvas>');
  const module = block('js', '// dot.js\nexport function draw() {}');

  /** Returns the folder of the first example's page. */
  function write(text) {
    const site = scratchFolder();
    const page = { source: 'docs/dot.md', path: 'docs/dot.html' };
    writeLiveScene(examplesIn(text)[0], 1, page, new Output(site));
    return join(site, 'docs/examples/dot-1');
  }

  it('is the only kind that is live', () => {
    assert.equal(examplesIn(tag + module).length, 0);
    assert.equal(examplesIn(MARK + tag + module + tag).length, 1);
  });

  it('has its scene under the last of its blocks', () => {
    assert.equal(examplesIn(MARK + tag + module)[0].lastBlock.info, 'js');
    assert.equal(examplesIn(module + MARK + tag)[0].lastBlock.info, 'html');
    const sharing = examplesIn(MARK + tag + MARK + tag + module);
    assert.deepEqual(
      sharing.map(({ lastBlock }) => lastBlock.info),
      ['html', 'js'],
    );
  });

  it('may be a tag, and a script in the very next block', () => {
    const [plainTag, script] = [block('html', '<game-canvas>'), block('js', 'game.ondraw = f;')];
    const markupOf = (text) => examplesIn(MARK + text)[0].markup;
    assert.match(markupOf(plainTag + script), /const game = .*\ngame.ondraw = f;/);
    assert.doesNotMatch(markupOf(`${plainTag}Another matter.\n\n${script}`), /ondraw/);
  });

  it('takes the next version of a file that the page shows twice', () => {
    const folder = write(module + MARK + tag + module.replace('draw', 'update'));
    assert.match(readText(folder, 'dot.js'), /update/);
  });

  it('takes a file from the path in its mark', () => {
    const folder = write(`<!-- live: dot.js=LICENSE -->\n\n${tag}`);
    assert.equal(readText(folder, 'dot.js'), readText(PROJECT, 'LICENSE'));
  });

  it('fails the build if a file is missing, or if the mark has no example', () => {
    assert.throws(() => write(`Text.\n\n${MARK}${tag}`), /docs\/dot\.md:3: .* needs dot\.js/);
    assert.throws(() => write(`<!-- live: dot.js=nowhere -->\n\n${tag}`), /there is no nowhere/);
    assert.throws(() => write(MARK + module), /line 1 needs an html block/);
  });
});
