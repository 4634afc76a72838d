import { spellOut } from './key-codes.js';
import { Latch } from './latch.js';

/** Takes the listed keys, while they are aimed at the host itself. */
export class Keyboard {
  readonly latch = new Latch<string>();
  readonly #host: HTMLElement;
  readonly #isRunning: () => boolean;
  #codes: readonly string[] = [];

  constructor(host: HTMLElement, isRunning: () => boolean) {
    this.#host = host;
    this.#isRunning = isRunning;
    // Captured, so that a key is judged before the author's own listener resumes the game with it.
    host.addEventListener('keydown', (event) => this.#onKeyDown(event), true);
    host.addEventListener('keyup', (event) => this.#onKeyUp(event), true);
  }

  listenFor(codes: readonly string[]): void {
    const next = codes.map(spellOut);
    for (const code of this.#codes) if (!next.includes(code)) this.latch.release(code);
    this.#codes = next;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const code = spellOut(event.code);
    const isForScene = event.composedPath()[0] === this.#host && this.#codes.includes(code);
    if (!isForScene || this.#isShortcut(event)) return;
    const isRunning = this.#isRunning();
    if (isRunning) event.preventDefault();
    if (isRunning && !event.repeat) this.latch.press(code);
    else this.latch.hold(code);
  }

  #onKeyUp({ code, key }: KeyboardEvent): void {
    // macOS sends no keyup for keys that are let go while Meta is held.
    if (key === 'Meta') this.latch.releaseAll();
    else this.latch.release(spellOut(code));
  }

  #isShortcut({ ctrlKey, metaKey, altKey }: KeyboardEvent): boolean {
    const isUnlisted = (modifier: string): boolean =>
      !this.#codes.some((code) => code.startsWith(modifier));
    return (
      (ctrlKey && isUnlisted('control')) ||
      (metaKey && isUnlisted('meta')) ||
      (altKey && isUnlisted('alt'))
    );
  }
}
