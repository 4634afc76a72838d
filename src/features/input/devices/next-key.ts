import { listen, type Stop } from '../../../element/page/listen.js';
import { onPad, spellOut, toKeyCode } from '../../../run/input/key-names.js';
import type { Keys } from '../../../run/input/keys.js';
import { goesDown, MIDDLE, RIGHT, type Button } from './buttons.js';

interface Wait {
  resolve(name: string): void;
  reject(error: DOMException): void;
  readonly stops: readonly Stop[];
}

/** Takes the next press for `nextKey()`, ahead of the scene, the menu and the page. */
export class NextKey {
  readonly #host: HTMLElement;
  readonly #keys: Keys;
  readonly #onChange: () => void;
  #wait: Wait | null = null;
  /** The key or button that was taken, until its press is over. */
  #swallowed: { readonly code: string; readonly stops: readonly Stop[] } | null = null;

  /** Calls back when it begins or ends a wait. */
  constructor(host: HTMLElement, keys: Keys, onChange: () => void) {
    this.#host = host;
    this.#keys = keys;
    this.#onChange = onChange;
  }

  get isWaiting(): boolean {
    return this.#wait !== null;
  }

  wait(signal: AbortSignal | undefined): Promise<string> {
    return new Promise((resolve, reject) => {
      const window = this.#host.isConnected && this.#host.ownerDocument.defaultView;
      this.#abort('a newer call');
      if (!window || signal?.aborted)
        return reject(abortError(window ? 'its signal' : 'the lack of a page'));
      // The root hears an event before the host's own listeners do, also in a closed shadow tree.
      const root = this.#host.getRootNode();
      const stops = [
        ...['pointerdown', 'pointermove'].map((type) =>
          listen<PointerEvent>(root, type, (event) => this.#onPointer(event), { capture: true }),
        ),
        listen<WheelEvent>(root, 'wheel', (event) => this.#onWheel(event), {
          capture: true,
          passive: false,
        }),
        listen<KeyboardEvent>(window, 'keydown', (event) => this.takesKey(event), {
          capture: true,
        }),
        listen(this.#host, 'play', () => this.#abort('play')),
        ...(signal ? [listen(signal, 'abort', () => this.#abort('its signal'))] : []),
      ];
      this.#wait = { resolve, reject, stops };
      this.#onChange();
    });
  }

  /** For when the element is removed. */
  stop(): void {
    this.#abort('the removal of the element');
    this.#stopSwallowing();
  }

  /** Returns whether it has taken the event, which then goes no further. */
  takesKey(event: KeyboardEvent): boolean {
    // A release may have been lost.
    if (event.code === this.#swallowed?.code && !event.repeat) this.#stopSwallowing();
    const name = toKeyCode(event.code ?? '');
    const isWanted = this.#wait && name && name !== 'Tab' && !event.isComposing;
    if (!isWanted && event.code !== this.#swallowed?.code) return false;
    swallow(event);
    // The key that asked for the wait may still be repeating.
    if (isWanted && !event.repeat) {
      this.#swallowUntilRelease(event.code);
      this.#settle(name);
    }
    return true;
  }

  takesButton(name: string, place: number): boolean {
    if (!this.#wait) return false;
    const isOwnListed = place >= 0 && this.#keys.hasAny(onPad(place, 'pad'));
    const pauses = this.#keys.pausesOnPad(name, place);
    this.#settle(toKeyCode(isOwnListed ? onPad(place, name) : name) ?? name, pauses);
    return true;
  }

  #onPointer(event: PointerEvent): void {
    const button = [RIGHT, MIDDLE].find((each) => goesDown(event, each));
    if (!button || !event.composedPath().includes(this.#host)) return;
    const name = button === RIGHT ? 'MouseRight' : 'MouseMiddle';
    event.stopImmediatePropagation();
    this.#swallowClick(name, button);
    this.#settle(name);
  }

  #onWheel(event: WheelEvent): void {
    if (event.ctrlKey || !event.composedPath().includes(this.#host)) return;
    swallow(event);
    this.#settle('Wheel');
  }

  #settle(name: string, pauses = this.#keys.pauses(spellOut(name))): void {
    if (pauses) this.#abort('a pause key');
    else this.#end()?.resolve(name);
  }

  #abort(cause: string): void {
    this.#end()?.reject(abortError(cause));
  }

  #end(): Wait | null {
    const wait = this.#wait;
    if (!wait) return null;
    this.#wait = null;
    for (const stop of wait.stops) stop();
    this.#onChange();
    return wait;
  }

  #swallowUntilRelease(code: string): void {
    const window = this.#host.ownerDocument.defaultView;
    if (!window) return;
    this.#stopSwallowing();
    const onKeyUp = (event: KeyboardEvent): void => {
      if (event.code !== code) return;
      // Firefox would click the focused button for Space.
      event.preventDefault();
      this.#stopSwallowing();
    };
    const stops = [
      listen<KeyboardEvent>(window, 'keydown', (event) => this.takesKey(event), { capture: true }),
      listen(window, 'keyup', onKeyUp, { capture: true }),
    ];
    this.#swallowed = { code, stops };
  }

  /** Up to the next press, because Windows opens its menu only after the release. */
  #swallowClick(code: string, { number }: Button): void {
    const page = this.#host.ownerDocument;
    this.#stopSwallowing();
    const onMouse = (event: MouseEvent): void => {
      if (event.button === number) swallow(event);
    };
    const stops = [
      ...['mousedown', 'mouseup', 'auxclick', 'contextmenu'].map((type) =>
        listen(page, type, onMouse, { capture: true }),
      ),
      listen(page.defaultView ?? page, 'pointerdown', () => this.#stopSwallowing(), {
        capture: true,
      }),
    ];
    this.#swallowed = { code, stops };
  }

  #stopSwallowing(): void {
    for (const stop of this.#swallowed?.stops ?? []) stop();
    this.#swallowed = null;
  }
}

function swallow(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function abortError(cause: string): DOMException {
  return new DOMException(`<game-canvas>: nextKey() was cancelled by ${cause}.`, 'AbortError');
}
