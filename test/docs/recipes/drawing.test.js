import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { holdMouse } from '../../support/input.js';
import { BLACK, CLEAR, pixelAt, until } from '../../support/page.js';
import { settle } from '../../support/picture.js';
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

describe('the recipe for a drawing', () => {
  it('fills the screen both ways up, and comes back pixel for pixel', async () => {
    const { frame, view, clock, game, placeOf } = await openRecipe('A drawing', {
      size: 'width: 250px; height: 500px',
      ratio: 2,
    });
    async function turn(width, height) {
      Object.assign(frame.style, { width: `${width}px`, height: `${height}px` });
      await until(() => view.innerWidth === width && game.offsetHeight === height);
      await settle(clock);
      return [game.sceneWidth, game.sceneHeight];
    }

    const release = await holdMouse(placeOf(game, 125, 20));
    clock.refresh();
    await sendMouse({ type: 'move', position: placeOf(game, 125, 480) });
    await release();
    clock.refresh();
    await sendMouse({ type: 'move', position: placeOf(game, 25, 250) });
    clock.refresh();
    const line = [45, 500, 955].map((y) => pixelAt(game.canvas, 250, y));
    expect(line).to.deep.equal([BLACK, BLACK, BLACK]);
    expect(pixelAt(game.canvas, 50, 500), 'where the mouse only hovered').to.deep.equal(CLEAR);
    const drawn = pixelsOf(game.canvas);

    expect(await turn(500, 250)).to.deep.equal([500, 250]);
    expect(await turn(250, 500)).to.deep.equal([250, 500]);
    // The bitmap is now as wide as the phone on its side.
    const shown = pixelsOf(game.canvas).filter((_, index) => index % game.canvas.width < 500);
    expect(countDifferences(shown, drawn)).to.equal(0);
  });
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

describe('the recipe for tiles', () => {
  const TILE_COLOURS = [0x0000ffff, 0xff0000ff];

  /** Its third tile is never used, and would show if the second bled into it. */
  function sheetAddress() {
    const sheet = Object.assign(document.createElement('canvas'), { width: 48, height: 16 });
    const ctx = sheet.getContext('2d');
    ['blue', 'red', 'lime'].forEach((colour, index) => {
      ctx.fillStyle = colour;
      ctx.fillRect(16 * index, 0, 16, 16);
    });
    return sheet.toDataURL();
  }

  /** Every colour in a few frames of scrolling. */
  async function coloursShown(ratio, edit) {
    const { clock, game } = await openRecipe('Tiles without seams', {
      ratio,
      edit: (page) => edit(page.replace('tiles.png', sheetAddress())),
    });
    await until(() => {
      clock.refresh();
      return game.frame > 0;
    });
    const colours = new Set();
    for (let frame = 0; frame < 4; frame += 1) {
      clock.refresh(17);
      for (const pixel of pixelsOf(game.canvas)) colours.add(pixel);
    }
    return [...colours];
  }

  for (const ratio of [1, 1.1, 1.25, 1.5, 2.625]) {
    it(`shows nothing but whole tile colours at a ratio of ${ratio}`, async () => {
      expect(await coloursShown(ratio, (page) => page)).to.have.members(TILE_COLOURS);
    });
  }

  it('does so in a scene that is cropped', async () => {
    const crop = (page) =>
      page.replace('<game-canvas', '$& fit="cover" style="width: 333px; height: 251px"');
    expect(await coloursShown(1.25, crop)).to.have.members(TILE_COLOURS);
  });

  it('has seams without its rounding, and with smoothing', async () => {
    const colours = await coloursShown(1.25, (page) =>
      page.replaceAll('Math.round', '').replace('Enabled = false', 'Enabled = true'),
    );
    expect(colours.length).to.be.above(TILE_COLOURS.length);
  });
});
