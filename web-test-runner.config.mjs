import { readdirSync } from 'node:fs';
// The demos, and the tests of the script, load dist/.
import './scripts/build-if-stale.mjs';
import { bundlePlugin } from './test/support/bundle-plugin.mjs';
import { cacheFiles } from './test/support/cache-files.mjs';
import { driverPlugin } from './test/support/driver-plugin.mjs';
import { ENGINE_FILES } from './test/support/engine-files.mjs';
import { chromiumOptions, firefoxOptions } from './test/support/launch-options.mjs';
import { poolOf } from './test/support/launcher-pool.mjs';
import { PuppeteerLauncher } from './test/support/puppeteer-launcher.mjs';
import { secondOriginPlugin } from './test/support/second-origin-plugin.mjs';
import { slowServer } from './test/support/slow-server.mjs';
import { webkitLauncher } from './test/support/webkit-launcher.mjs';

// No test here needs the driver to hear of each request.
const chromium = async () =>
  new PuppeteerLauncher('Chromium', { ...(await chromiumOptions()), networkEnabled: false });

const launchers = {
  chromium: async () => poolOf([await chromium(), await chromium()]),
  firefox: () => new PuppeteerLauncher('Firefox', firefoxOptions()),
  webkit: webkitLauncher,
};

const engines = (process.env.ENGINE ?? 'chromium').split(',');
for (const engine of engines) {
  if (!Object.hasOwn(launchers, engine)) {
    throw new Error(
      `ENGINE names "${engine}", which is not one of ${Object.keys(launchers).join(', ')}.`,
    );
  }
}

/** Its modules count on a bundler to leave out the parts for Node. */
const mediabunnyBundle = {
  name: 'mediabunny-bundle',
  resolveImport: ({ source }) =>
    source === 'mediabunny'
      ? '/node_modules/mediabunny/dist/bundles/mediabunny.min.mjs'
      : undefined,
};

const isEditing = process.argv.some((flag) => ['--watch', '--manual'].includes(flag));

const allFiles = () =>
  readdirSync('test', { recursive: true })
    .filter((path) => path.endsWith('.test.js') && !path.includes('node_modules'))
    .map((path) => `test/${path}`)
    .sort();

export default {
  files: engines.every((engine) => engine === 'chromium') ? allFiles() : ENGINE_FILES,
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // A second tab would be hidden, and get no frames.
  concurrency: 1,
  browsers: await Promise.all(engines.map((engine) => launchers[engine]())),
  plugins: [bundlePlugin(), driverPlugin(), secondOriginPlugin(), mediabunnyBundle],
  middleware: [slowServer(), ...(isEditing ? [] : [cacheFiles])],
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
