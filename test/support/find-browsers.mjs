import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import * as browsers from '@puppeteer/browsers';
import { PUPPETEER_REVISIONS } from 'puppeteer-core/internal/revisions.js';

const CHROME_NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const SHELL_NAMES = ['chromium-headless-shell', 'chrome-headless-shell'];
const DOWNLOAD = {
  browser: 'chrome',
  buildId: PUPPETEER_REVISIONS.chrome,
  cacheDir: join(homedir(), '.cache', 'puppeteer'),
};

export const isRoot = process.getuid?.() === 0;

function onPath(...names) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
}

function stop(sentence) {
  console.error(sentence);
  process.exit(1);
}

function fromSetting(name) {
  const path = process.env[name];
  if (path && !existsSync(path)) stop(`${name} is set to ${path}, which does not exist.`);
  return path || undefined;
}

function chromeInItsUsualPlace() {
  try {
    return browsers.computeSystemExecutablePath({ browser: 'chrome', channel: 'stable' });
  } catch {
    return [browsers.computeExecutablePath(DOWNLOAD)].find(existsSync);
  }
}

async function getChrome() {
  if (isRoot && onPath('apt-get')) {
    console.log(
      "No Chrome or Chromium was found, so Debian's chromium package is being installed.",
    );
    execSync('apt-get update -qq && apt-get install -y -qq chromium', {
      stdio: 'inherit',
      env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
    });
    return onPath('chromium');
  }
  console.log(
    `No Chrome or Chromium was found, so one is being downloaded to ${DOWNLOAD.cacheDir}.`,
  );
  return (await browsers.install(DOWNLOAD)).executablePath;
}

/** The path of an installed Chrome or Chromium. With none, it gets one. */
export async function findChrome() {
  return (
    fromSetting('CHROME_PATH') ??
    onPath(...CHROME_NAMES) ??
    chromeInItsUsualPlace() ??
    (await getChrome().catch(() => undefined)) ??
    stop('That failed: install Google Chrome or Chromium, or set CHROME_PATH to one.')
  );
}

/** Chromium's engine without its windows, which opens a page in half the time. Chrome stands in for it. */
export async function findShell() {
  return fromSetting('CHROME_PATH') ?? onPath(...SHELL_NAMES) ?? findChrome();
}

export function findFirefox() {
  return (
    fromSetting('FIREFOX_PATH') ??
    onPath('firefox-esr', 'firefox') ??
    stop('Install Firefox (on Debian: firefox-esr), or set FIREFOX_PATH to one.')
  );
}

export function findWebKit() {
  const driver = onPath('WebKitWebDriver');
  const xvfb = onPath('Xvfb');
  if (!driver || !xvfb)
    stop('Install WebKitWebDriver and Xvfb (on Debian: webkit2gtk-driver xvfb).');
  return { driver, xvfb };
}
