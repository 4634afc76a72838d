import { focusedAround } from '../dom/focused.js';
import type { HostWindow, Stop } from '../dom/watch.js';
import { spellOut } from '../player/input/names.js';
import { isFormControl, isUsedBy } from './controls.js';
import { listenOutside, originOf, type Device, type InputScene } from './device.js';
import type { Keys } from './keys.js';

const MODIFIERS = [
  ['shift', 'shiftKey'],
  ['control', 'ctrlKey'],
  ['alt', 'altKey'],
  ['meta', 'metaKey'],
] as const;

/** Takes the listed keys while they are aimed at the host, or at the whole page. */
export class Keyboard implements Device {
  isPageWide = false;
  readonly #scene: InputScene;
  readonly #keys: Keys;
  /** Keys in a modifier's place that are something else, such as AltGr, and set no flag. */
  readonly #remapped = new Set<string>();
  /** A closed shadow tree hides the host from the window, so that one event is heard in both. */
  #takenOutside: Event | null = null;

  constructor(scene: InputScene, keys: Keys) {
    this.#scene = scene;
    this.#keys = keys;
    // Captured, so that a key is judged before the author's own listener resumes the game with it.
    scene.host.addEventListener('keydown', (event) => this.#onKeyDown(event, true), true);
    scene.host.addEventListener('keyup', (event) => this.#onKeyUp(event), true);
    for (const type of ['pointerdown', 'pointermove'] as const) {
      scene.host.addEventListener(
        type,
        (event) => event.pointerType === 'mouse' && this.#followFlags(event),
        true,
      );
    }
  }

  watch(window: HostWindow): Stop[] {
    const { host } = this.#scene;
    return [
      ...listenOutside<KeyboardEvent>(host, window, ['keydown'], (event) =>
        this.#onKeyDown(event, false),
      ),
      ...listenOutside<KeyboardEvent>(host, window, ['keyup'], (event) => this.#onKeyUp(event)),
    ];
  }

  releaseAll(): void {
    this.#keys.releaseAllOf(this);
  }

  #onKeyDown(event: KeyboardEvent, isInside: boolean): void {
    if (isInside && event === this.#takenOutside) return;
    // Autofill sends key events without a code.
    const name = spellOut(event.code ?? '');
    this.#followFlags(event);
    if (event.isComposing || this.#isShortcut(event) || !this.#mayTake(name, event, isInside))
      return;
    const modifier = MODIFIERS.find(([start]) => name.startsWith(start))?.[0];
    if (modifier && event.key && event.key.toLowerCase() !== modifier) this.#remapped.add(name);
    if (!this.#keys.down(name, this, { isOld: event.repeat })) return;
    event.preventDefault();
    if (!isInside) this.#takenOutside = event;
  }

  #onKeyUp(event: KeyboardEvent): void {
    this.#followFlags(event);
    // macOS sends no keyup for keys that are let go while Meta is held.
    if (event.key === 'Meta') this.releaseAll();
    else this.#keys.up(spellOut(event.code ?? ''), this);
  }

  #mayTake(name: string, event: KeyboardEvent, isInside: boolean): boolean {
    const { host } = this.#scene;
    if (originOf(event) === host) return true;
    // Seen from the window, a closed shadow tree hides which of its controls a key is for.
    const origin = (!isInside && event.isTrusted && focusedAround(host)) || originOf(event);
    if (isUsedBy(origin, name)) return false;
    if (isInside && this.#keys.pauses(name)) return true;
    return this.isPageWide && !this.#scene.isAsleep() && !isFormControl(origin);
  }

  /** Some releases are never sent, such as that of the first of two Shifts on Windows. */
  #followFlags(event: KeyboardEvent | PointerEvent): void {
    if (!event.isTrusted) return;
    for (const [modifier, flag] of MODIFIERS) {
      if (event[flag]) continue;
      for (const name of [`${modifier}left`, `${modifier}right`]) {
        if (!this.#remapped.has(name)) this.#keys.up(name, this);
      }
    }
  }

  #isShortcut(event: KeyboardEvent): boolean {
    return MODIFIERS.some(
      ([modifier, flag]) => modifier !== 'shift' && event[flag] && !this.#keys.hasAny(modifier),
    );
  }
}
