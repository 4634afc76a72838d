import { setTimeout as sleep } from 'node:timers/promises';

const devToolsSessions = new WeakMap();
const fingers = [];

const commands = {
  /** Sends one DevTools protocol command, in Chromium. */
  async devtools(page, { method, params }) {
    if (!devToolsSessions.has(page)) devToolsSessions.set(page, await page.createCDPSession());
    return devToolsSessions.get(page).send(method, params);
  },

  screenshot: (page) => page.screenshot({ encoding: 'base64', captureBeyondViewport: false }),

  async print(page) {
    await page.pdf({ pageRanges: '1' });
  },

  'put-finger': async (page, { place }) =>
    fingers.push(await page.touchscreen.touchStart(...place)),
  'move-finger': (page, { finger, place }) => fingers[finger - 1].move(...place),
  'lift-finger': (page, { finger }) => fingers[finger - 1].end(),

  /** Really hides the tab for a while. */
  async 'hide-tab'(page, { milliseconds }) {
    if (page.minimizeFor) return page.minimizeFor(milliseconds);
    const other = await page.browserContext().newPage();
    await other.bringToFront();
    await sleep(milliseconds);
    await other.close();
    await page.bringToFront();
  },
};

/** Gives tests the driver's powers that the stock commands lack. */
export function driverPlugin() {
  return {
    name: 'driver',
    async executeCommand({ command, payload, session }) {
      if (!Object.hasOwn(commands, command)) return undefined;
      return (await commands[command](session.browser.getPage(session.id), payload)) ?? true;
    },
  };
}
