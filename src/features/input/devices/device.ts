import type { Point } from '../../../core/geometry.js';
import { listen, type HostWindow, type Stop } from '../../../element/page/listen.js';
import type { KeysHost } from '../../../run/input/keys.js';
import { POINTER_EVENTS } from './buttons.js';
import { matches } from './focusable.js';

/** What the devices need of the element. */
export interface InputScene extends KeysHost {
  readonly host: HTMLElement;
  /** Holds the overlay's children. */
  readonly overlay: HTMLSlotElement;
  isPaused(): boolean;
  isAsleep(): boolean;
  /** Whether an event is aimed at the picture or its bars, not at the overlay or the controls. */
  isAimedAtPicture(event: Event): boolean;
  /** Whether it is aimed at a slider of the element's own, which the scene knows nothing of. */
  isAimedAtOwnSlider(event: Event): boolean;
  /** Whether the picture itself is the topmost thing at a place in the window. */
  isOverPicture(inWindow: Point): boolean;
  toScene(inWindow: Point): Point;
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

/** Calls back once the page's listeners up to `last` have had an event, or one has stopped it. */
export function afterDispatch(
  event: Event,
  window: HostWindow,
  callback: () => void,
  last: EventTarget = window,
): void {
  const finish = (): void => {
    for (const stop of stops) stop();
    window.clearTimeout(timer);
    callback();
  };
  const endsAt = (node: EventTarget): boolean => node === last || event.cancelBubble;
  // Added last, so that they are called last.
  const stops = event
    .composedPath()
    .map((node) =>
      listen(node, event.type, (heard) => heard === event && endsAt(node) && finish()),
    );
  const timer = window.setTimeout(finish);
}

/** The innermost element of the overlay that an event is aimed at, and that matches. */
export function aimedInOverlay(
  { overlay }: InputScene,
  event: Event,
  selector: string,
): HTMLElement | null {
  const path = event.composedPath();
  return (
    path.slice(0, Math.max(0, path.indexOf(overlay))).find((node) => matches(node, selector)) ??
    null
  );
}

/** Follows every pointer for on-screen controls, which take no focus, scroll nothing, open no menu and select no text. */
export function watchScreenControls(
  { host, overlay }: InputScene,
  window: HostWindow,
  onPointer: (event: PointerEvent) => void,
  isAimedAtControl: (event: Event) => boolean,
): Stop[] {
  const prevent = (event: Event): void => {
    if (event.cancelable && isAimedAtControl(event)) event.preventDefault();
  };
  return [
    ...POINTER_EVENTS.map((type) => listen(host, type, onPointer, { capture: true })),
    ...listenOutside(host, window, POINTER_EVENTS, onPointer),
    ...['mousedown', 'touchstart', 'contextmenu', 'selectstart', 'dragstart'].map((type) =>
      listen(overlay, type, prevent, { capture: true, passive: false }),
    ),
  ];
}
