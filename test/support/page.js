// Helpers for tests of the element in the test page. Each undoes itself after its test.
import { expect } from '@open-wc/testing';
import '../../src/index.ts';
import { ManualClock } from './manual-clock.js';

const realRequestFrame = window.requestAnimationFrame.bind(window);
const realSetTimeout = window.setTimeout.bind(window);
const cleanups = [];

afterEach(async () => {
  while (cleanups.length > 0) await cleanups.pop()();
});

export function afterTest(cleanup) {
  cleanups.push(cleanup);
}

export function replaceProperty(object, name, value) {
  const original = Object.getOwnPropertyDescriptor(object, name);
  // WebKit goes on reading a built-in property that was only redefined.
  delete object[name];
  Object.defineProperty(object, name, { value, configurable: true, writable: true });
  afterTest(() => (original ? Object.defineProperty(object, name, original) : delete object[name]));
}

export function manualClock(view = window) {
  const clock = new ManualClock(view);
  afterTest(() => clock.restore());
  return clock;
}

/** Puts markup in the page, and returns the element that holds it. */
export function mountMarkup(markup) {
  const holder = document.createElement('div');
  holder.innerHTML = markup;
  document.body.append(holder);
  afterTest(() => holder.remove());
  return holder;
}

export function mount(attributes = '', children = '') {
  return mountMarkup(`<game-canvas ${attributes}>${children}</game-canvas>`).firstChild;
}

/** Collects the events of the given types, in order. */
export function record(target, ...types) {
  const events = [];
  for (const type of types) target.addEventListener(type, (event) => events.push(event));
  return events;
}

/** A scene on a manual clock that has had its first frame. The lists start after that frame. */
export function startScene(attributes = '', children = '') {
  const clock = manualClock();
  const game = mount(attributes, children);
  clock.refresh();
  return { clock, game, updates: record(game, 'update'), draws: record(game, 'draw') };
}

export const typesOf = (events) => events.map(({ type }) => type);
export const sumOfDt = (events) => events.reduce((sum, { dt }) => sum + dt, 0);

/** Equal but for floating-point rounding. */
export function expectSame(actual, expected, message) {
  expect(actual, message).to.be.closeTo(expected, 1e-9);
}

export function captureWarnings() {
  const warnings = [];
  replaceProperty(console, 'warn', (message) => warnings.push(message));
  return warnings;
}

export function captureErrors() {
  const errors = [];
  const original = window.onerror;
  window.onerror = (...details) => errors.push(details[4] ?? details[0]) > 0;
  afterTest(() => (window.onerror = original));
  return errors;
}

export function setTabHidden(hidden, view = window) {
  replaceProperty(view.document, 'visibilityState', hidden ? 'hidden' : 'visible');
  view.document.dispatchEvent(new view.Event('visibilitychange'));
}

/** Waits for real rendering, so that observers have reported, whatever the manual clock does. */
export async function rendered() {
  for (let frame = 0; frame < 2; frame += 1) await new Promise(realRequestFrame);
  await new Promise(realSetTimeout);
}

export async function until(condition, what = String(condition)) {
  const deadline = Date.now() + 15_000;
  while (!(await condition())) {
    if (Date.now() > deadline) throw new Error(`Gave up waiting for ${what}`);
    await new Promise((resolve) => realSetTimeout(resolve, 10));
  }
}

/** Opens `{ src }` or `{ srcdoc }` in an iframe, and returns the iframe once it has loaded. */
export async function openFrame(properties, style = 'width: 700px; height: 500px') {
  const frame = Object.assign(document.createElement('iframe'), properties);
  frame.style.cssText = `border: 0; display: block; ${style}`;
  const loaded = new Promise((resolve) => frame.addEventListener('load', resolve));
  mountMarkup('').append(frame);
  await loaded;
  return frame;
}

/** The bitmap pixel at (x, y), as [red, green, blue, alpha]. */
export function pixelAt(canvas, x, y) {
  const probe = new OffscreenCanvas(1, 1).getContext('2d');
  probe.drawImage(canvas, x, y, 1, 1, 0, 0, 1, 1);
  return [...probe.getImageData(0, 0, 1, 1).data];
}

export const CLEAR = [0, 0, 0, 0];
export const BLACK = [0, 0, 0, 255];
export const RED = [255, 0, 0, 255];
