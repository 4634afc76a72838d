import { expect } from '@open-wc/testing';
import { BLACK, RED, record, startScene, typesOf } from '../support/page.js';
import { screenshot, settle, sizeOf } from '../support/picture.js';

const boxed = (width, height) => `style="width: ${width}px; height: ${height}px"`;

function firstDraw(attributes) {
  const { clock, game, draws } = startScene(attributes);
  clock.refresh();
  return { clock, game, draw: draws[0] };
}

describe('fit="expand"', () => {
  for (const [box, scene] of [
    [
      [400, 100],
      [200, 50],
    ],
    [
      [200, 400],
      [100, 200],
    ],
    [
      [50, 25],
      [100, 50],
    ],
  ]) {
    for (const extra of ['', 'pixelated', 'no-clear']) {
      it(`grows 100 by 50 to ${scene} in a box of ${box} ${extra}, and fills it`, async () => {
        const { game, draw } = firstDraw(
          `width="100" height="50" fit="expand" ${extra} ${boxed(...box)}`,
        );
        expect([sizeOf(draw), [game.sceneWidth, game.sceneHeight]]).to.deep.equal([scene, scene]);
        game.ondraw = ({ ctx, width, height }) => {
          ctx.fillRect(0, 0, 10, 10);
          ctx.fillStyle = 'red';
          ctx.fillRect(width - 10, height - 10, 10, 10);
        };
        game.step();
        const colourAt = await screenshot(game);
        expect([colourAt(0, 0), colourAt(box[0] - 1, box[1] - 1)]).to.deep.equal([BLACK, RED]);
      });
    }
  }

  it('fires resize when the box is turned, and not when it keeps its shape', async () => {
    const { clock, game } = firstDraw('width="640" height="360" fit="expand" fps="1"');
    const events = record(game, 'resize');
    for (const width of [301, 333.3, 127]) {
      game.style.width = `${width}px`;
      await settle(clock);
    }
    expect([typesOf(events), game.sceneWidth, game.sceneHeight]).to.deep.equal([[], 640, 360]);
    game.style.cssText = 'width: 160px; height: 320px';
    await settle(clock);
    expect([typesOf(events), game.sceneWidth, game.sceneHeight]).to.deep.equal([
      ['resize'],
      640,
      1280,
    ]);
  });

  for (const sides of ['', 'width="100"', 'height="50"']) {
    it(`acts as contain with ${sides || 'no sides'}`, () => {
      const [expanded, contained] = ['expand', 'contain'].map((fit) => {
        const { game, draw } = firstDraw(`${sides} fit="${fit}" ${boxed(250, 200)}`);
        return [sizeOf(draw), sizeOf(game.canvas)];
      });
      expect(expanded).to.deep.equal(contained);
    });
  }
});

describe('event.view', () => {
  const WHOLE = { x: 0, y: 0, width: 100, height: 50 };

  for (const extra of ['', 'pixelated', 'no-clear']) {
    it(`is what cover leaves ${extra}, and the whole scene in an export`, async () => {
      const { game, draw } = firstDraw(
        `width="100" height="50" fit="cover" ${extra} ${boxed(200, 200)}`,
      );
      expect([draw.view, draw.detail.view]).to.deep.equal(
        Array(2).fill({ x: 25, y: 0, width: 50, height: 50 }),
      );
      const events = record(game, 'update', 'draw');
      for await (const canvas of game.frames({ count: 1, scale: 0.33 }))
        expect(canvas.width).to.equal(33);
      expect(events.map(({ view }) => view)).to.deep.equal([WHOLE, WHOLE]);
    });
  }

  for (const fit of ['contain', 'fill', 'integer']) {
    it(`is the whole scene under ${fit}`, () => {
      const { draw } = firstDraw(`width="100" height="50" fit="${fit}" ${boxed(251, 203)}`);
      expect(draw.view).to.deep.equal(WHOLE);
    });
  }
});
