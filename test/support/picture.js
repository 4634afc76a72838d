import { expect, oneEvent } from '@open-wc/testing';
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

/** Not an `ImageBitmap`: in WebKitGTK all are blank once one has outlived its worker, in any test. */
export async function imageOf(blob) {
  const image = Object.assign(new Image(), { src: URL.createObjectURL(await blob) });
  await oneEvent(image, 'load');
  URL.revokeObjectURL(image.src);
  return image;
}

/** For each row of a blob or a canvas, the places of its painted pixels. */
export async function marksIn(picture) {
  const source = await picture;
  const image = source.localName === 'canvas' ? source : await imageOf(source);
  const ctx = new OffscreenCanvas(image.width, image.height).getContext('2d');
  ctx.drawImage(image, 0, 0);
  const { data, width, height } = ctx.getImageData(0, 0, image.width, image.height);
  const places = Array.from({ length: width }, (_, x) => x);
  return Array.from({ length: height }, (_, y) =>
    places.filter((x) => data[4 * (y * width + x) + 3] > 127),
  );
}
