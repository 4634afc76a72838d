import { expect } from '@open-wc/testing';
import { placeIn } from '../../support/driver.js';
import {
  afterTest,
  manualClock,
  openFrame,
  rendered,
  replaceProperty,
} from '../../support/page.js';
import { recipeCode } from '../../support/recipe-code.js';

const manual = await (await fetch('/docs/recipes.md')).text();

/**
 * Runs a recipe as it is written, in a page on a manual clock, up to its first refresh. The test
 * fails if the page throws, or if the element warns.
 * `edit` may change the page's text, to give a file an address or to put content round the recipe.
 */
export async function openRecipe(heading, { ratio = 1, size, edit = (page) => page } = {}) {
  const { markup, script } = recipeCode(manual, heading);
  const problems = [];
  let clock;
  replaceProperty(window, 'preparePage', (view) => {
    clock = manualClock(view);
    replaceProperty(view, 'devicePixelRatio', ratio);
    view.addEventListener('error', ({ message }) => problems.push(message));
    view.console.warn = (text) => String(text).includes('game-canvas') && problems.push(text);
  });
  const srcdoc = edit(`<script>parent.preparePage(window)</script>
    <script src="/dist/game-canvas.min.js"></script>${markup}<script>${script}</script>`);
  const frame = await openFrame({ srcdoc }, size);
  afterTest(() => expect(problems).to.deep.equal([]));
  const { contentWindow: view, contentDocument: page } = frame;
  const game = page.querySelector('game-canvas');
  await rendered();
  clock.refresh();
  const placeOf = (element, x, y) => placeIn(frame, ...placeIn(element, x, y));
  return { frame, view, page, clock, game, placeOf };
}

/** A canvas's pixels, each as one number, 0xRRGGBBAA. */
export function pixelsOf(canvas) {
  const { width, height } = canvas;
  const copy = new OffscreenCanvas(width, height).getContext('2d');
  copy.drawImage(canvas, 0, 0);
  const bytes = new DataView(copy.getImageData(0, 0, width, height).data.buffer);
  return Uint32Array.from({ length: width * height }, (_, index) => bytes.getUint32(4 * index));
}

export function countDifferences(pixels, others) {
  expect(pixels.length, 'the number of pixels').to.equal(others.length);
  return pixels.filter((pixel, index) => pixel !== others[index]).length;
}
