import { ChromeLauncher } from '@web/test-runner-chrome';
import puppeteer from 'puppeteer-core';

/**
 * While coverage is measured, each file gets a new tab. One that is used again keeps every earlier
 * page in memory, and each file is slower than the last.
 */
export class PuppeteerLauncher extends ChromeLauncher {
  constructor(name, launchOptions) {
    const contextOf = ({ browser }) => browser.defaultBrowserContext();
    super(launchOptions, contextOf, ({ context }) => context.newPage(), puppeteer, 1);
    this.name = name;
  }

  async stopSession(id) {
    const result = await super.stopSession(id);
    if (this.config.coverage) await this.inactivePages.pop().puppeteerPage.close();
    return result;
  }
}
