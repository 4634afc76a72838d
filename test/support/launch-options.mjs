import { findChrome, findFirefox, isRoot } from './find-browsers.mjs';

export async function chromiumOptions() {
  return {
    executablePath: await findChrome(),
    headless: true,
    args: [
      ...(isRoot ? ['--no-sandbox'] : []),
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      // With an earlier test's page still cached, Chromium may send the next one no touches.
      '--disable-features=BackForwardCache',
    ],
    // Hidden tabs must be throttled, as they are for visitors.
    ignoreDefaultArgs: [
      '--disable-background-timer-throttling',
      '--disable-backgrounding-occluded-windows',
      '--disable-renderer-backgrounding',
    ],
  };
}

export function firefoxOptions() {
  // Reporting each module's request to the driver would take a quarter of a suite's time.
  return {
    browser: 'firefox',
    executablePath: findFirefox(),
    headless: true,
    networkEnabled: false,
  };
}
