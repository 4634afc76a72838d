import { expect } from '@open-wc/testing';
import { ALL_FORMATS, BlobSource, CanvasSink, Input } from 'mediabunny';
import { itOutsideWebKit } from '../support/driver.js';
import { startScene } from '../support/page.js';

export const itWithCodecs = (title, test) =>
  itOutsideWebKit('check codecs without crashing the browser', title, test);

export const failureOf = (promise) =>
  promise.then(
    () => expect.fail('It did not reject.'),
    (error) => error,
  );

export function startVideoScene(attributes) {
  const scene = startScene(attributes);
  scene.clock.releaseTimers();
  return scene;
}

export function trackOf(blob) {
  return new Input({ source: new BlobSource(blob), formats: ALL_FORMATS }).getPrimaryVideoTrack();
}

export async function decode(blob) {
  const frames = [];
  for await (const frame of new CanvasSink(await trackOf(blob)).canvases()) frames.push(frame);
  return frames;
}
