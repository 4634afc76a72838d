import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { findExamples } from '../../scripts/site/examples.mjs';
import { markdown } from '../../scripts/site/markdown.mjs';
import { launchChromium, openPage, readText } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const { base, folder, manualPages } = await hostSite();
const browser = await launchChromium();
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

  it('are on the pages with complete examples', () => {
    for (const name of ['index', 'tutorial', 'scenes', 'input', 'recording']) {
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
    await frame.evaluate(`scene.addEventListener('update', ({ input }) => {
      window.hasJumped ||= input.pressed('Space');
    })`);
    await frame.locator('game-canvas').click();
    await page.keyboard.press('Space');
    await frame.waitForFunction('window.hasJumped');
    await page.close();
  });
});

describe('a complete example', () => {
  const block = (language, code) => `\`\`\`${language}\n${code}\n\`\`\`\n\n`;
  const examplesIn = (text) => findExamples(markdown.parse(text, {}));
  const tag = block('html', '<game-canvas src="dot.js"></game-canvas>');
  const module = block('js', '// dot.js\nexport function draw() {}');

  it('has its scene under the last of its blocks', () => {
    assert.equal(examplesIn(tag + module)[0].lastBlock.info, 'js');
    assert.equal(examplesIn(module + tag)[0].lastBlock.info, 'html');
  });

  it('may be a tag, and a script in the very next block', () => {
    const [plainTag, script] = [block('html', '<game-canvas>'), block('js', 'game.ondraw = f;')];
    assert.match(examplesIn(plainTag + script)[0].markup, /const game = .*\ngame.ondraw = f;/);
    assert.deepEqual(examplesIn(`${plainTag}Another matter.\n\n${script}`), []);
  });

  it('is not one that lacks a file, draws nothing, needs a bundler or opts out', () => {
    assert.deepEqual(examplesIn(tag), []);
    assert.deepEqual(examplesIn(block('html', '<game-canvas></game-canvas>')), []);
    assert.deepEqual(examplesIn(tag + module.replace('export', "import 'three';\nexport")), []);
    assert.deepEqual(examplesIn(`<!-- no live scene -->\n\n${tag}${module}`), []);
  });
});
