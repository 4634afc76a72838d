import { describeCause } from '../../engine/scene.js';
import { progressOf, urlOf } from '../../features/assets/files.js';
import type { GameCanvasElement } from '../../features/game-canvas.js';
import { nameOf } from './figures.js';
import { notesOfPage } from './hold-figures.js';
import { sleep } from './sleep.js';

/** For a worker's error, which comes by another way than its frames. */
const WORKER_DELAY_MS = 50;
/** An async `update` may well be waiting for something that an export never brings. */
const LONGEST_PROMISE_MS = 1000;

/** Tells a figure's own failures from the page's other errors. */
export class Faults {
  readonly #figure: GameCanvasElement;
  readonly #stops = new AbortController();
  #first: string | null = null;

  constructor(figure: GameCanvasElement) {
    this.#figure = figure;
    // An exception in a listener is reported before the dispatch returns.
    let depth = 0;
    const dispatch = figure.dispatchEvent.bind(figure);
    figure.dispatchEvent = (event) => {
      depth += 1;
      const result = dispatch(event);
      depth -= 1;
      return result;
    };
    const onError = (event: ErrorEvent): void => {
      const isFromWorker = event.error === null && event.filename !== '' && this.#isInWorker;
      if (depth === 0 && !isFromWorker) return;
      notesOfPage().errors.pop();
      this.#first ??= describeError(event);
    };
    addEventListener('error', onError, { signal: this.#stops.signal });
    const onRejection = (event: PromiseRejectionEvent): void => {
      const stack = event.reason instanceof Error ? (event.reason.stack ?? '') : '';
      const isFromModule =
        figure.src && stack.includes(`${new URL(figure.src, figure.baseURI).href}:`);
      if (!isFromModule && !this.#promises.has(event.promise)) return;
      notesOfPage().errors.pop();
      this.#first ??= describeRejection(event.reason);
    };
    addEventListener('unhandledrejection', onRejection, { signal: this.#stops.signal });
  }

  check(): void {
    if (this.#first) throw new Error(`${nameOf(this.#figure)} threw in a frame. ${this.#first}`);
  }

  checkAssets(): void {
    const selector = ':scope > [slot=assets], :scope > [slot=assets] *';
    for (const file of this.#figure.querySelectorAll<HTMLImageElement | HTMLMediaElement>(
      selector,
    )) {
      if (file.matches('img, audio, video') && progressOf(file) === 'failed') {
        throw new Error(`The asset ${urlOf(file)} of ${nameOf(this.#figure)} could not be loaded.`);
      }
    }
  }

  async finish(): Promise<void> {
    if (this.#isInWorker) await sleep(WORKER_DELAY_MS);
    const noted = [...this.#promises].map((promise) =>
      promise.catch((cause: unknown) => (this.#first ??= describeRejection(cause))),
    );
    await Promise.race([Promise.all(noted), sleep(LONGEST_PROMISE_MS)]);
    // The browser reports any other rejection in a later task.
    await sleep(1);
    this.#stops.abort();
    this.check();
  }

  /** Adds the file and line to the error of a scene that could not start. */
  async explain(error: Error): Promise<Error> {
    const { src } = this.#figure;
    const place =
      error.message.includes('SyntaxError') && src
        ? await placeOfSyntaxError(src)
        : placeOf(error.cause);
    return place ? new Error(`${error.message} (at ${place})`) : error;
  }

  get #promises(): ReadonlySet<Promise<unknown>> {
    return notesOfPage().promises.get(this.#figure) ?? new Set();
  }

  get #isInWorker(): boolean {
    return this.#figure.ctx === null;
  }
}

export function describeError(event: ErrorEvent | PromiseRejectionEvent): string {
  if ('reason' in event) return `Unhandled rejection: ${describeCause(event.reason)}`;
  return event.filename ? `${event.message} (at ${fileAndLine(event)})` : event.message;
}

function describeRejection(cause: unknown): string {
  const place = placeOf(cause);
  return describeCause(cause) + (place ? ` (at ${place})` : '');
}

/** The first line of the user's own in an error's stack. */
function placeOf(cause: unknown): string | undefined {
  const stack = cause instanceof Error ? cause.stack : undefined;
  return stack
    ?.match(/https?:\/\/\S+:\d+:\d+/g)
    ?.find((each) => !/game-canvas(\.min\.js|__)/.test(each));
}

function fileAndLine({ filename, lineno, colno }: ErrorEvent): string {
  return `${filename}:${lineno}:${colno}`;
}

/** `import()` gives no line for one, but a module script does. */
function placeOfSyntaxError(src: string): Promise<string | undefined> {
  return new Promise((resolve) => {
    const script = Object.assign(document.createElement('script'), { type: 'module', src });
    script.onload = script.onerror = () => resolve(undefined);
    addEventListener(
      'error',
      (event) => {
        notesOfPage().errors.pop();
        resolve(fileAndLine(event));
      },
      { once: true },
    );
    document.head.append(script);
  });
}
