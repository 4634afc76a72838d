// The examples of docs/porting.md as they stand, and then the traps that it and docs/reference.md
// name, with their advice, at a pixel ratio of 2.
import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { simulate } from '../../src/simulate.ts';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { fakePixelRatio } from '../support/media.js';
import { BLACK, CLEAR, pixelAt, record, startScene, until } from '../support/page.js';
import { imageOf, settle, sizeOf } from '../support/picture.js';
import { openPage } from './open-page.js';

const manual = await (await fetch('/docs/porting.md')).text();
const [snowPage, loop, portedLoop] = codeBlocks(manual, 'html');
const [sketch, snow] = codeBlocks(manual, 'js');

const SIZE = 'width="100" height="50"';
const fillScene = (ctx) => ctx.fillRect(0, 0, 100, 50);
const corners = ({ canvas }) => [pixelAt(canvas, 0, 0), pixelAt(canvas, 199, 99)];

describe('the port of a p5 sketch', () => {
  it('puts each flake where the sketch does, given the same numbers and mouse', async () => {
    const scene = await import(await moduleUrl(snow));
    const numbers = [];
    const noting = (event) => ({
      ...event,
      random: () => numbers[numbers.push(event.random()) - 1],
      input: { pointer: { x: 250 } },
    });
    const port = simulate(
      { setup: (e) => scene.setup(noting(e)), update: (e) => scene.update(noting(e)) },
      { width: 400, height: 240 },
    );
    port.step(30);

    // Stand-ins for the few names that the sketch takes from p5.
    const circles = [];
    const p5 = {
      ...{ createCanvas() {}, background() {}, noStroke() {}, fill() {} },
      ...{ width: 400, height: 240, mouseX: 250 },
      random: (a, b) => (b === undefined ? a * numbers.shift() : a + (b - a) * numbers.shift()),
      circle: (x, y) => circles.push({ x, y }),
    };
    const play = `${sketch}; setup(); for (let i = 0; i < 30; i++) draw();`;
    new Function(...Object.keys(p5), play)(...Object.values(p5));
    expect(circles.slice(-100)).to.deep.equal(port.state.flakes);
  });

  it('scrubs back to the snow as the mouse blew it', async () => {
    const { clock, game } = await openPage(snowPage, { 'snow.js': await moduleUrl(snow) });
    await until(() => game.running);
    let flakes, mouseX;
    game.addEventListener('draw', ({ state }) => (flakes = structuredClone(state.flakes)));
    game.addEventListener('update', ({ input }) => (mouseX = input.pointer.x));
    await sendMouse({ type: 'move', position: [300, 100] });
    clock.run(1);
    expect(mouseX).to.be.above(250);
    const [{ time }, blown] = [game, flakes];
    await sendMouse({ type: 'move', position: [50, 100] });
    clock.run(1);
    expect(flakes).not.to.deep.equal(blown);
    const seeks = record(game, 'seeked');
    game.time = time;
    await until(() => seeks.length === 1);
    expect(flakes).to.deep.equal(blown);
    const { x, y } = blown.find(({ x, y }) => x > 5 && y > 5);
    expect(pixelAt(game.canvas, Math.floor(x), Math.floor(y))).to.deep.equal([255, 255, 255, 255]);
  });
});

describe('a hand-written loop', () => {
  for (const [name, markup] of Object.entries({ before: loop, after: portedLoop })) {
    it(`moves a teal square 120 units a second, ${name} it is ported`, async () => {
      const { page, clock, game } = await openPage(markup);
      const canvas = game?.canvas ?? page.querySelector('canvas');
      const TEAL = [0, 128, 128, 255];
      clock.run(1);
      const row = [115, 123, 135, 143].map((x) => pixelAt(canvas, x, 50));
      expect(row).to.deep.equal([CLEAR, TEAL, TEAL, CLEAR]);
    });
  }
});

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
