import type { Director } from '../../../element/director.js';
import { listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import { Watch } from '../../../element/page/watch.js';
import { CodeDevice } from '../../../run/input/code-device.js';
import { Keys } from '../../../run/input/keys.js';
import { afterDispatch, originOf, type Device, type InputScene } from './device.js';
import { Gamepads } from './gamepads.js';
import { Keyboard } from './keyboard.js';
import { GAME_MENU, Menu } from './menu.js';
import { Mouse } from './mouse.js';
import { NextKey } from './next-key.js';
import { Pointers } from './pointers.js';
import { ScreenKeys } from './screen-keys.js';
import { SCREEN_STICK, ScreenSticks } from './screen-sticks.js';

/** Sets the devices up by the attributes, and has them let go whenever a release could be lost. */
export class Devices {
  readonly code: CodeDevice;
  readonly nextKey: NextKey;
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
    const menu = new Menu(scene);
    this.#keys = new Keys({ ...scene, worksMenu: (name) => menu.isWorkedBy(name) });
    this.nextKey = new NextKey(element, this.#keys, () => this.synced());
    this.#keyboard = new Keyboard(scene, this.#keys, this.nextKey, menu);
    this.#pointers = new Pointers(scene);
    this.#gamepads = new Gamepads(
      scene,
      this.#keys,
      this.nextKey,
      (name, place) =>
        this.nextKey.takesButton(name, place) ||
        (!this.#keys.pausesOnPad(name, place) && menu.takesButton(name)),
    );
    this.code = new CodeDevice(this.#keys, scene, this.#pointers);
    this.#all = [
      this.#keyboard,
      this.#pointers,
      new Mouse(scene, this.#keys),
      new ScreenKeys(scene, this.#keys),
      new ScreenSticks(scene, this.#keys, this.#gamepads),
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

  readAttributes(): void {
    const { keys, pauseKeys, keysFrom, pointer } = this.#director.element;
    this.#keys.list({ keys, pauseKeys, actions: this.#director.element.actions });
    this.#keyboard.isPageWide = keysFrom === 'page';
    this.#pointers.enabled = pointer;
    this.#watch.restart();
  }

  synced(): void {
    const director = this.#director;
    const isSeen =
      !director.isHeld('asleep') && director.element.ownerDocument.visibilityState !== 'hidden';
    this.#padWatch.enabled = isSeen && (this.#keys.hasAny('pad') || this.nextKey.isWaiting);
  }

  /** For when the element or its player goes. The pads come back with the next `synced()`. */
  forgetAll(): void {
    this.#releaseAll();
    this.code.release();
    this.#pointers.endHover();
    this.#padWatch.enabled = false;
  }

  #releaseAll(): void {
    for (const device of this.#all) device.releaseAll();
  }

  #watchAll(window: HostWindow): Stop[] {
    const { element } = this.#director;
    if (!element.pointer && this.#keys.isEmpty && !hasScreenControls(this.#director)) return [];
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
    return [
      ...this.#gamepads.watch(window),
      this.#director.onBeforeFrame(() => this.#gamepads.poll()),
    ];
  }

  #onBlur(): void {
    // Without its tabindex, it has been blurred by a morphing library, and gets focus back at once.
    const isMorphed = !this.#director.element.hasAttribute('tabindex') && this.#keys.hasAny('');
    if (isMorphed || this.#keyboard.isPageWide) return;
    this.#keyboard.releaseAll();
    this.#pointers.releaseAll();
  }
}

/** These count without any key: a menu works by itself, and a stick must say why it does not. */
export function hasScreenControls({ element }: Director): boolean {
  return (
    element.firstElementChild !== null &&
    element.querySelector(`${GAME_MENU}, ${SCREEN_STICK}`) !== null
  );
}

/** Where touch may scroll, keeps for the scene each touch whose `pointerdown` was prevented. */
function keepPreventedTouches(host: HTMLElement): Stop[] {
  let press: Event | null = null;
  // Only `touchstart` can stop scrolling, and it comes after `pointerdown`.
  const onTouchStart = (event: TouchEvent): void => {
    if (event.cancelable && press?.defaultPrevented) event.preventDefault();
    press = null;
  };
  const onPointerDown = (event: PointerEvent): void => {
    if (event.pointerType !== 'mouse') press = event;
  };
  return [
    listen(host, 'pointerdown', onPointerDown, { capture: true }),
    listen(host, 'touchstart', onTouchStart, { capture: true, passive: false }),
  ];
}
