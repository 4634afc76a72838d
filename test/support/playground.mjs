// Drives the playground from outside the browser, where its sandboxed frame can be reached too.
import { deflateSync } from 'node:zlib';
import { after, describe, test } from 'node:test';
import { launchChromium, launchFirefox, openPage, PROJECT, serve } from './node.mjs';

export const PLAYGROUND = 'demo/playground/index.html';
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

export const GAME = "const game = document.querySelector('game-canvas');";

export const fragmentOf = (text) => `#v1=${deflateSync(text).toString('base64url')}`;
export const linkTo = (scene) =>
  fragmentOf(JSON.stringify({ version: 1, title: 'Theirs', attributes: {}, ...scene }));

/**
 * Defines tests: `test` for Chromium, and `testInBoth` for Firefox too, where the engine matters.
 * `open` gives the playground to a new visitor, with nothing stored, and its result's `openTab`
 * gives that visitor another tab. A window takes longer to open than most tests take to run, so it
 * is emptied and used again, unless the test says that it `altersTab`.
 */
export async function inEachBrowser(defineTests) {
  const address = `${await serve(PROJECT)}/${PLAYGROUND}`;
  for (const [engine, launch] of [
    ['Chromium', launchChromium],
    ['Firefox', launchFirefox],
  ]) {
    describe(`in ${engine}`, () => {
      let browser;
      after(() => browser?.close());
      const idle = [];
      async function newWindow() {
        browser ??= await launch();
        const visitor = await browser.createBrowserContext();
        return { visitor, tab: await newTab(visitor) };
      }
      async function open(context, { viewport, fragment = '', altersTab = false } = {}) {
        const { visitor, tab } = idle.pop() ?? (await newWindow());
        const others = [];
        context.after(async () => {
          if (altersTab) return visitor.close();
          for (const { page } of others) await page.close();
          await tab.page.goto(new URL('playground.css', address).href);
          await tab.page.evaluate('localStorage.clear(); sessionStorage.clear();');
          tab.problems.length = 0;
          idle.push({ visitor, tab });
        });
        async function openTab(end = '') {
          others.push(await newTab(visitor));
          return drive(others.at(-1), address + end, viewport);
        }
        return { ...(await drive(tab, address + fragment, viewport)), openTab, visitor };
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

async function newTab(visitor) {
  const tab = await openPage(visitor, 'about:blank');
  tab.page.on('dialog', (dialog) => dialog.accept());
  return tab;
}

/** Opens the playground for the length of a test. */
export async function openPlayground(context, visitor, address, viewport) {
  const tab = await newTab(visitor);
  context.after(() => tab.page.close());
  return drive(tab, address, viewport);
}

async function drive({ page, problems }, address, viewport = DESKTOP) {
  await page.setViewport(viewport);
  await page.goto(address);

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
    // The scene's own names are not global.
    await frame.waitForFunction(
      "Boolean(window.$play && document.readyState === 'complete' && (window.game = document.querySelector('game-canvas')))",
      { polling: 20 },
    );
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

  /** Returns the link's fragment. */
  async function copyLink() {
    await page.$eval('#taken', (status) => status.replaceChildren());
    await page.locator('#link').click();
    await waitForText('#taken', 'link');
    return new URL(await page.$eval('#link-text', ({ value }) => value)).hash;
  }

  await sceneFrame();
  return {
    copyLink,
    chosen: () => page.$eval('#starter', ({ value }) => value),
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
