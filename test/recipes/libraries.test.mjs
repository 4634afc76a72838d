// The recipes of docs/recipes.md that import a library, as they are written.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PROJECT, readText } from '../support/node.mjs';
import { recipeCode } from '../support/recipe-code.js';
import { openApp, paintAt } from './open-app.mjs';

const manual = readText(PROJECT, 'docs/recipes.md');

/** Also exports one of the script's variables, for the test to look at. */
function openRecipe(heading, { expose = '', ...options } = {}) {
  const { markup, script } = recipeCode(manual, heading);
  return openApp({ markup, script: `${script}\nexport { ${expose} };`, ...options });
}

function crop(page) {
  return page.$eval('game-canvas', (game) => void (game.fit = 'cover'));
}

function paintInExport(page, scale) {
  return page.$eval(
    'game-canvas',
    async (game, scale) => window.findPaint(await createImageBitmap(await game.toBlob({ scale }))),
    scale,
  );
}

function assertNear(actual, expected) {
  const isNear = expected.every((value, index) => Math.abs(actual[index] - value) <= 1.5);
  assert.ok(isNear, `[${actual}] should be [${expected}]`);
}

describe('the recipe for three.js', () => {
  /** The cube's near face, 2.5 units from a camera that sees 50 degrees, in a bitmap's middle. */
  function faceIn(width, height) {
    const side = height / (2 * 2.5 * Math.tan((25 * Math.PI) / 180));
    return [(width - side) / 2, (height - side) / 2, side, side];
  }

  it("renders at the bitmap's size, through a resize, a crop and an export", async () => {
    const page = await openRecipe('three.js', { expose: 'renderer' });
    const renderedWidth = () => page.evaluate('app.renderer.domElement.width');
    assertNear(await paintAt(page, 0), faceIn(640, 360));
    assert.equal(await renderedWidth(), 640);
    assertNear(await paintAt(page, 0, 'width: 480px'), faceIn(960, 540));
    assert.equal(await renderedWidth(), 960);
    await crop(page);
    assertNear(await paintAt(page, 0, 'width: 200px; height: 200px'), faceIn(400, 400));
    assertNear(await paintInExport(page, 3), faceIn(960, 540));
  });

  it('turns the cube by game time', async () => {
    const page = await openRecipe('three.js');
    const [, , width] = await paintAt(page, Math.PI / 4);
    assertNear([width], [(360 * Math.SQRT2) / (2 * 3 * Math.tan((25 * Math.PI) / 180))]);
  });
});

describe('the recipe for PixiJS', () => {
  it('draws in scene units, through a resize, a crop and an export', async () => {
    const page = await openRecipe('PixiJS');
    assert.deepEqual(await paintAt(page, 0), [0, 140, 80, 80]);
    assert.deepEqual(await paintAt(page, 1), [240, 140, 80, 80]);
    assert.deepEqual(await paintAt(page, 1, 'width: 480px'), [360, 210, 120, 120]);
    await crop(page);
    assert.deepEqual(await paintAt(page, 1, 'width: 180px; height: 180px'), [100, 140, 80, 80]);
    assert.deepEqual(await paintInExport(page, 4), [480, 280, 160, 160]);
  });

  it('can be replaced by another scene', async () => {
    const page = await openRecipe('PixiJS');
    await page.$eval('game-canvas', (game) => {
      game.scene = { draw: ({ ctx }) => ctx.fillRect(1, 2, 3, 4) };
    });
    assert.deepEqual(await paintAt(page, 0), [2, 4, 6, 8]);
  });
});

describe('the recipe for a slide deck', () => {
  async function openDeck(hash) {
    const page = await openRecipe('A slide deck', { expose: 'deck', hash, isShown: false });
    await page.waitForFunction('app.deck.isReady()');
    const game = await page.$('game-canvas');
    /** The slide, and whether the figure runs, after a key. */
    async function press(key) {
      await page.keyboard.press(key);
      return game.evaluate(async (game) => {
        for (let frame = 0; frame < 3; frame += 1) await new Promise(requestAnimationFrame);
        return [window.app.deck.getIndices().h, game.running];
      });
    }
    const until = (test) => page.waitForFunction(test, {}, game);
    return { game, press, until };
  }

  it('starts the figure with its slide, each time, and leaves it Space only there', async () => {
    const { game, press, until } = await openDeck();
    assert.deepEqual(await press('Shift'), [0, false]);
    assert.equal(await game.evaluate(({ frame }) => frame), 0);
    assert.equal((await press('Space'))[0], 1);
    await until((game) => game.frame > 0);
    assert.deepEqual(await press('Space'), [1, true]);
    await until(({ canvas }) => window.findPaint(canvas)[1] < 0.8 * canvas.height);
    assert.deepEqual(await press('ArrowRight'), [2, false]);
    await game.evaluate((game) => void (game.time = 1000));
    assert.equal((await press('ArrowLeft'))[0], 1);
    await until((game) => game.running && game.time < 1000);
  });

  it('starts a figure on the slide that the address names', async () => {
    const { press, until } = await openDeck('#/1');
    await until((game) => game.frame > 0);
    assert.deepEqual(await press('Space'), [1, true]);
  });
});

describe('the recipe for a GIF', () => {
  it("shows one turn of the loop after its button, which the browser's own decoder reads", async () => {
    const page = await openRecipe('A GIF');
    await page.click('#make');
    await page.waitForFunction(() => document.querySelector('#gif').naturalWidth === 320);
    const { loops, frames } = await page.evaluate(async () => {
      const gif = await (await fetch(document.querySelector('#gif').src)).blob();
      const decoder = new ImageDecoder({ type: gif.type, data: await gif.arrayBuffer() });
      await Promise.all([decoder.tracks.ready, decoder.completed]);
      const { frameCount, repetitionCount } = decoder.tracks.selectedTrack;
      const frames = [];
      for (let frameIndex = 0; frameIndex < frameCount; frameIndex += 1) {
        const { image } = await decoder.decode({ frameIndex });
        frames.push({
          microseconds: image.duration,
          red: window.findPaint(image, (pixel) => pixel.join() === '255,0,0,255'),
          notWhite: window.findPaint(image, (pixel) => pixel.join() !== '255,255,255,255'),
        });
        image.close();
      }
      return { loops: repetitionCount === Infinity, frames };
    });
    const expected = Array.from({ length: 25 }, (_, index) => {
      const square = [12 * index, 80, 20, 20];
      return { microseconds: 40_000, red: square, notWhite: square };
    });
    assert.deepEqual(frames, expected);
    assert.ok(loops);
  });
});
