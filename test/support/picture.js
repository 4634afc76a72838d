import { expect } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { devtools } from './driver.js';
import { afterTest, pixelAt, rendered } from './page.js';

export const sizeOf = ({ width, height }) => [width, height];
export const boxOf = (element) => sizeOf(element.getBoundingClientRect());

export function expectClose(actual, expected, tolerance, message) {
  expect(actual, message).to.have.length(expected.length);
  expected.forEach((value, index) => {
    expect(actual[index], `${message ?? ''} [${actual}] against [${expected}]`).to.be.closeTo(
      value,
      tolerance,
    );
  });
}

/** Lets observers report, and then runs the refresh that answers them. */
export async function settle(clock) {
  await rendered();
  clock.refresh();
}

/** What is really on screen. Returns a function from a place in `element` to its colour. */
export async function screenshot(element) {
  await rendered();
  const image = new Image();
  image.src = `data:image/png;base64,${await executeServerCommand('screenshot')}`;
  await image.decode();
  const { left, top } = element.getBoundingClientRect();
  return (x, y) => pixelAt(image, Math.floor(left + x), Math.floor(top + y));
}

export async function emulateMedia(features) {
  afterTest(() => devtools('Emulation.setEmulatedMedia', { features: [] }));
  const list = Object.entries(features).map(([name, value]) => ({ name, value }));
  await devtools('Emulation.setEmulatedMedia', { features: list });
  await rendered();
}
