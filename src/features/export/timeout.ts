import { delay, onWindowClosed, type Stop } from '../../element/page/listen.js';

const LONGEST_SILENCE = 60;
/** For when something else is waiting to take the export's place. */
const LONGEST_SILENCE_IN_A_HURRY = 1;

interface Wait {
  /** What is waited for, in words. */
  readonly awaited: string;
  reject(error: unknown): void;
}

/** Ends an export's waits when nothing happens any more, so that every promise settles. */
export class Timeout {
  readonly #waits = new Set<Wait>();
  #limit = LONGEST_SILENCE;
  lastProgress = 0;
  #stopTimer: Stop | undefined;

  get isWaiting(): boolean {
    return this.#waits.size > 0;
  }

  async wait<Result>(work: Promise<Result>, awaited: string): Promise<Result> {
    const wait: Wait = { awaited, reject() {} };
    if (!this.isWaiting) this.#limit = LONGEST_SILENCE;
    this.#waits.add(wait);
    this.noteProgress();
    this.#watch();
    try {
      return await Promise.race([
        unlessClosed(work),
        new Promise<never>((_, reject) => (wait.reject = reject)),
      ]);
    } finally {
      this.#waits.delete(wait);
      if (!this.isWaiting) this.#stopTimer?.();
    }
  }

  noteProgress(): void {
    this.lastProgress = performance.now() / 1000;
  }

  hurry(): void {
    if (!this.isWaiting || this.#limit === LONGEST_SILENCE_IN_A_HURRY) return;
    this.#limit = LONGEST_SILENCE_IN_A_HURRY;
    this.noteProgress();
    this.#watch();
  }

  /** On the script's own window, which may outlive the element's. */
  #watch(): void {
    this.#stopTimer?.();
    const left = this.lastProgress + this.#limit - performance.now() / 1000;
    if (left >= 0.001)
      return void (this.#stopTimer = delay(globalThis, 1000 * left, () => this.#watch()));
    for (const { awaited, reject } of this.#waits) {
      reject(exportError('TimeoutError', `Nothing came from ${awaited} for ${this.#limit} s`));
    }
  }
}

/** For work that the browser always finishes, unless the script's window goes. */
export function unlessClosed<Result>(work: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const stop = onWindowClosed(window, () => reject(closedWindowError()));
    work.then(resolve, reject).finally(stop);
  });
}

export function closedWindowError(): DOMException {
  return exportError('AbortError', 'Its window was closed');
}

function exportError(name: string, reason: string): DOMException {
  return new DOMException(`<game-canvas>: The export failed. ${reason}.`, name);
}
