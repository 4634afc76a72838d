import type { Server } from 'node:http';
import { unescape } from 'node:querystring';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, JSHandle, Page } from 'puppeteer-core';
import { launchBrowser } from './browser.js';
import type { Options } from './command-line.js';
import { holdFigures } from './page/hold-figures.js';
import type { Job } from './page/shoot.js';
import { watchLoading } from './page/watch-loading.js';
import { watchPromises } from './page/watch-promises.js';
import { OWN, serveFolder } from './server.js';
import { report, showProgress, UsageError } from './terminal.js';

type Agent = typeof import('./page/agent.js');

/** For a page to settle after its `load`: a framework may still be fetching and rendering. */
const QUIET_MS = 100;
const LONGEST_SETTLING_MS = 3000;
const LONGEST_CLOSING_MS = 2000;

/** The server and the browser, with one page open at a time. */
export class Studio {
  #options!: Options;
  #origin = '';
  #server: Server | undefined;
  #browser: Promise<Browser> | undefined;
  #page: Page | undefined;
  #agent!: JSHandle<Agent>;
  #workerRejection: string | undefined;
  #closing: Promise<void> | undefined;

  async start(root: string, options: Options): Promise<void> {
    this.#options = options;
    ({ server: this.#server, origin: this.#origin } = await serveFolder(root));
    await (this.#browser = launchBrowser());
  }

  /** A page that `isSearched` for figures cannot redirect, and is given time to add them. */
  async open(path: string, { dark = this.#options.dark, isSearched = false } = {}): Promise<void> {
    await this.#page?.close();
    this.#workerRejection = undefined;
    const page = (this.#page = await (await (this.#browser as Promise<Browser>)).newPage());
    page.on('dialog', (dialog) => void dialog.dismiss().catch(() => undefined));
    page.on('console', (entry) => {
      if (entry.type() === 'warn' && entry.text().startsWith('<game-canvas>'))
        this.warn(entry.text());
    });
    // A page hears of its worker's exceptions, but not of these.
    page.on('workercreated', ({ client }) =>
      client.on('Runtime.exceptionThrown', ({ exceptionDetails: details }) => {
        if (!details.text.includes('(in promise)')) return;
        const { exception, url, lineNumber, columnNumber } = details;
        const [cause] = String(exception?.description ?? exception?.value).split('\n');
        this.#workerRejection ??= `${cause} (at ${url}:${lineNumber + 1}:${columnNumber + 1})`;
      }),
    );
    await page.setBypassCSP(true);
    await page.emulateMediaFeatures([
      { name: 'prefers-color-scheme', value: dark ? 'dark' : 'light' },
      { name: 'prefers-reduced-motion', value: 'no-preference' },
    ]);
    await page.evaluateOnNewDocument(holdFigures);
    await page.evaluateOnNewDocument(watchPromises);
    if (isSearched) await page.evaluateOnNewDocument(watchLoading);
    await this.#inTime(
      page.goto(this.#origin + path, { timeout: 0 }),
      `${decodeURIComponent(path)} did not load`,
    );
    const settle = (): Promise<void> =>
      page
        .waitForNetworkIdle({ idleTime: QUIET_MS, timeout: LONGEST_SETTLING_MS })
        .catch(() => undefined);
    await settle();
    const agent = page.evaluateHandle(
      (url) => import(url) as Promise<Agent>,
      `${this.#origin}/${OWN}/cli/page/agent.js`,
    );
    this.#agent = await this.#inTime(agent, 'The page did not answer');
    while (isSearched && (await this.ask('waitForTimers', QUIET_MS))) await settle();
  }

  /** Calls a function of the agent in the page. */
  async ask<Name extends keyof Agent>(
    name: Name,
    ...args: Parameters<Agent[Name]>
  ): Promise<Awaited<ReturnType<Agent[Name]>>> {
    const asking = this.#agent.evaluate(
      async (agent, called, values) => {
        const call = agent[called as keyof Agent] as (...given: unknown[]) => unknown;
        try {
          return { result: await call(...values), warnings: agent.takeWarnings() };
        } catch (error) {
          const { name: kind, message } = error as Error;
          return {
            error: { kind, message: message ?? String(error) },
            warnings: agent.takeWarnings(),
          };
        }
      },
      name as string,
      args as unknown[],
    );
    const { result, error, warnings } = await this.#inTime(asking, 'No frame came');
    for (const warning of warnings) this.warn(warning);
    if (!error) return result as Awaited<ReturnType<Agent[Name]>>;
    throw new (error.kind === 'RangeError' ? UsageError : Error)(
      this.#withFileNames(error.message),
    );
  }

  /** The pieces of the files that a job makes of one of the chosen figures. */
  async *shoot(
    index: number,
    job: Job,
    label: string,
  ): AsyncGenerator<{ number: number; bytes: Buffer }, void> {
    showProgress(label);
    await this.ask('begin', index, job);
    for (let piece; (piece = await this.ask('nextPiece'));) {
      showProgress(`${label}: frame ${piece.done} of ${piece.count}`);
      if (piece.file)
        yield { number: piece.file.number, bytes: Buffer.from(piece.file.base64, 'base64') };
    }
    const figure = await this.ask('figureInWorker');
    if (figure === null) return;
    // A worker reports a rejection in a task of its own.
    const flushed = this.#page
      ?.workers()
      .map((worker) => worker.evaluate('new Promise((resolve) => setTimeout(resolve))'));
    await this.#inTime(Promise.allSettled(flushed ?? []), 'A worker did not answer');
    if (this.#workerRejection)
      throw new Error(this.#withFileNames(`${figure} threw in a frame. ${this.#workerRejection}`));
  }

  warn(message: string): void {
    report(`warning: ${this.#withFileNames(message)}`);
  }

  close(): Promise<void> {
    return (this.#closing ??= this.#close());
  }

  async #close(): Promise<void> {
    this.#server?.close();
    this.#server?.closeAllConnections();
    const browser = await this.#browser?.catch(() => undefined);
    if (!browser) return;
    const closing = browser.close().catch(() => undefined);
    await Promise.race([closing, sleep(LONGEST_CLOSING_MS, null, { ref: false })]);
    browser.process()?.kill('SIGKILL');
    await closing;
  }

  async #inTime<Result>(work: Promise<Result>, problem: string): Promise<Result> {
    const { timeout } = this.#options;
    const timer = new AbortController();
    const late = sleep(1000 * timeout, null, { signal: timer.signal }).then(() => {
      throw new Error(
        `${problem} within ${timeout} s. Look for an endless loop or a file that never arrives, or raise --timeout.`,
      );
    });
    try {
      return await Promise.race([work, late]);
    } finally {
      timer.abort();
    }
  }

  #withFileNames(message: string): string {
    const [first = '', ...rest] = message.replace('<game-canvas>: ', '').split(`${this.#origin}/`);
    const decode = (part: string): string => part.replace(/^\S+/, (path) => unescape(path));
    return first + rest.map(decode).join('');
  }
}
