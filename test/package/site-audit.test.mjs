/* global axe */
import assert from 'node:assert/strict';
import { after, describe, it } from 'node:test';
import { launchShell, openPage, PROJECT, readText } from '../support/node.mjs';
import { hostSite } from '../support/site.mjs';

const AXE = readText(PROJECT, 'node_modules/axe-core/axe.min.js');
const WIDTHS = { desktop: 1280, phone: 360 };
/** Between them they have pictures, tables, highlighted code, live scenes and search results. */
const MANUAL_PAGES = ['docs/index.html', 'docs/scenes.html', 'docs/search.html?q=frame-skip'];

const { base, demoPages } = await hostSite();
const browser = await launchShell();
after(() => browser.close());

/** Runs in the page. What is inside a frame is an example's own markup. */
async function audit() {
  const { violations } = await axe.run({ iframes: false, resultTypes: ['violations'] });
  const faults = violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`);
  const { scrollWidth, clientWidth } = document.documentElement;
  return scrollWidth > clientWidth ? [...faults, 'the page scrolls sideways'] : faults;
}

/** Scenes that stand still leave the processor to the audit. */
function stillScenes() {
  for (const scene of document.querySelectorAll('game-canvas')) {
    Object.assign(scene, { paused: true, lazy: true });
  }
}

describe('the axe audit, in light and dark, at desktop and phone width', () => {
  for (const path of [...demoPages, ...MANUAL_PAGES]) {
    it(`passes ${path}`, async (test) => {
      const { page, problems } = await openPage(browser, base + path);
      test.after(() => page.close());
      await page.evaluate(stillScenes);
      await page.waitForFunction(() =>
        [...document.querySelectorAll('[data-source] pre')].every((pre) => pre.textContent),
      );
      await page.evaluate(AXE);
      for (const [device, width] of Object.entries(WIDTHS)) {
        await page.setViewport({ width, height: 800 });
        for (const scheme of ['light', 'dark']) {
          await page.emulateMediaFeatures([{ name: 'prefers-color-scheme', value: scheme }]);
          assert.deepEqual(await page.evaluate(audit), [], `${device}, ${scheme}`);
        }
      }
      assert.deepEqual(problems, []);
    });
  }
});
