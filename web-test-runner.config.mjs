import { esbuildPlugin } from '@web/dev-server-esbuild';
import { chromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { driverPlugin } from './test/support/driver-plugin.mjs';
import { chromiumOptions } from './test/support/launch-options.mjs';
import { secondOriginPlugin } from './test/support/second-origin-plugin.mjs';
import { slowServer } from './test/support/slow-server.mjs';

export default {
  files: 'test/**/*.test.js',
  nodeResolve: { exportConditions: ['browser', 'production'] },
  // A second tab would be hidden, and get no frames.
  concurrency: 1,
  browsers: [chromeLauncher({ puppeteer, concurrency: 1, launchOptions: await chromiumOptions() })],
  plugins: [esbuildPlugin({ ts: true, target: 'es2022' }), driverPlugin(), secondOriginPlugin()],
  middleware: [slowServer()],
  testFramework: { config: { timeout: 30_000, forbidOnly: Boolean(process.env.CI) } },
  // Browsers log the exceptions that tests throw on purpose.
  filterBrowserLogs: ({ args }) => !String(args[0]).includes('from a listener'),
  testsFinishTimeout: 300_000,
};
