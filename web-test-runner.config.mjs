import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
// The demos, and the tests of the script, load dist/.
import './scripts/build-if-stale.mjs';
import { coreGroup } from './test/support/core-group.mjs';
import { driverPlugin } from './test/support/driver-plugin.mjs';
import { chromiumOptions, firefoxOptions } from './test/support/launch-options.mjs';
import { secondOriginPlugin } from './test/support/second-origin-plugin.mjs';
import { slowServer } from './test/support/slow-server.mjs';
import { webkitLauncher } from './test/support/webkit-launcher.mjs';

function puppeteerLauncher(name, launchOptions) {
  return Object.assign(chromeLauncher({ puppeteer, concurrency: 1, launchOptions }), { name });
}

const launchers = {
  chromium: async () => puppeteerLauncher('Chromium', await chromiumOptions()),
  firefox: () => puppeteerLauncher('Firefox', firefoxOptions()),
  webkit: webkitLauncher,
};

const engine = process.env.ENGINE ?? 'chromium';
if (!Object.hasOwn(launchers, engine)) {
  throw new Error(
    `ENGINE is "${engine}", but must be one of ${Object.keys(launchers).join(', ')}.`,
  );
}

/** Its modules count on a bundler to leave out the parts for Node. */
const mediabunnyBundle = {
  name: 'mediabunny-bundle',
  resolveImport: ({ source }) =>
    source === 'mediabunny'
      ? '/node_modules/mediabunny/dist/bundles/mediabunny.min.mjs'
      : undefined,
};

/** Arithmetic does not depend on the engine. */
const CHROMIUM_ONLY = ['test/core/**'];
const leftOut = ['**/node_modules/**', ...(engine === 'chromium' ? [] : CHROMIUM_ONLY)];

/** The runner would add every group to the files that are asked for. */
const asksForFiles = process.argv.some((argument) => argument.startsWith('--files'));

export default {
  files: ['test/**/*.test.js', ...leftOut.map((pattern) => `!${pattern}`)],
  groups: engine === 'chromium' && !asksForFiles ? [coreGroup] : [],
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // A second tab would be hidden, and get no frames.
  concurrency: 1,
  browsers: [await launchers[engine]()],
  plugins: [
    esbuildPlugin({ ts: true, target: 'es2022' }),
    driverPlugin(),
    secondOriginPlugin(),
    mediabunnyBundle,
  ],
  middleware: [slowServer()],
  testFramework: { config: { timeout: 30_000, forbidOnly: Boolean(process.env.CI) } },
  // Browsers log the exceptions that tests throw on purpose.
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('from a listener'),
  browserStartTimeout: 120_000,
  testsStartTimeout: 60_000,
  testsFinishTimeout: 300_000,
  coverageConfig: {
    include: ['src/**'],
    reporters: ['text-summary', 'html'],
    threshold: { lines: 95, statements: 95, functions: 95, branches: 90 },
  },
};
