import { readdirSync } from 'node:fs';
// The demos, and the tests of the script, load dist/.
import './scripts/build-if-stale.mjs';
import { bundlePlugin } from './test/support/bundle-plugin.mjs';
import { driverPlugin } from './test/support/driver-plugin.mjs';
import { ENGINE_FILES } from './test/support/engine-files.mjs';
import { chromiumOptions, firefoxOptions } from './test/support/launch-options.mjs';
import { PuppeteerLauncher } from './test/support/puppeteer-launcher.mjs';
import { secondOriginPlugin } from './test/support/second-origin-plugin.mjs';
import { slowServer } from './test/support/slow-server.mjs';
import { webkitLauncher } from './test/support/webkit-launcher.mjs';

const launchers = {
  chromium: async () => new PuppeteerLauncher('Chromium', await chromiumOptions()),
  firefox: () => new PuppeteerLauncher('Firefox', firefoxOptions()),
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

const allFiles = () =>
  readdirSync('test', { recursive: true })
    .filter((path) => path.endsWith('.test.js') && !path.includes('node_modules'))
    .map((path) => `test/${path}`)
    .sort();

/** A browser runs one file at a time, on one core. So two of them take every other file each. */
async function halves(files) {
  const half = async (parity) => ({
    name: `half-${parity + 1}`,
    files: files.filter((_, index) => index % 2 === parity),
    browsers: [await launchers[engine]()],
  });
  return [await half(0), await half(1)];
}

/** The runner would add every group to the files that are asked for. */
const asksForFiles = process.argv.some((argument) => argument.startsWith('--files'));

async function suite() {
  if (asksForFiles) return {};
  return engine === 'chromium' ? { groups: await halves(allFiles()) } : { files: ENGINE_FILES };
}

export default {
  ...(await suite()),
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // A second tab would be hidden, and get no frames.
  concurrency: 1,
  browsers: [await launchers[engine]()],
  plugins: [bundlePlugin(), driverPlugin(), secondOriginPlugin(), mediabunnyBundle],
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
