import type { Point } from '../../../core/geometry.js';
import { Warnings } from '../../../core/warn.js';
import type { HostWindow, Stop } from '../../../element/page/listen.js';
import { ORIGIN } from '../../../run/input/input.js';
import type { Keys } from '../../../run/input/keys.js';
import { goesDown, isUp, MAIN } from './buttons.js';
import {
  aimedInOverlay,
  placeOf,
  watchScreenControls,
  type Device,
  type InputScene,
} from './device.js';
import type { Gamepads } from './gamepads.js';
import type { StickPair } from './pad-reading.js';

export const SCREEN_STICK = '[data-stick]';
/** In CSS pixels. */
const FULL_PUSH = 40;

/** A pointer that went down on a stick. */
interface Thumb {
  readonly element: HTMLElement;
  readonly side: keyof StickPair;
  readonly centre: Point;
  /** Where the scene's x and y point on the screen, each of length 1. */
  readonly axes: readonly [Point, Point];
  push: Point;
}

/** Makes sticks of the overlay's elements that have `data-stick`. */
export class ScreenSticks implements Device {
  readonly #scene: InputScene;
  readonly #keys: Keys;
  readonly #gamepads: Gamepads;
  readonly #thumbs = new Map<number, Thumb>();
  readonly #warnings = new Warnings();

  constructor(scene: InputScene, keys: Keys, gamepads: Gamepads) {
    this.#scene = scene;
    this.#keys = keys;
    this.#gamepads = gamepads;
  }

  watch(window: HostWindow): Stop[] {
    if (!this.#keys.hasPadForScene) this.releaseAll();
    return watchScreenControls(
      this.#scene,
      window,
      (event) => this.#onPointer(event),
      (event) =>
        this.#keys.hasPadForScene && aimedInOverlay(this.#scene, event, SCREEN_STICK) !== null,
    );
  }

  releaseAll(): void {
    for (const id of this.#thumbs.keys()) this.#lift(id);
  }

  #onPointer(event: PointerEvent): void {
    const id = event.pointerId;
    const element = goesDown(event, MAIN) ? aimedInOverlay(this.#scene, event, SCREEN_STICK) : null;
    if (element || isUp(event, MAIN)) this.#lift(id);
    const side = element && this.#sideOf(element);
    // A second finger on the same stick would fight the first.
    if (side && ![...this.#thumbs.values()].some((thumb) => thumb.element === element)) {
      const centre = placeOf(event);
      this.#thumbs.set(id, { element, side, centre, axes: this.#axesAt(centre), push: ORIGIN });
    }
    const thumb = this.#thumbs.get(id);
    if (!thumb) return;
    const along = (axis: Point): number =>
      axis.x * (event.clientX - thumb.centre.x) + axis.y * (event.clientY - thumb.centre.y);
    const [x, y] = [along(thumb.axes[0]), along(thumb.axes[1])];
    const full = Math.max(FULL_PUSH, Math.hypot(x, y));
    thumb.push = { x: x / full, y: y / full };
    thumb.element.style.setProperty('--stick-x', `${thumb.push.x}`);
    thumb.element.style.setProperty('--stick-y', `${thumb.push.y}`);
    this.#tell();
  }

  /** A transform turns or flips a push, but a thumb has as far to go at any scale. */
  #axesAt({ x, y }: Point): Thumb['axes'] {
    const centre = this.#scene.toScene({ x, y });
    const right = this.#scene.toScene({ x: x + FULL_PUSH, y });
    const below = this.#scene.toScene({ x, y: y + FULL_PUSH });
    const axisOf = (name: keyof Point): Point => {
      const [across, down] = [right[name] - centre[name], below[name] - centre[name]];
      const length = Math.hypot(across, down);
      // Without a layout, as in jsdom, there is nothing to measure.
      return length > 0 ? { x: across / length, y: down / length } : { ...ORIGIN, [name]: 1 };
    };
    return [axisOf('x'), axisOf('y')];
  }

  #lift(id: number): void {
    const thumb = this.#thumbs.get(id);
    if (!thumb) return;
    this.#thumbs.delete(id);
    for (const property of ['--stick-x', '--stick-y']) thumb.element.style.removeProperty(property);
    this.#tell();
  }

  #tell(): void {
    const sticks = { leftStick: ORIGIN, rightStick: ORIGIN };
    for (const { side, push } of this.#thumbs.values()) sticks[side] = push;
    this.#gamepads.setScreenSticks(sticks);
  }

  #sideOf(element: Element): keyof StickPair | null {
    const written = element.getAttribute('data-stick') ?? '';
    const side = written.trim().toLowerCase();
    const isSide = side === 'left' || side === 'right';
    if (isSide && this.#keys.hasPadForScene) return `${side}Stick`;
    const problem = isSide
      ? "data-stick does nothing, as no pad's name, such as PadLeft, is listed in keys or actions."
      : `data-stick="${written}" is not valid. Expected left or right. It does nothing.`;
    this.#warnings.once(problem);
    return null;
  }
}
