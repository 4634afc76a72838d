import type { Point } from '../core/geometry.js';
import { listen, type HostWindow, type Stop } from '../dom/watch.js';
import type { InputSignal } from '../player/input/input.js';

/** What the devices need of the element. */
export interface InputScene {
  readonly host: HTMLElement;
  /** Holds the overlay's children. */
  readonly overlay: HTMLSlotElement;
  isRunning(): boolean;
  isAsleep(): boolean;
  /** Whether an event is aimed at the picture or its bars, not at the overlay or the controls. */
  isAimedAtPicture(event: Event): boolean;
  /** Whether the picture itself is the topmost thing at a place in the window. */
  isOverPicture(inWindow: Point): boolean;
  toScene(inWindow: Point): Point;
  feed(signal: InputSignal): void;
  togglePause(): void;
}

export interface Device {
  /** Begins to follow what happens outside the host. It is called again when the attributes change. */
  watch(window: HostWindow): Stop[];
  /** Lets go of all that it holds. */
  releaseAll(): void;
}

export function originOf(event: Event): EventTarget | undefined {
  return event.composedPath()[0];
}

export function placeOf({ clientX, clientY }: MouseEvent): Point {
  return { x: clientX, y: clientY };
}

/** Hears the events of a window that do not pass through the host, which has its own listeners. */
export function listenOutside<Fired extends Event>(
  host: HTMLElement,
  window: HostWindow,
  types: readonly string[],
  listener: (event: Fired) => void,
): Stop[] {
  const filtered = (event: Fired): void => {
    if (!event.composedPath().includes(host)) listener(event);
  };
  return types.map((type) => listen(window, type, filtered, { capture: true }));
}
