// Drives the playground from outside the browser, where its sandboxed frame can be reached too.
import { after, before, describe, test } from 'node:test';
import { launchChromium, launchFirefox, openPage, PROJECT, serve } from './node.mjs';

export const PLAYGROUND = 'demo/playground/index.html';
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

export const GAME = "const game = document.querySelector('game-canvas');";

/**
 * Defines tests: `test` for Chromium, and `testInBoth` for Firefox too, where the engine matters.
 * `open` gives the playground to a new visitor, with nothing stored, and its result's `openTab`
 * gives that visitor another tab.
 */
export async function inEachBrowser(defineTests) {
  const address = `${await serve(PROJECT)}/${PLAYGROUND}`;
  for (const [engine, launch] of [
    ['Chromium', launchChromium],
    ['Firefox', launchFirefox],
  ]) {
    describe(`in ${engine}`, () => {
      let browser;
      before(async () => (browser = await launch()));
      after(() => browser.close());
      async function open(context, { viewport, fragment = '' } = {}) {
        const visitor = await browser.createBrowserContext();
        const openTab = (end = '') => openPlayground(context, visitor, address + end, viewport);
        return { ...(await openTab(fragment)), openTab };
      }
      defineTests({
        address,
        open,
        test: engine === 'Chromium' ? test : () => {},
        testInBoth: test,
      });
    });
  }
}

/** Opens the playground for the length of a test. */
export async function openPlayground(context, browser, address, viewport = DESKTOP) {
  const { page, problems } = await openPage(browser, address);
  context.after(() => page.close());
  await page.setViewport(viewport);

  const textOf = (selector) => page.$eval(selector, (element) => element.innerText);

  const rows = () => page.$$eval('#problems p', (all) => all.map((row) => row.innerText));
  const waitForText = (selector, text) =>
    page.waitForFunction(
      (where, what) => document.querySelector(where).textContent.includes(what),
      {},
      selector,
      text,
    );

  async function pressWith(modifier, key) {
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  }

  /** The present run's frame, once it has loaded. */
  async function sceneFrame() {
    const frame = await (await page.waitForSelector('#frame iframe')).contentFrame();
    await frame.waitForSelector('game-canvas:defined');
    return frame;
  }

  async function writeCode(code) {
    await page.focus('.cm-content');
    await pressWith(process.platform === 'darwin' ? 'Meta' : 'Control', 'a');
    // Firefox's driver can only type, which would indent the code. So it is pasted.
    await page.evaluate((text) => {
      const paste = new Event('paste', { bubbles: true, cancelable: true });
      document.activeElement.dispatchEvent(
        Object.assign(paste, { clipboardData: { getData: () => text } }),
      );
    }, code);
  }

  async function runCode(code) {
    await writeCode(code);
    await pressWith('Control', 'Enter');
    return sceneFrame();
  }

  async function setText(name, text) {
    await page.$eval(`[name=${name}]`, (field) => field.select());
    await page.type(`[name=${name}]`, text);
    await page.keyboard.press('Tab');
  }

  async function reload() {
    await page.reload();
    return sceneFrame();
  }

  await sceneFrame();
  return {
    page,
    problems,
    textOf,
    rows,
    waitForText,
    reload,
    pressWith,
    sceneFrame,
    writeCode,
    runCode,
    setText,
  };
}
