import { findChrome, findFirefox, isRoot } from './find-browsers.mjs';

const DISABLED_FEATURES = [
  // With an earlier test's page still cached, Chromium may send the next one no touches.
  'BackForwardCache',
  // Every window loads these two pages for its address bar, at a second of processor time.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
];

export async function chromiumOptions() {
  return {
    executablePath: await findChrome(),
    headless: true,
    args: [
      ...(isRoot ? ['--no-sandbox'] : []),
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-quic',
      `--disable-features=${DISABLED_FEATURES.join(',')}`,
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
