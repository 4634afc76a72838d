import { listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import type { Keys } from '../../../run/input/keys.js';
import { goesDown, isUp, MIDDLE, POINTER_EVENTS, RIGHT } from './buttons.js';
import { listenOutside, type Device, type InputScene } from './device.js';

const BUTTONS = [
  ['mouseright', RIGHT],
  ['mousemiddle', MIDDLE],
] as const;
const PIXELS_PER_LINE = 16;

/** Takes the mouse's right and middle buttons and its wheel, where they are listed. */
export class Mouse implements Device {
  readonly #scene: InputScene;
  readonly #keys: Keys;
  /** The buttons whose latest press was taken. Windows opens its menu only when one is let go. */
  readonly #taken = new Set<string>();

  constructor(scene: InputScene, keys: Keys) {
    this.#scene = scene;
    this.#keys = keys;
  }

  watch(window: HostWindow): Stop[] {
    const { host } = this.#scene;
    const stops: Stop[] = [];
    // A listener that may prevent it slows scrolling down, so there is none unless it is needed.
    if (this.#keys.isForScene('wheel')) {
      stops.push(
        listen<WheelEvent>(host, 'wheel', (event) => this.#onWheel(event), { passive: false }),
      );
    }
    if (!this.#keys.hasAny('mouse')) return stops;
    const onPointer = (event: PointerEvent): void => this.#onPointer(event);
    const onMiddle = (event: MouseEvent): void => {
      if (event.button === MIDDLE.number && this.#taken.has('mousemiddle')) event.preventDefault();
    };
    return [
      ...stops,
      ...POINTER_EVENTS.map((type) => listen(host, type, onPointer, { capture: true })),
      ...listenOutside(host, window, POINTER_EVENTS, onPointer),
      // The one starts scrolling, and the others may paste.
      ...['mousedown', 'mouseup', 'auxclick'].map((type) => listen(host, type, onMiddle)),
      listen<MouseEvent>(window, 'contextmenu', (event) => this.#onMenu(event), { capture: true }),
    ];
  }

  releaseAll(): void {
    this.#keys.releaseAllOf(this);
  }

  #onPointer(event: PointerEvent): void {
    if (event.pointerType === 'touch') return;
    for (const [name, button] of BUTTONS) {
      if (goesDown(event, button)) {
        const isTaken = this.#scene.isAimedAtPicture(event) && this.#keys.down(name, this);
        if (isTaken) this.#taken.add(name);
        else this.#taken.delete(name);
      } else if (isUp(event, button)) {
        this.#keys.up(name, this);
      }
    }
  }

  #onMenu(event: MouseEvent): void {
    const wasTaken = this.#taken.delete('mouseright');
    // The keyboard's way to the menu stays open.
    if (event.isTrusted && event.button !== RIGHT.number) return;
    const wouldBeTaken =
      this.#keys.isForScene('mouseright') &&
      this.#scene.isRunning() &&
      this.#scene.isAimedAtPicture(event);
    if (wasTaken || wouldBeTaken) event.preventDefault();
  }

  #onWheel(event: WheelEvent): void {
    if (event.ctrlKey || !this.#scene.isAimedAtPicture(event) || !this.#scene.isRunning()) return;
    event.preventDefault();
    // In this order, because Firefox counts in lines for those who ask for the mode first.
    const { deltaX, deltaY, deltaMode } = event;
    let pixels = deltaMode === event.DOM_DELTA_LINE ? PIXELS_PER_LINE : 1;
    if (deltaMode === event.DOM_DELTA_PAGE) pixels = this.#scene.host.clientHeight;
    // A turn is also a tap of its name.
    this.#keys.tap('wheel');
    this.#scene.feed({ type: 'wheel', delta: { x: deltaX * pixels, y: deltaY * pixels } });
  }
}
