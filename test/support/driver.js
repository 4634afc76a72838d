import { oneEvent } from '@open-wc/testing';
import { executeServerCommand, sendMouse } from '@web/test-runner-commands';

const { userAgent } = navigator;
export const engine =
  ['Chrome', 'Firefox'].find((name) => userAgent.includes(`${name}/`)) ?? 'WebKit';

/** `it`, but skipped in the engines whose drivers lack `ability`. */
function itExceptIn(...engines) {
  return (ability, title, test) => {
    if (engines.includes(engine)) it.skip(`${title} (the driver cannot ${ability})`, test);
    else it(title, test);
  };
}

export const itInChromium = itExceptIn('Firefox', 'WebKit');
export const itOutsideWebKit = itExceptIn('WebKit');

export function devtools(method, params) {
  return executeServerCommand('devtools', { method, params });
}

async function tabComesBack() {
  do {
    await oneEvent(document, 'visibilitychange');
  } while (document.hidden);
}

/** Resolves once the page has been told that it is back, which the driver does not wait for. */
export async function hideTabFor(milliseconds) {
  await Promise.all([executeServerCommand('hide-tab', { milliseconds }), tabComesBack()]);
}

/** Firefox's driver knows the space bar only by its character. */
export const SPACE = engine === 'Firefox' ? ' ' : 'Space';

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

/** Puts a finger down, and returns what moves and lifts it. */
export async function putFinger(place) {
  const finger = await executeServerCommand('put-finger', { place });
  return {
    move: (to) => executeServerCommand('move-finger', { finger, place: to }),
    lift: () => executeServerCommand('lift-finger', { finger }),
  };
}

export async function tapAt(place) {
  await (await putFinger(place)).lift();
}

/** Draws a finger from a place, by an offset, in steps that are small enough to scroll. */
export async function swipe([x, y], [across, down]) {
  const finger = await putFinger([x, y]);
  for (let step = 1; step <= 10; step += 1) {
    await finger.move([x + (across * step) / 10, y + (down * step) / 10]);
  }
  await finger.lift();
}
