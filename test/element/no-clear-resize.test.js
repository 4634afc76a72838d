import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { fakePixelRatio } from '../support/media.js';
import { BLACK, manualClock, mountMarkup, pixelAt, RED, startScene } from '../support/page.js';
import { imageOf, screenshot } from '../support/picture.js';

/** The pixels that the scene covers. The bitmap may hold more, from a larger size. */
function coveredBy({ ctx, sceneWidth, sceneHeight }) {
  const { a, d } = ctx.getTransform();
  return { width: Math.round(a * sceneWidth), height: Math.round(d * sceneHeight) };
}

/** The middle of each cell of a grid over the scene. */
function sample(game, columns, rows) {
  const { ctx } = game;
  const { width, height } = coveredBy(game);
  const pixels = new Uint32Array(ctx.getImageData(0, 0, width, height).data.buffer);
  return Array.from({ length: columns * rows }, (_, cell) => {
    const x = Math.floor((((cell % columns) + 0.5) * width) / columns);
    const y = Math.floor(((Math.floor(cell / columns) + 0.5) * height) / rows);
    return pixels[y * width + x];
  }).join();
}

function paintSpecks({ ctx, sceneWidth, sceneHeight }) {
  for (let speck = 0; speck < 200; speck += 1) {
    ctx.fillStyle = `hsl(${speck * 47} 90% 50% / 70%)`;
    ctx.fillRect((speck * 7.3) % sceneWidth, (speck * 3.1) % sceneHeight, 0.8, 1.3);
  }
}

describe('a no-clear picture', () => {
  it('looks as drawn after a drag from 400 to 600 px and back, with what was drawn on the way', async () => {
    const { game } = startScene('no-clear width="400" height="100" style="background: white"');
    game.ctx.fillRect(100, 0, 2, 100);
    for (let offset = -200; offset <= 200; offset += 2) {
      game.style.width = `${600 - Math.abs(offset)}px`;
      game.step();
      if (offset === 0) Object.assign(game.ctx, { fillStyle: 'red' }).fillRect(200, 0, 2, 100);
    }
    const colourAt = await screenshot(game);
    const WHITE = [255, 255, 255, 255];
    expect([99, 100, 101, 102, 199, 200, 201, 202].map((x) => colourAt(x, 50))).to.deep.equal([
      WHITE,
      BLACK,
      BLACK,
      WHITE,
      WHITE,
      RED,
      RED,
      WHITE,
    ]);
    expect(game.canvas.width).to.equal(800);
  });

  for (const attributes of [
    '',
    'pixelated',
    'height="150"',
    'width="100" height="150" fit="expand"',
  ]) {
    it(`keeps what falls outside a scene that has shrunk, with <game-canvas no-clear ${attributes}>`, async () => {
      const { game } = startScene(`no-clear ${attributes} style="width: 300px; height: 150px"`);
      game.ctx.fillRect(0, 0, 300, 150);
      const resize = (width) => {
        game.style.width = `${width}px`;
        game.step();
      };
      resize(100);
      expect((await imageOf(game.toBlob())).width).to.equal(100);
      resize(300);
      expect([99, 100, 299].map((x) => pixelAt(game.canvas, x, 5))).to.deep.equal([
        BLACK,
        BLACK,
        BLACK,
      ]);
    });
  }

  it('shows nothing in the bars when its own width is made smaller', () => {
    const { game } = startScene(
      'no-clear width="300" height="150" style="width: 300px; height: 150px"',
    );
    game.ctx.fillRect(0, 0, 300, 150);
    game.width = 100;
    game.step();
    expect(game.canvas.getBoundingClientRect().width).to.be.closeTo(100, 0.1);
  });

  const side = fc.oneof(
    fc.integer({ min: 1, max: 6 }),
    fc.double({ min: 7, max: 300, noNaN: true }),
  );
  const sizes = fc.array(fc.tuple(side, side, fc.constantFrom(1, 1.25, 2)), {
    minLength: 3,
    maxLength: 10,
  });

  for (const [attributes, styleFor] of [
    ...['contain', 'cover', 'fill', 'integer'].map((fit) => [
      `width="40" height="30" fit="${fit}"`,
      (width, height) => `width: ${width}px; height: ${height}px`,
    ]),
    ['width="40" height="30" max-dpr="1"', (width) => `width: ${width}px`],
    ['width="40" height="30" fit="expand"', (width) => `width: ${width}px`],
    ['width="40"', (width) => `width: ${width}px`],
    ['', (width, height) => `width: ${width}px; height: ${height}px`],
  ]) {
    it(`keeps every pixel through any sizes and ratios with <game-canvas no-clear ${attributes}>`, () => {
      const setRatio = fakePixelRatio(1);
      manualClock();
      const home = mountMarkup('');
      const property = fc.property(sizes, (sequence) => {
        home.innerHTML = `<game-canvas no-clear will-read-frequently ${attributes}></game-canvas>`;
        const game = home.firstChild;
        const resize = ([width, height, ratio]) => {
          game.style.cssText = styleFor(width, height);
          setRatio(ratio);
          game.step();
        };
        resize([80, 60, 1]);
        paintSpecks(game);
        const { width, height } = coveredBy(game);
        const before = sample(game, width, height);
        [...sequence, [80, 60, 1]].forEach(resize);
        const after = coveredBy(game);
        expect([after.width % width, after.height % height]).to.deep.equal([0, 0]);
        expect(sample(game, width, height) === before).to.equal(true);
      });
      fc.assert(property, { seed: 2026, numRuns: 20 });
    });
  }
});
