import type { Point, Size } from '../../core/geometry.js';
import type { Corners } from '../../core/to-scene.js';
import { delay, listen, sharedSignal, type HostWindow, type Stop } from '../page/listen.js';

/** No event tells that a pinch has ended, so this long without a change stands for it. */
const PINCH_END_MS = 200;
/** Less than this is rounding in the corners' places. */
const LEAST_ENLARGEMENT = 1.01;

/** Calls back when the window's size, its pixel ratio or its pinch zoom has changed. */
export const onZoom = sharedSignal((window, notify) => [
  listen(window, 'resize', notify),
  ...watchPixelRatio(window, notify),
  ...watchPinch(window, notify),
]);

/** The zoom at which the latest pinch ended. */
const pinches = new WeakMap<Window, number>();

/** How much a CSS transform enlarges a box. */
export function transformScale(
  host: Element,
  { topLeft, topRight, bottomLeft }: Corners,
  { width, height }: Size,
): number {
  const across = distance(topLeft, topRight) / width;
  const down = distance(topLeft, bottomLeft) / height;
  // CSS zoom shows in the corners too, but is part of the pixel ratio already.
  return Math.max(across, down) / (host.currentCSSZoom ?? 1);
}

/** How much a box is enlarged after layout, by its transform and by pinch zoom. */
export function magnificationOf(transform: number, window: Window): number {
  const factor = transform * (pinches.get(window) ?? 1);
  return factor < LEAST_ENLARGEMENT ? 1 : factor;
}

function watchPixelRatio(window: HostWindow, notify: () => void): Stop[] {
  if (!window.matchMedia) return [];
  // A query can only tell that the ratio has left one value, so each change needs a new one.
  const watch = (): Stop =>
    listen(window.matchMedia(`(resolution: ${window.devicePixelRatio}dppx)`), 'change', () => {
      stop();
      stop = watch();
      notify();
    });
  let stop = watch();
  return [() => stop()];
}

function watchPinch(window: HostWindow, notify: () => void): Stop[] {
  const viewport = window.visualViewport;
  if (!viewport) return [];
  let cancel: Stop | undefined;
  const onEnd = (): void => {
    pinches.set(window, viewport.scale);
    notify();
  };
  const onResize = (): void => {
    cancel?.();
    if (viewport.scale !== pinches.get(window)) cancel = delay(window, PINCH_END_MS, onEnd);
  };
  pinches.set(window, viewport.scale);
  return [listen(viewport, 'resize', onResize), () => cancel?.()];
}

function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
