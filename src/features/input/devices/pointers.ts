import type { Point } from '../../../core/geometry.js';
import { listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import { ShadowListener } from '../../../element/page/shadow-trees.js';
import { ERASER, goesDown, isUp, MAIN, POINTER_EVENTS } from './buttons.js';
import { listenOutside, originOf, placeOf, type Device, type InputScene } from './device.js';

/** Follows mouse, pen and touch in scene units. */
export class Pointers implements Device {
  readonly #scene: InputScene;
  /** The latest event of each pointer that is down. */
  readonly #contacts = new Map<number, PointerEvent>();
  /** The one among them that `input.pointer` follows. */
  primaryId: number | null = null;
  /** Where the mouse or a pen is in the window, while it is over the host. */
  #hover: Point | null = null;
  #enabled = false;
  readonly #shadowScrolls = new ShadowListener('scroll', () => this.#followScroll());

  constructor(scene: InputScene) {
    this.#scene = scene;
    const { host } = scene;
    for (const type of [...POINTER_EVENTS, 'pointerover'] as const) {
      host.addEventListener(type, (event) => this.#onEvent(event, true), true);
    }
    host.addEventListener(
      'pointerleave',
      (event) => event.pointerType !== 'touch' && this.endHover(),
    );
    host.addEventListener('contextmenu', (event) => this.#onMenu(event), true);
  }

  set enabled(enabled: boolean) {
    this.#enabled = enabled;
    if (enabled) return;
    this.releaseAll();
    this.endHover();
  }

  watch(window: HostWindow): Stop[] {
    if (!this.#enabled) return [];
    const { host } = this.#scene;
    return [
      ...listenOutside<PointerEvent>(host, window, POINTER_EVENTS, (event) =>
        this.#onEvent(event, false),
      ),
      listen(window.document, 'scroll', () => this.#followScroll(), { capture: true }),
      () => this.#shadowScrolls.stop(),
    ];
  }

  releaseAll(): void {
    for (const id of this.#contacts.keys()) this.#release(id);
  }

  endHover(): void {
    if (!this.#hover) return;
    this.#hover = null;
    this.#moveHover();
  }

  #onEvent(event: PointerEvent, isInside: boolean): void {
    if (!this.#enabled) return;
    if (isInside) this.#shadowScrolls.listenAlong(event.composedPath());
    const id = event.pointerId;
    const isPress = isInside && (goesDown(event, MAIN) || goesDown(event, ERASER));
    // A second press of a pointer that is down shows that its release was lost.
    if (event.type === 'pointerdown') this.#release(id);
    if (isPress && !this.#contacts.has(id) && this.#scene.isAimedAtPicture(event))
      return this.#press(event);
    // A cancelled pointer has no place.
    if (event.type !== 'pointercancel') this.#follow(event, isInside);
    if (event.type !== 'pointerover' && isUp(event, MAIN) && isUp(event, ERASER)) this.#release(id);
  }

  #press(event: PointerEvent): void {
    const id = event.pointerId;
    const change = this.#scene.isRunning() ? 'press' : 'pressAtRest';
    // Each kind of pointer has its own primary, and the browser's first finger may be on the overlay.
    const isFirst = this.primaryId === null && (event.isPrimary || this.#contacts.size === 0);
    if (isFirst || this.#outranksPrimary(event)) {
      this.primaryId = id;
      this.#scene.feed({ type: 'contact', id: 'primary', change });
    }
    this.#contacts.set(id, event);
    this.#scene.feed({ type: 'contact', id, change });
    this.#follow(event, true);
    try {
      // Not by the host, which would keep `pointerup` and `click` from the canvas.
      (originOf(event) as Element).setPointerCapture(id);
    } catch {
      // An event made by a script has no real pointer to capture.
    }
  }

  /** The palm of the hand that holds a pen often lands first. */
  #outranksPrimary({ pointerType }: PointerEvent): boolean {
    if (pointerType !== 'pen' || this.primaryId === null) return false;
    return this.#contacts.get(this.primaryId)?.pointerType === 'touch';
  }

  #follow(event: PointerEvent, isInside: boolean): void {
    const hovers = isInside && event.pointerType !== 'touch' && event.isPrimary;
    if (hovers) this.#hover = this.#scene.isAimedAtOwnSlider(event) ? null : placeOf(event);
    if (this.#contacts.has(event.pointerId)) {
      this.#contacts.set(event.pointerId, event);
      this.#moveContact(event);
    } else if (hovers) {
      this.#moveHover();
    }
  }

  #followScroll(): void {
    for (const event of this.#contacts.values()) this.#moveContact(event);
    if (this.#hover) this.#moveHover();
  }

  #moveContact(event: PointerEvent): void {
    const id = event.pointerId;
    const place = this.#scene.toScene(placeOf(event));
    this.#scene.feed({ type: 'move', id, place });
    if (id === this.primaryId) this.#movePrimary(placeOf(event), place);
  }

  #moveHover(): void {
    // The pointer that is down keeps the role.
    if (this.primaryId !== null) return;
    if (this.#hover) this.#movePrimary(this.#hover, this.#scene.toScene(this.#hover));
    else this.#scene.feed({ type: 'over', over: false });
  }

  #movePrimary(inWindow: Point, place: Point): void {
    this.#scene.feed({ type: 'move', id: 'primary', place });
    this.#scene.feed({ type: 'over', over: this.#scene.isOverPicture(inWindow) });
  }

  #release(id: number): void {
    const latest = this.#contacts.get(id);
    if (!latest) return;
    this.#contacts.delete(id);
    this.#scene.feed({ type: 'contact', id, change: 'release' });
    if (id !== this.primaryId) return;
    this.primaryId = null;
    this.#scene.feed({ type: 'contact', id: 'primary', change: 'release' });
    if (latest.pointerType === 'touch') this.#scene.feed({ type: 'over', over: false });
  }

  /** A finger or a pen that is held still would open a menu, and be cancelled. */
  #onMenu(event: MouseEvent): void {
    const isLongPress = [...this.#contacts.values()].some(({ pointerType }) =>
      ['touch', 'pen'].includes(pointerType),
    );
    if (isLongPress && this.#scene.isAimedAtPicture(event)) event.preventDefault();
  }
}
