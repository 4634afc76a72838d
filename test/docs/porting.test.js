// The traps of the porting tables in docs/sizing.md and docs/reference.md, and their advice,
// at a pixel ratio of 2.
import { expect } from '@open-wc/testing';
import { fakePixelRatio } from '../support/media.js';
import { BLACK, CLEAR, pixelAt, record, startScene } from '../support/page.js';
import { imageOf, settle, sizeOf } from '../support/picture.js';

const SIZE = 'width="100" height="50"';
const fillScene = (ctx) => ctx.fillRect(0, 0, 100, 50);
const corners = ({ canvas }) => [pixelAt(canvas, 0, 0), pixelAt(canvas, 199, 99)];

describe('ported canvas code', () => {
  beforeEach(() => void fakePixelRatio(2));

  describe('that takes the element for its canvas', () => {
    it('finds no canvas methods, and no size unless the attributes give one', () => {
      const { game } = startScene();
      expect([game.getContext, game.toDataURL]).to.deep.equal([undefined, undefined]);
      expect(sizeOf(game)).to.deep.equal([null, null]);
      expect([game.sceneWidth, game.sceneHeight]).to.deep.equal([300, 150]);
    });

    it('makes the scene and the box twice as large by scaling the size for the screen', async () => {
      const { clock, game } = startScene(SIZE);
      game.width *= devicePixelRatio;
      game.height *= devicePixelRatio;
      await settle(clock);
      expect([game.sceneWidth, game.offsetWidth, game.canvas.width]).to.deep.equal([200, 200, 400]);
    });

    it('works with ctx, the scene size and toBlob()', async () => {
      const { clock, game } = startScene(SIZE);
      const { ctx } = game;
      game.ondraw = () => ctx.fillRect(0, 0, game.sceneWidth, game.sceneHeight);
      clock.refresh();
      expect(corners(game)).to.deep.equal([BLACK, BLACK]);
      clock.releaseTimers();
      expect(pixelAt(await imageOf(game.toBlob()), 99, 49)).to.deep.equal(BLACK);
    });
  });

  const WIPES = {
    'ctx.reset()': (ctx) => ctx.reset(),
    'canvas.width |= 0': ({ canvas }) => (canvas.width |= 0),
  };
  for (const [name, wipe] of Object.entries(WIPES)) {
    it(`draws at half size after ${name}, for that frame alone`, () => {
      const { clock, game } = startScene(SIZE);
      game.addEventListener('draw', ({ ctx }) => wipe(ctx), { once: true });
      game.addEventListener('draw', ({ ctx }) => fillScene(ctx));
      clock.refresh();
      expect(corners(game)).to.deep.equal([BLACK, CLEAR]);
      expect([99, 100].map((x) => pixelAt(game.canvas, x, 49))).to.deep.equal([BLACK, CLEAR]);
      clock.refresh();
      expect(corners(game)).to.deep.equal([BLACK, BLACK]);
    });
  }

  it('wipes a no-clear scene with clearRect', () => {
    const { clock, game } = startScene(`${SIZE} no-clear`);
    game.ondraw = ({ ctx }) => fillScene(ctx);
    clock.refresh();
    game.ondraw = ({ ctx, width, height }) => ctx.clearRect(0, 0, width, height);
    clock.refresh();
    expect(corners(game)).to.deep.equal([CLEAR, CLEAR]);
  });

  describe('that draws only when dirty', () => {
    it('is blank from the next frame on', () => {
      const { clock, game } = startScene(SIZE);
      game.addEventListener('draw', ({ ctx }) => fillScene(ctx), { once: true });
      clock.refresh();
      expect(corners(game)).to.deep.equal([BLACK, BLACK]);
      clock.refresh();
      expect(corners(game)).to.deep.equal([CLEAR, CLEAR]);
    });

    it('is drawn once for each requestDraw() and resize, when paused and lazy', async () => {
      const { clock, game } = startScene(`${SIZE} paused lazy`);
      game.ondraw = ({ ctx }) => fillScene(ctx);
      const draws = record(game, 'draw');
      await settle(clock);
      draws.length = 0;
      clock.run(1);
      expect([draws.length, ...corners(game)]).to.deep.equal([0, BLACK, BLACK]);
      game.requestDraw();
      clock.run(1);
      expect(draws.length).to.equal(1);
      game.style.width = '200px';
      await settle(clock);
      expect([draws.length, pixelAt(game.canvas, 399, 199)]).to.deep.equal([2, BLACK]);
    });
  });
});
