import { expect } from '@open-wc/testing';
import { held } from '../support/held.js';
import {
  captureWarnings,
  manualClock,
  mount,
  replaceProperty,
  startScene,
} from '../support/page.js';

function watchOptions() {
  const options = new Map();
  const { getContext } = HTMLCanvasElement.prototype;
  replaceProperty(HTMLCanvasElement.prototype, 'getContext', function (kind, given) {
    if (!options.has(this)) options.set(this, given);
    return getContext.call(this, kind, given);
  });
  return options;
}

/** The top left pixel, in Display P3 where the engine has it. */
const widePixel = (canvas) => [
  ...canvas.getContext('2d').getImageData(0, 0, 1, 1, { colorSpace: 'display-p3' }).data,
];

describe("the context's options", () => {
  it('are passed to getContext, also when set while assets load', async () => {
    const options = watchOptions();
    const image = held('png');
    const [plain, game] = [
      mount(),
      mount('will-read-frequently', `<img slot="assets" src="${image.url}">`),
    ];
    game.colorSpace = 'display-p3';
    expect([options.get(plain.canvas), options.get(game.canvas)]).to.deep.equal([
      { willReadFrequently: undefined, colorSpace: 'srgb' },
      { willReadFrequently: true, colorSpace: 'display-p3' },
    ]);
    game.replaceChildren();
    await image.release();
  });

  for (const [name, text] of [
    ['will-read-frequently', ''],
    ['color-space', 'display-p3'],
  ]) {
    it(`give one warning when ${name} changes too late`, () => {
      const warnings = captureWarnings();
      const { clock, game } = startScene();
      game.setAttribute(name, text);
      game.removeAttribute(name);
      game.setAttribute(name, text);
      clock.refresh();
      expect(warnings).to.have.length(1);
      expect(warnings[0]).to.include(`${name} was changed after the 2D context was opened`);
    });
  }

  it('keep a wide colour through a resize and into an export', async () => {
    const model = document.createElement('canvas');
    const paint = (ctx) =>
      Object.assign(ctx, { fillStyle: 'color(display-p3 1 0 0)' }).fillRect(0, 0, 9, 9);
    paint(model.getContext('2d', { colorSpace: 'display-p3' }));
    const { game } = startScene('color-space="display-p3" no-clear');
    paint(game.ctx);
    game.style.width = '400px';
    game.step();
    expect(widePixel(game.canvas)).to.deep.equal(widePixel(model));
    game.ondraw = ({ ctx }) => paint(ctx);
    for await (const canvas of game.frames({ count: 1 }))
      expect(widePixel(canvas)).to.deep.equal(widePixel(model));
  });

  for (const attributes of ['', 'lazy']) {
    it(`leave no room for another kind of context on <game-canvas ${attributes}>`, () => {
      manualClock();
      const { canvas } = mount(attributes);
      expect([canvas.getContext('webgl'), canvas.getContext('bitmaprenderer')]).to.deep.equal([
        null,
        null,
      ]);
    });
  }
});
