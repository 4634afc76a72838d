import { expect } from '@open-wc/testing';
import { BLACK, pixelAt } from '../../support/page.js';
import { countDifferences, openRecipe, pixelsOf } from './open-recipe.js';

describe('the recipe for trails', () => {
  it('freezes while paused', async () => {
    const { clock, game } = await openRecipe('Trails');
    clock.run(0.5);
    const before = pixelsOf(game.canvas);
    expect(new Set(before).size, 'shades in the trail').to.be.above(25);
    game.pause();
    clock.run(2);
    expect(countDifferences(pixelsOf(game.canvas), before)).to.equal(0);
  });

  for (const hz of [30, 60, 240]) {
    it(`is half faded after half a second, and gone after one, at ${hz} Hz`, async () => {
      const { clock, game } = await openRecipe('Trails');
      // The square starts here, and has moved on within a tenth of a second.
      const start = () => pixelAt(game.canvas, 229, 88);
      clock.run(0.1, hz);
      const [red] = start();
      expect(red).to.be.above(220);
      clock.run(0.5, hz);
      expect(red - start()[0]).to.be.oneOf([127, 128]);
      clock.run(0.5, hz);
      expect(start()).to.deep.equal(BLACK);
      // By now the lower half was left more than a second ago.
      clock.run(1.7, hz);
      expect([...new Set(pixelsOf(game.canvas).slice(320 * 100))]).to.deep.equal([0x000000ff]);
    });
  }
});

describe('the recipe for sharp text over pixel art', () => {
  for (const ratio of [1, 1.25, 2]) {
    it(`has art in even blocks, and text that is finer, at a ratio of ${ratio}`, async () => {
      const { game } = await openRecipe('Sharp text over pixel art', { ratio });
      const { width } = game.canvas;
      const block = 4 * ratio;
      expect(width).to.equal(160 * block);
      const pixels = pixelsOf(game.canvas);
      const snap = (place) => place - (place % block);
      const blocks = pixels.map(
        (_, index) => pixels[snap(Math.floor(index / width)) * width + snap(index % width)],
      );
      const finerThanBlocks = (...rows) => {
        const range = rows.map((row) => row * block * width);
        return countDifferences(pixels.slice(...range), blocks.slice(...range));
      };
      expect(pixelAt(game.canvas, 80 * block, 60 * block), 'the moon').to.deep.equal(BLACK);
      expect(finerThanBlocks(30, 90), 'in the art').to.equal(0);
      expect(finerThanBlocks(0, 30), 'in the text').to.be.above(500);
    });
  }
});
