import { expect } from '@open-wc/testing';
import { fakePixelRatio } from '../support/media.js';
import {
  BLACK,
  captureErrors,
  CLEAR,
  manualClock,
  mount,
  pixelAt,
  RED,
  startScene,
} from '../support/page.js';
import { settle } from '../support/picture.js';

const CHANGES = {
  fillStyle: '#0000ff',
  strokeStyle: '#00ff00',
  globalAlpha: 0.5,
  globalCompositeOperation: 'xor',
  lineWidth: 7,
  miterLimit: 3,
  font: '30px serif',
  textAlign: 'center',
  shadowBlur: 4,
  imageSmoothingEnabled: false,
};

const stateOf = (ctx) => [...Object.keys(CHANGES).map((name) => ctx[name]), ctx.getLineDash()];

function spoil(ctx) {
  Object.assign(ctx, CHANGES);
  ctx.setLineDash([2, 2]);
  ctx.rotate(1);
  ctx.rect(0, 0, 1, 1);
  ctx.clip();
}

const MISDEEDS = {
  'changed state': spoil,
  'an unbalanced save()': (ctx) => [1, 2, 3].forEach(() => (spoil(ctx), ctx.save())),
  'a thousand saves': (ctx) => {
    spoil(ctx);
    for (let depth = 0; depth < 1000; depth += 1) ctx.save();
  },
  'stray calls of restore()': (ctx) => {
    ctx.restore();
    ctx.restore();
    spoil(ctx);
  },
  'a stray restore() and then a save()': (ctx) => {
    ctx.restore();
    ctx.clip(new Path2D('M0 0h1v1z'));
    ctx.save();
    spoil(ctx);
  },
  'an open path': (ctx) => ctx.rect(0, 0, 100, 50),
};

describe('the context at the start of a frame', () => {
  for (const attributes of ['', 'no-clear']) {
    for (const [misdeed, commit] of Object.entries(MISDEEDS)) {
      it(`is clean after ${misdeed} ${attributes}`, () => {
        const { game } = startScene(`width="100" height="50" style="width: 200px" ${attributes}`);
        game.ondraw = ({ ctx }) => {
          ctx.fillRect(0, 0, 10, 10);
          commit(ctx);
        };
        game.step();
        let state;
        game.ondraw = ({ ctx }) => {
          state = stateOf(ctx);
          ctx.fill();
          ctx.fillRect(90, 40, 10, 10);
        };
        game.step();
        expect(state).to.deep.equal(stateOf(document.createElement('canvas').getContext('2d')));
        const pixels = [
          [199, 99],
          [100, 50],
          [10, 10],
        ].map(([x, y]) => pixelAt(game.canvas, x, y));
        expect(pixels).to.deep.equal([BLACK, CLEAR, attributes ? BLACK : CLEAR]);
      });
    }
  }

  it('is clean after a throw that follows save(); clip()', () => {
    const errors = captureErrors();
    const { clock, game } = startScene();
    game.ondraw = ({ ctx }) => {
      ctx.save();
      spoil(ctx);
      throw new Error('from a listener');
    };
    clock.refresh();
    game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 300, 150);
    clock.refresh();
    expect([errors.length, pixelAt(game.canvas, 299, 149)]).to.deep.equal([1, BLACK]);
  });

  it('is put right after ported code sets canvas.width', () => {
    const { clock, game } = startScene('width="100" height="50" style="width: 200px"');
    game.canvas.width = 7;
    game.ondraw = ({ ctx }) => ctx.fillRect(90, 40, 10, 10);
    clock.refresh();
    expect(pixelAt(game.canvas, 199, 99)).to.deep.equal(BLACK);
  });
});

describe('no-clear', () => {
  function paintOnce(game) {
    game.ctx.fillStyle = 'red';
    game.ctx.fillRect(40, 20, 20, 20);
  }

  it('can be turned on and off while the scene runs', () => {
    const { clock, game } = startScene();
    const pixels = [true, false, true].map((noClear) => {
      paintOnce(game);
      game.noClear = noClear;
      clock.refresh(2);
      return pixelAt(game.canvas, 50, 30);
    });
    expect(pixels).to.deep.equal([RED, CLEAR, RED]);
  });

  it('keeps what was drawn before the first frame', () => {
    const clock = manualClock();
    const game = mount('no-clear');
    paintOnce(game);
    clock.refresh(3);
    expect(pixelAt(game.canvas, 50, 30)).to.deep.equal(RED);
  });

  for (const [scene, attributes, scale] of [
    ['a fixed scene', 'width="200" height="100"', 2],
    ['a scene that follows its box', 'style="width: 200px"', 1],
  ]) {
    it(`keeps the picture of ${scene} at its scene coordinates across a resize`, async () => {
      const { clock, game } = startScene(`no-clear ${attributes}`);
      paintOnce(game);
      game.style.width = '400px';
      await settle(clock);
      const at = (x, y) => pixelAt(game.canvas, x * scale, y * scale);
      expect([game.canvas.width, at(42, 22), at(58, 38), at(38, 30), at(62, 30)]).to.deep.equal([
        400,
        RED,
        RED,
        CLEAR,
        CLEAR,
      ]);
    });
  }

  it('keeps the picture across a change of pixel ratio', () => {
    const setRatio = fakePixelRatio(1);
    const { clock, game } = startScene('no-clear');
    paintOnce(game);
    setRatio(2);
    clock.refresh();
    expect([pixelAt(game.canvas, 116, 76), pixelAt(game.canvas, 50, 30)]).to.deep.equal([
      RED,
      CLEAR,
    ]);
  });

  it('keeps what cover had cut off', async () => {
    const { clock, game } = startScene(
      'no-clear width="400" height="100" fit="cover" style="width: 100px; height: 100px"',
    );
    paintOnce(game);
    game.style.width = '400px';
    await settle(clock);
    expect(pixelAt(game.canvas, 50, 30)).to.deep.equal(RED);
  });
});
