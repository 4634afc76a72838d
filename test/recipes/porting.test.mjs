// The porting table's row on libraries that read canvas.width. Kontra's camera is one: it puts what
// it looks at, here a square of 20 units, in the middle of the canvas.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { openApp, paintAt } from './open-app.mjs';

async function paintOf(draw, attributes = '') {
  const page = await openApp({
    markup: `<game-canvas width="200" height="100" ${attributes}></game-canvas>`,
    script: `
      import { Scene, Sprite } from 'kontra';

      function render(context) {
        const size = { width: 20, height: 20, anchor: { x: 0.5, y: 0.5 } };
        const square = Sprite({ context, color: 'red', ...size });
        const scene = Scene({ id: 'level', context, objects: [square] });
        scene.lookAt(square);
        scene.render();
        scene.destroy();
      }
      document.querySelector('game-canvas').ondraw = ({ ctx, width, height }) => { ${draw} };`,
  });
  return paintAt(page, 0);
}

describe('a library that reads canvas.width, at a pixel ratio of 2', () => {
  it('takes the far corner for the middle', async () => {
    assert.deepEqual(await paintOf('render(ctx)'), [380, 180, 20, 20]);
  });

  it('is right under pixelated', async () => {
    assert.deepEqual(await paintOf('render(ctx)', 'pixelated'), [90, 40, 20, 20]);
  });

  it('is right on a canvas of its own', async () => {
    const draw = `
      const own = Object.assign(document.createElement('canvas'), { width, height });
      render(own.getContext('2d'));
      ctx.drawImage(own, 0, 0, width, height);`;
    assert.deepEqual(await paintOf(draw), [180, 80, 40, 40]);
  });

  it('is in the middle, in bitmap pixels, after resetTransform()', async () => {
    assert.deepEqual(await paintOf('ctx.resetTransform(); render(ctx)'), [190, 90, 20, 20]);
  });
});
