import { setTimeout as sleep } from 'node:timers/promises';
import { startWebKit } from './webkit-driver.mjs';

const WINDOW = { x: 0, y: 0, width: 800, height: 640 };
const BUTTONS = { left: 0, middle: 1, right: 2 };
/** WebDriver's own characters for the keys that the tests use. */
const KEYS = {
  Backspace: '\uE003',
  Tab: '\uE004',
  Enter: '\uE006',
  Shift: '\uE008',
  Control: '\uE009',
  Alt: '\uE00A',
  Escape: '\uE00C',
  Space: '\uE00D',
  End: '\uE010',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
  Meta: '\uE03D',
};

/** The part of Puppeteer's page that the test commands call. */
function pageOn(send) {
  const perform = (type, ...actions) =>
    send('POST', '/actions', { actions: [{ type, id: type, actions }] });
  const key = (type, name) => ({ type, value: KEYS[name] ?? name });
  const tap = (name) => [key('keyDown', name), key('keyUp', name)];
  const move = (x, y) => ({ type: 'pointerMove', x, y, duration: 0 });
  const button = (type, options) => ({ type, button: BUTTONS[options?.button ?? 'left'] });
  return {
    keyboard: {
      down: (name) => perform('key', key('keyDown', name)),
      up: (name) => perform('key', key('keyUp', name)),
      press: (name) => perform('key', ...tap(name)),
      type: (text) => perform('key', ...[...text].flatMap(tap)),
    },
    mouse: {
      move: (x, y) => perform('pointer', move(x, y)),
      down: (options) => perform('pointer', button('pointerDown', options)),
      up: (options) => perform('pointer', button('pointerUp', options)),
      click: (x, y, options) =>
        perform(
          'pointer',
          move(x, y),
          button('pointerDown', options),
          button('pointerUp', options),
        ),
    },
    screenshot: () => send('GET', '/screenshot'),
    async minimizeFor(milliseconds) {
      await send('POST', '/window/minimize', {});
      await sleep(milliseconds);
      await send('POST', '/window/rect', WINDOW);
    },
  };
}

export function webkitLauncher() {
  let browser;
  let activeSession;
  let sessionUrl;
  return {
    name: 'WebKit',
    // With this type and getPage(), the stock key and mouse commands work.
    type: 'puppeteer',
    concurrency: 1,
    getPage: () => pageOn(browser.send),
    isActive: (id) => id === activeSession,
    // The runner asks this when a page has gone, and would end without a word if it rejected.
    async getBrowserUrl() {
      try {
        return await browser.send('GET', '/url');
      } catch {
        // WebKit has crashed. This file fails as disconnected, and the next gets a new browser.
        await browser.stop().catch(() => {});
        browser = undefined;
        return sessionUrl;
      }
    },
    async startSession(id, url) {
      if (!browser) {
        browser = await startWebKit();
        await browser.send('POST', '/window/rect', WINDOW);
      }
      activeSession = id;
      sessionUrl = url;
      await browser.send('POST', '/url', { url });
    },
    async stopSession() {
      activeSession = undefined;
      return { errors: [] };
    },
    stop: async () => browser?.stop(),
  };
}
