import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { imageOf } from '../support/picture.js';
import { openScriptPage, PLACES } from '../worker/support.js';

/** A thin black trail gathers on a canvas beside the state, which is drawn over some others. */
const sceneOf = (width, others, otherWidth) => `
  const make = (width, height) => new OffscreenCanvas(width, height).getContext('2d');
  const trail = make(${width}, 600);
  const below = Array.from({ length: ${others} }, () => make(${otherWidth}, 600));
  for (const ctx of below) (ctx.fillStyle = 'white'), ctx.fillRect(0, 0, ${otherWidth}, 600);
  export const setup = () => (trail.clearRect(0, 0, ${width}, 600), { x: 0 });
  export const update = ({ state }) => trail.fillRect(state.x++, 2, 1, 1);
  export function draw({ ctx }) {
    for (const { canvas } of [...below, trail]) ctx.drawImage(canvas, 0, 0);
  }`;

/** The trail's length is a variable beside the state, and shows only in a bitmap that is closed at once. */
const CLOSED_BITMAP = `
  const layer = new OffscreenCanvas(200, 4).getContext('2d');
  let length;
  export const setup = () => ((length = 0), { steps: 0 });
  export const update = ({ state }) => ((length += 1), (state.steps += 1));
  export function draw({ ctx }) {
    layer.fillRect(0, 2, length, 1);
    const bitmap = layer.canvas.transferToImageBitmap();
    ctx.drawImage(bitmap, 0, 0);
    bitmap.close();
  }`;

async function lengthOfTrail(game) {
  const ctx = new OffscreenCanvas(200, 4).getContext('2d');
  ctx.drawImage(await imageOf(game.toBlob()), 0, 0);
  const { data } = ctx.getImageData(0, 2, 200, 1);
  return data.filter((red, at) => at % 4 === 0 && red === 0 && data[at + 3] === 255).length;
}

for (const [place, where] of PLACES) {
  describe(`a seek ${place} shows the trail of its moment`, () => {
    for (const [what, source] of [
      ['on a large canvas', sceneOf(1200, 0, 0)],
      ['over an opaque layer', sceneOf(200, 1, 200)],
      ['after many sprites', sceneOf(200, 14, 8)],
      ['in a bitmap that the draw closes', CLOSED_BITMAP],
    ]) {
      it(what, async () => {
        const [src, { mount, warnings }] = [await moduleUrl(source), await openScriptPage()];
        const game = mount(`${where} paused width="200" height="4" src="${src}"`);
        const lengths = [];
        for (const frame of [190, 135]) {
          game.time = frame / 60;
          lengths.push(await lengthOfTrail(game));
        }
        expect([lengths, warnings]).to.deep.equal([[190, 135], []]);
      });
    }
  });
}
