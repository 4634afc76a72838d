import { Warnings } from '../../../core/warn.js';
import { listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import { holds } from '../../../element/page/shadow-trees.js';
import type { Keys } from '../../../run/input/keys.js';
import { goesDown, isUp, MAIN } from './buttons.js';
import { aimedInOverlay, watchScreenControls, type Device, type InputScene } from './device.js';

export const SCREEN_KEY = '[data-press]';

/** A pointer that went down on an on-screen key, and may slide to the others. */
interface Finger {
  /** The tree of that key, which may itself be replaced meanwhile. */
  readonly root: Partial<DocumentOrShadowRoot>;
  readonly stops: readonly Stop[];
  names: readonly string[];
}

/** Makes keys of the overlay's elements that have `data-press`. */
export class ScreenKeys implements Device {
  readonly #scene: InputScene;
  readonly #keys: Keys;
  readonly #fingers = new Map<number, Finger>();
  readonly #warnings = new Warnings();
  /** Whether the next click ends a press that has been counted already. */
  #expectsClick = false;

  constructor(scene: InputScene, keys: Keys) {
    this.#scene = scene;
    this.#keys = keys;
  }

  watch(window: HostWindow): Stop[] {
    if (this.#keys.isEmpty) return [];
    const { overlay } = this.#scene;
    return [
      ...watchScreenControls(
        this.#scene,
        window,
        (event) => this.#onPointer(event),
        (event) => this.#keyAimedAt(event) !== null,
      ),
      listen<MouseEvent>(overlay, 'click', (event) => this.#onClick(event), { capture: true }),
    ];
  }

  releaseAll(): void {
    for (const id of this.#fingers.keys()) this.#lift(id);
  }

  #onPointer(event: PointerEvent): void {
    const id = event.pointerId;
    const key = goesDown(event, MAIN) && this.#keyAimedAt(event);
    if (key || isUp(event, MAIN)) this.#lift(id);
    const finger = this.#fingers.get(id);
    if (finger) this.#moveTo(finger, this.#keyUnder(event, finger));
    if (!key) return;
    const newFinger = {
      root: key.getRootNode() as Finger['root'],
      stops: this.#guardRemoval(key, event),
      names: [],
    };
    this.#fingers.set(id, newFinger);
    this.#expectsClick = event.pointerType !== 'touch';
    this.#moveTo(newFinger, key);
  }

  /**
   * A press may remove its key, as when pausing shows a menu. The rest of that press then misses the
   * overlay's listeners, and would click what has taken the key's place.
   */
  #guardRemoval(key: Element, press: PointerEvent): Stop[] {
    const type = press.pointerType === 'touch' ? 'touchstart' : 'mousedown';
    const prevent = (event: Event): void => {
      if (event.cancelable && !key.isConnected) event.preventDefault();
    };
    // Browsers send it either to the key or to what is left in the page.
    return [key, this.#scene.host].map((target) =>
      listen(target, type, prevent, { capture: true, passive: false, once: true }),
    );
  }

  #onClick(event: MouseEvent | PointerEvent): void {
    const isCounted =
      event.detail > 0 && (this.#expectsClick || Reflect.get(event, 'pointerType') === 'touch');
    this.#expectsClick = false;
    if (isCounted) return;
    for (const name of this.#namesPressedBy(this.#keyAimedAt(event)))
      this.#keys.tap(name, { isNamed: true });
  }

  #moveTo(finger: Finger, key: Element | null): void {
    const before = finger.names;
    finger.names = this.#namesPressedBy(key);
    for (const name of before) if (!finger.names.includes(name)) this.#keys.up(name, finger);
    for (const name of finger.names)
      if (!before.includes(name)) this.#keys.down(name, finger, { isNamed: true });
  }

  #lift(id: number): void {
    const finger = this.#fingers.get(id);
    if (!finger) return;
    for (const stop of finger.stops) stop();
    this.#keys.releaseAllOf(finger);
    this.#fingers.delete(id);
  }

  #keyAimedAt(event: Event): Element | null {
    const key = aimedInOverlay(this.#scene, event, SCREEN_KEY);
    return this.#namesOf(key).length > 0 ? key : null;
  }

  /** By place, because a finger's events all go to the element that it first touched. */
  #keyUnder({ clientX, clientY }: PointerEvent, { root }: Finger): Element | null {
    const key = root.elementFromPoint?.(clientX, clientY)?.closest(SCREEN_KEY) ?? null;
    const children = this.#scene.overlay.assignedElements({ flatten: true });
    return key && children.some((child) => holds(child, key)) ? key : null;
  }

  /** A disabled key presses nothing, but still keeps a thumb from scrolling the page. */
  #namesPressedBy(key: Element | null): string[] {
    return key?.matches(':disabled') ? [] : this.#namesOf(key);
  }

  #namesOf(key: Element | null): string[] {
    const text = key?.getAttribute('data-press') ?? '';
    return this.#keys.listedIn(text, this.#warnings, (name) => `data-press="${name}"`);
  }
}
