import { executeServerCommand, sendMouse } from '@web/test-runner-commands';

const { userAgent } = navigator;
export const isChromium = userAgent.includes('Chrome/');
export const isFirefox = userAgent.includes('Firefox/');
export const isWebKit = !isChromium && !isFirefox;

/** `it`, but skipped outside Chromium because the other drivers lack `ability`. */
export function itInChromium(ability, title, test) {
  if (isChromium) it(title, test);
  else it.skip(`${title} (only Chromium's driver can ${ability})`, test);
}

export function devtools(method, params) {
  return executeServerCommand('devtools', { method, params });
}

export function hideTabFor(milliseconds) {
  return executeServerCommand('hide-tab', { milliseconds });
}

/** Firefox's driver knows the space bar only by its character. */
export const SPACE = isFirefox ? ' ' : 'Space';

/** A place in the window, `x` and `y` CSS pixels into an element's rectangle. */
export function placeIn(element, x, y) {
  const { left, top } = element.getBoundingClientRect();
  return [Math.round(left + x), Math.round(top + y)];
}

export function middleOf(element) {
  const { width, height } = element.getBoundingClientRect();
  return placeIn(element, width / 2, height / 2);
}

export function clickAt(position) {
  return sendMouse({ type: 'click', position });
}

/** Sends a touch event for fingers at `places`, in Chromium. A finger's id is its index. */
export function touch(type, places) {
  const touchPoints = places.flatMap((place, id) =>
    place ? [{ x: place[0], y: place[1], id }] : [],
  );
  return devtools('Input.dispatchTouchEvent', { type, touchPoints });
}
