import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';
import { startCoverage } from './coverage.mjs';

/**
 * While coverage is measured, each file gets a new tab. One that is used again keeps every earlier
 * page in memory, and each file is slower than the last.
 */
export class PuppeteerLauncher extends ChromeLauncher {
  #measuresCoverage = false;
  #endCoverage;

  constructor(name, launchOptions) {
    const contextOf = ({ browser }) => browser.defaultBrowserContext();
    super(launchOptions, contextOf, ({ context }) => this.#openTab(context), puppeteer, 1);
    this.name = name;
  }

  initialize(config, testFiles) {
    this.#measuresCoverage = config.coverage && this.name === 'Chromium';
    return super.initialize({ ...config, coverage: false }, testFiles);
  }

  async #openTab(context) {
    const page = await context.newPage();
    if (this.#measuresCoverage)
      this.#endCoverage = await startCoverage(page, this.config, this.testFiles);
    return page;
  }

  async stopSession(id) {
    if (!this.#measuresCoverage) return super.stopSession(id);
    const page = this.getPage(id);
    const testCoverage = await this.#endCoverage();
    this.activePages.delete(id);
    await page.close();
    return { testCoverage };
  }
}
