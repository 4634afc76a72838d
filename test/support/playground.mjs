// Drives the playground from outside the browser, where its sandboxed frame can be reached too.
import { openPage } from './node.mjs';

export const PLAYGROUND = 'demo/playground/index.html';
export const DESKTOP = { width: 1280, height: 800 };
export const PHONE = { width: 360, height: 640 };

/** Opens the playground for the length of a test. */
export async function openPlayground(context, browser, address, viewport = DESKTOP) {
  const { page, problems } = await openPage(browser, address);
  context.after(() => page.close());
  await page.setViewport(viewport);

  const textOf = (selector) => page.$eval(selector, (element) => element.innerText);

  async function pressWith(modifier, key) {
    await page.keyboard.down(modifier);
    await page.keyboard.press(key);
    await page.keyboard.up(modifier);
  }

  /** The present run's frame, once it has loaded. */
  async function sceneFrame() {
    const frame = await (await page.$('#frame iframe')).contentFrame();
    await frame.waitForSelector('game-canvas:defined');
    return frame;
  }

  async function writeCode(code) {
    await page.focus('.cm-content');
    await pressWith(process.platform === 'darwin' ? 'Meta' : 'Control', 'a');
    await page.keyboard.sendCharacter(code);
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

  await sceneFrame();
  return { page, problems, textOf, pressWith, sceneFrame, writeCode, runCode, setText };
}
