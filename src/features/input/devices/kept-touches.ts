import { listen, type Stop } from '../../../dom/listen.js';

/** Where touch may scroll, keeps for the scene each touch whose `pointerdown` was prevented. */
export function keepPreventedTouches(host: HTMLElement): Stop[] {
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
