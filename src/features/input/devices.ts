import { afterDispatch } from '../../dom/after-dispatch.js';
import { listen, Watch, type HostWindow, type Stop } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import { originOf, type Device, type InputScene } from '../../input/device.js';
import { Gamepads } from '../../input/gamepads.js';
import { keepPreventedTouches } from '../../input/kept-touches.js';
import { Keyboard } from '../../input/keyboard.js';
import { Keys } from '../../input/keys.js';
import { Mouse } from '../../input/mouse.js';
import { Pointers } from '../../input/pointers.js';
import { ScreenKeys } from '../../input/screen-keys.js';

/** Sets the devices up by the attributes, and has them let go whenever a release could be lost. */
export class Devices {
  readonly #director: Director;
  readonly #keys: Keys;
  readonly #keyboard: Keyboard;
  readonly #pointers: Pointers;
  readonly #gamepads: Gamepads;
  readonly #all: readonly Device[];
  readonly #watch: Watch;
  readonly #padWatch: Watch;

  constructor(director: Director, scene: InputScene) {
    const { element, tree } = director;
    this.#director = director;
    this.#keys = new Keys(scene);
    this.#keyboard = new Keyboard(scene, this.#keys);
    this.#pointers = new Pointers(scene);
    this.#gamepads = new Gamepads(scene, this.#keys);
    this.#all = [
      this.#keyboard,
      this.#pointers,
      new Mouse(scene, this.#keys),
      new ScreenKeys(scene, this.#keys),
    ];
    this.#watch = new Watch(element, (window) => this.#watchAll(window));
    this.#padWatch = new Watch(element, (window) => this.#watchPads(window), { enabled: false });
    element.addEventListener('blur', (event) => originOf(event) === element && this.#onBlur());
    // The element hears no blur when focus moves to its own controls.
    tree.box.addEventListener(
      'focusin',
      () => this.#keyboard.isPageWide || this.#keyboard.releaseAll(),
    );
  }

  applyAttributes(): void {
    const { keys, pauseKeys, keysFrom, pointer } = this.#director.element;
    this.#keys.list(keys, pauseKeys);
    this.#keyboard.isPageWide = keysFrom === 'page';
    this.#pointers.enabled = pointer;
    this.#watch.restart();
  }

  synced(): void {
    const director = this.#director;
    const isSeen =
      !director.isHeld('asleep') && director.element.ownerDocument.visibilityState !== 'hidden';
    this.#padWatch.enabled = isSeen && this.#keys.hasAny('pad');
  }

  /** For when the element or its player goes. The pads come back with the next `synced()`. */
  forgetAll(): void {
    this.#releaseAll();
    this.#pointers.endHover();
    this.#padWatch.enabled = false;
  }

  #releaseAll(): void {
    for (const device of this.#all) device.releaseAll();
  }

  #watchAll(window: HostWindow): Stop[] {
    const { element } = this.#director;
    if (!element.pointer && !this.#keys.hasAny('')) return [];
    const releaseAll = (): void => this.#releaseAll();
    // A browser's menu swallows releases, and takes no focus.
    const onMenu = (event: Event): void =>
      afterDispatch(event, window, () => event.defaultPrevented || releaseAll());
    return [
      ...this.#all.flatMap((device) => device.watch(window)),
      ...(element.pointer && element.touchScroll ? keepPreventedTouches(element) : []),
      listen(window, 'blur', releaseAll),
      listen(window, 'contextmenu', onMenu, { capture: true }),
      listen(window.document, 'visibilitychange', releaseAll),
    ];
  }

  #watchPads(window: HostWindow): Stop[] {
    // Once more just before an update, so that a press is not a frame late.
    return [...this.#gamepads.watch(window), this.#director.onUpdate(() => this.#gamepads.poll())];
  }

  #onBlur(): void {
    // Without its tabindex, it has been blurred by a morphing library, and gets focus back at once.
    const isMorphed = !this.#director.element.hasAttribute('tabindex') && this.#keys.hasAny('');
    if (isMorphed || this.#keyboard.isPageWide) return;
    this.#keyboard.releaseAll();
    this.#pointers.releaseAll();
  }
}
