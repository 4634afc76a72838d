import type { HostWindow, Stop } from '../../../element/page/listen.js';
import { focusedAround } from '../../../element/page/shadow-trees.js';
import { spellOut } from '../../../run/input/key-names.js';
import type { Keys } from '../../../run/input/keys.js';
import { listenOutside, originOf, type Device, type InputScene } from './device.js';
import { isFormControl, isUsedBy, takesTyping } from './focusable.js';
import type { Menu } from './menu.js';
import type { NextKey } from './next-key.js';
import { PageLayers } from './page-layers.js';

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
  readonly #nextKey: NextKey;
  readonly #menu: Menu;
  readonly #layers: PageLayers;
  /** Keys in a modifier's place that are something else, such as AltGr, and set no flag. */
  readonly #remapped = new Set<string>();
  /** A closed shadow tree hides the host from the window, so that one event is heard in both. */
  #takenOutside: Event | null = null;

  constructor(scene: InputScene, keys: Keys, nextKey: NextKey, menu: Menu) {
    this.#nextKey = nextKey;
    this.#menu = menu;
    this.#scene = scene;
    this.#keys = keys;
    this.#layers = new PageLayers(scene.host);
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
      ...(this.isPageWide ? this.#layers.watch(window) : []),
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
    if (this.#nextKey.takesKey(event) || (isInside && event === this.#takenOutside)) return;
    // Autofill sends key events without a code.
    const name = spellOut(event.code ?? '');
    this.#followFlags(event);
    if (event.isComposing || this.#isShortcut(event)) return;
    const isListed = this.#keys.isListed(name);
    if (!isListed && !name.startsWith('arrow')) return;
    // Seen from the window, a closed shadow tree hides which of its controls a key is for.
    const origin =
      (!isInside && event.isTrusted && focusedAround(this.#scene.host)) || originOf(event);
    if (this.isPageWide && this.#layers.keeps(name, origin, this.#scene.isPaused())) return;
    if (isInside || (this.#hearsPage && !isFormControl(origin)))
      this.#menu.offerKey(name, event, origin);
    if (!isListed || !this.#mayTake(name, origin, isInside)) return;
    // The seek bar plays and pauses with it.
    if (name === 'space' && this.#scene.isAimedAtOwnSlider(event)) return;
    const modifier = MODIFIERS.find(([start]) => name.startsWith(start))?.[0];
    if (modifier && event.key && event.key.toLowerCase() !== modifier) this.#remapped.add(name);
    const wasPaused = this.#scene.isPaused();
    if (!this.#keys.down(name, this, { isOld: event.repeat })) return;
    // A dialog that `play` has not closed would stay in front of the running game.
    const closesMenu =
      name === 'escape' && wasPaused && !event.repeat && this.#layers.isPauseMenuModal;
    if (!closesMenu) event.preventDefault();
    if (!isInside) this.#takenOutside = event;
  }

  #onKeyUp(event: KeyboardEvent): void {
    this.#followFlags(event);
    // macOS sends no keyup for keys that are let go while Meta is held.
    if (event.key === 'Meta') this.releaseAll();
    else this.#keys.up(spellOut(event.code ?? ''), this);
  }

  #mayTake(name: string, origin: EventTarget | undefined, isInside: boolean): boolean {
    if (isInside && origin === this.#scene.host) return true;
    if (isUsedBy(origin, name)) return false;
    if (isInside && this.#keys.pauses(name)) return true;
    // A click on one of its own sliders leaves focus there, and must not end the game's keys.
    return !takesTyping(origin) && (this.#hearsPage || (isInside && isFormControl(origin)));
  }

  get #hearsPage(): boolean {
    return this.isPageWide && !this.#scene.isAsleep();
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
