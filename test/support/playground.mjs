// Drives the playground from outside the browser, where its sandboxed frame can be reached too.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { deflateSync } from 'node:zlib';
import { launchChromium, launchFirefox, openPage, PROJECT, scratchFolder, serve } from './node.mjs';

export const PLAYGROUND = 'demo/playground/index.html';
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

export const GAME = "const game = document.querySelector('game-canvas');";

export const fragmentOf = (text) => `#v1=${deflateSync(text).toString('base64url')}`;
export const linkTo = (scene) =>
  fragmentOf(JSON.stringify({ version: 1, title: 'Theirs', attributes: {}, ...scene }));

const LONGEST_TEST_MS = 120_000;
const LAUNCHERS = { Chromium: launchChromium, Firefox: launchFirefox };

/**
 * Returns the tools of a suite: `test` runs in Chromium, and `testInBoth` in Firefox too.
 *
 * `open` gives the playground to a new visitor, who has stored only `storage`, and its result's
 * `openTab` gives that visitor another tab. A window takes longer to open than most tests take to
 * run, so it is emptied and used again, unless the test says that it `altersTab`.
 *
 * `borrow` gives a playground that stays loaded, for a test of which Reset leaves no trace.
 */
export async function playgroundIn(engine) {
  // From its cache, the browser need not compile the editor at each load.
  const origin = await serve(PROJECT, { 'cache-control': 'max-age=3600' });
  const address = `${origin}/${PLAYGROUND}`;
  const idle = [];
  let browser;
  let borrowed;
  after(() => browser?.close());

  /** Its storage is the playground's, and nothing on it writes there. */
  const goToBlank = ({ page }) => page.goto(new URL('playground.css', address).href);

  async function takeWindow() {
    if (idle.length > 0) return idle.pop();
    browser ??= await LAUNCHERS[engine]();
    const visitor = await browser.createBrowserContext();
    const tab = await newTab(visitor);
    await goToBlank(tab);
    return { visitor, tab };
  }

  async function giveBack({ visitor, tab }) {
    await goToBlank(tab);
    await tab.page.evaluate('localStorage.clear(); sessionStorage.clear();');
    tab.problems.length = 0;
    idle.push({ visitor, tab });
  }

  async function open(context, options = {}) {
    const { viewport, storage, at = address, fragment = '', altersTab = false } = options;
    // A scene that plays on would take the processor from this test.
    if (borrowed) await giveBack(borrowed.window);
    borrowed = null;
    const { visitor, tab } = await takeWindow();
    const others = [];
    context.after(async () => {
      if (altersTab) return visitor.close();
      for (const { page } of others) await page.close();
      await giveBack({ visitor, tab });
    });
    async function openTab(end = '') {
      others.push(await newTab(visitor));
      return drive(others.at(-1), address + end, viewport);
    }
    async function openFile(file) {
      others.push(await openPage(visitor, pathToFileURL(file).href));
      return others.at(-1);
    }
    /** Clicks the button, and returns the path of the file that it saves. */
    async function download(button, name) {
      const folder = scratchFolder();
      await visitor.setDownloadBehavior({ policy: 'allow', downloadPath: folder });
      // On a phone it may lie under the picture.
      await tab.page.$eval(button, (element) => element.scrollIntoView());
      await tab.page.click(button);
      while (readdirSync(folder).join() !== name) await sleep(20, null, { signal: context.signal });
      return join(folder, name);
    }
    if (storage) await tab.page.evaluate((all) => void Object.assign(localStorage, all), storage);
    return { ...(await drive(tab, at + fragment, viewport)), openTab, openFile, download, visitor };
  }

  async function borrow() {
    if (borrowed) {
      await borrowed.playground.page.$eval('#reset', (button) => button.click());
      await borrowed.playground.sceneFrame();
    } else {
      const window = await takeWindow();
      borrowed = { window, playground: await drive(window.tab, address) };
    }
    return borrowed.playground;
  }

  const testInBoth = (name, run) => test(name, { timeout: LONGEST_TEST_MS }, run);
  return { address, open, borrow, test: engine === 'Chromium' ? testInBoth : () => {}, testInBoth };
}

async function newTab(visitor) {
  const tab = await openPage(visitor, 'about:blank');
  tab.page.on('dialog', (dialog) => dialog.accept());
  return tab;
}

async function drive({ page, problems }, address, viewport = DESKTOP) {
  // Firefox may leave a tab hidden when the one in front of it is closed.
  await page.bringToFront();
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
    await page.$eval('#link', (button) => button.scrollIntoView({ block: 'nearest' }));
    await page.click('#link');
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
