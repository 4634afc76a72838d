import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'puppeteer-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_FOLDERS = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'];
const INSTALL: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'brew install --cask google-chrome',
  win32: 'winget install Google.Chrome',
};

export async function launchBrowser(): Promise<Browser> {
  const { default: puppeteer } = await import('puppeteer-core').catch((cause: unknown) => {
    throw new Error(
      'The command needs the package puppeteer-core. Run: npm install --save-dev puppeteer-core',
      { cause },
    );
  });
  const executablePath = findBrowser();
  const args = [
    // A GPU's pixels differ from one machine to the next.
    '--disable-accelerated-2d-canvas',
    '--disable-gpu',
    '--disable-component-update',
    // Every window would load these two pages for its address bar, which nobody sees.
    '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup',
    // It does not start as root otherwise.
    ...(process.getuid?.() === 0 ? ['--no-sandbox'] : []),
  ];
  try {
    return await puppeteer.launch({
      executablePath,
      args,
      // With a pipe, the browser ends even if this process is killed.
      pipe: true,
      defaultViewport: { width: 1280, height: 720 },
      protocolTimeout: 0,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (cause) {
    throw new Error(`The browser ${executablePath} did not start. ${String(cause)}`, { cause });
  }
}

function findBrowser(): string {
  const { CHROME_PATH, PATH = '' } = process.env;
  const usual = [
    ...NAMES.flatMap((name) =>
      PATH.split(delimiter)
        .filter(Boolean)
        .map((folder) => join(folder, name)),
    ),
    ...MAC_APPS.map((name) => `/Applications/${name}.app/Contents/MacOS/${name}`),
    ...WINDOWS_FOLDERS.flatMap((name) => process.env[name] ?? []).map((folder) =>
      join(folder, 'Google/Chrome/Application/chrome.exe'),
    ),
  ];
  const found = (CHROME_PATH ? [CHROME_PATH] : usual).find((path) => existsSync(path));
  if (found) return found;
  const problem = CHROME_PATH
    ? `CHROME_PATH is ${CHROME_PATH}, which does not exist`
    : 'No Chrome or Chromium was found';
  throw new Error(
    `${problem}. Set CHROME_PATH to one, or install one: ${INSTALL[process.platform] ?? 'sudo apt-get install chromium'}`,
  );
}
