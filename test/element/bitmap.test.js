import { expect } from '@open-wc/testing';
import { itInChromium } from '../support/driver.js';
import { fakePixelRatio } from '../support/media.js';
import {
  afterTest,
  BLACK,
  manualClock,
  mount,
  openFrame,
  pixelAt,
  record,
  RED,
  rendered,
  setTabHidden,
  startScene,
  typesOf,
  until,
} from '../support/page.js';
import { boxOf, expectClose, screenshot, settle, sizeOf } from '../support/picture.js';

const WHITE = [255, 255, 255, 255];

/** Black far beyond the scene, with the scene's top left quarter in red. */
function drawQuarter({ ctx, width, height }) {
  ctx.fillRect(-1000, -1000, 3000, 3000);
  ctx.fillStyle = 'red';
  ctx.fillRect(0, 0, width / 2, height / 2);
}

describe('fit', () => {
  const BOX =
    'style="width: 250px; height: 200px; padding: 10px; border: 5px solid white; background: white"';
  // Where a 100 by 50 scene lies in the content box: left, top, right, bottom.
  const PLACES = {
    contain: [0, 37, 250, 162],
    cover: [-75, 0, 325, 200],
    fill: [0, 0, 250, 200],
    integer: [25, 50, 225, 150],
  };

  for (const [fit, [left, top, right, bottom]] of Object.entries(PLACES)) {
    for (const extra of ['', 'pixelated', 'no-clear']) {
      it(`places, centres and clips the scene under fit="${fit}" ${extra}`, async () => {
        const { game } = startScene(`width="100" height="50" fit="${fit}" ${extra} ${BOX}`);
        game.ondraw = drawQuarter;
        game.step();
        const colourAt = await screenshot(game);
        const at = (x, y) => colourAt(15 + x, 15 + y);
        const [x0, y0, x1, y1] = [Math.max(left, 0), top, Math.min(right, 250), bottom];
        const [midX, midY] = [(left + right) / 2, (top + bottom) / 2];
        expect([at(x0, y0), at(midX - 2, midY - 2)]).to.deep.equal([RED, RED]);
        expect([at(x1 - 1, y1 - 1), at(midX + 2, midY - 2), at(midX - 2, midY + 2)]).to.deep.equal([
          BLACK,
          BLACK,
          BLACK,
        ]);
        for (const outside of [at(x0 - 1, midY), at(x1, midY), at(midX, y0 - 1), at(midX, y1)]) {
          expect(outside).to.deep.equal(WHITE);
        }
      });
    }
  }

  it('counts device pixels for integer', () => {
    fakePixelRatio(1.25);
    const { game } = startScene(
      'width="100" height="50" fit="integer" style="width: 280px; height: 200px"',
    );
    expect(sizeOf(game.canvas)).to.deep.equal([300, 150]);
    expectClose(boxOf(game.canvas), [240, 120], 0.05);
  });

  it('falls back from integer to contain when one pixel a unit is too much', () => {
    const { game } = startScene(
      'width="100" height="50" fit="integer" style="width: 80px; height: 80px"',
    );
    expectClose(boxOf(game.canvas), [80, 40], 0.05);
  });

  it('spends no pixels on what cover cuts off', () => {
    const { game } = startScene(`width="100" height="50" fit="cover" ${BOX}`);
    expect(sizeOf(game.canvas)).to.deep.equal([250, 200]);
  });
});

describe('the bitmap', () => {
  for (const ratio of [1, 1.25, 2, 3]) {
    it(`matches the device pixels at ratio ${ratio}, in the same scene units`, async () => {
      fakePixelRatio(ratio);
      const { clock, game, draws } = startScene('width="100" height="50" style="width: 200px"');
      game.ondraw = drawQuarter;
      await settle(clock);
      const { canvas } = game;
      expect([sizeOf(canvas), sizeOf(draws[0])]).to.deep.equal([
        [200 * ratio, 100 * ratio],
        [100, 50],
      ]);
      expect([pixelAt(canvas, 100 * ratio - 1, 0), pixelAt(canvas, 100 * ratio, 0)]).to.deep.equal([
        RED,
        BLACK,
      ]);
    });
  }

  it('follows each change of ratio while paused, with no resize event or update', () => {
    const setRatio = fakePixelRatio(1);
    const { clock, game } = startScene('paused fps="1"');
    const events = record(game, 'resize', 'update', 'draw');
    for (const ratio of [2, 1.5, 1]) {
      setRatio(ratio);
      clock.refresh();
      expect([sizeOf(game.canvas), game.sceneWidth]).to.deep.equal([
        [300 * ratio, 150 * ratio],
        300,
      ]);
    }
    expect(typesOf(events)).to.deep.equal(['draw', 'draw', 'draw']);
  });

  itInChromium(
    'change the real pixel ratio',
    'follows a real zoom, to the snapped pixel',
    async () => {
      const frame = await openFrame({ srcdoc: '<!doctype html>' }, 'width: 250px; height: 150px');
      const game = mount('paused style="width: 101.3px; height: 50px; margin-left: 0.3px"');
      frame.contentDocument.body.append(game);
      let covered;
      const observer = new frame.contentWindow.ResizeObserver(
        ([entry]) => ([covered] = entry.devicePixelContentBoxSize),
      );
      observer.observe(game.canvas, { box: 'device-pixel-content-box' });
      afterTest(() => observer.disconnect());
      for (const zoom of [1.25, 2, 3, 1]) {
        frame.style.zoom = zoom;
        await until(() => Math.abs(game.canvas.width - 101.3 * zoom) < 1);
        await rendered();
        await rendered();
        expect(frame.contentWindow.devicePixelRatio).to.equal(zoom);
        expect(sizeOf(game.canvas)).to.deep.equal([covered.inlineSize, covered.blockSize]);
      }
    },
  );

  it('is held to max-dpr', () => {
    fakePixelRatio(3);
    const { clock, game } = startScene('max-dpr="2"');
    expect([sizeOf(game.canvas), boxOf(game.canvas)]).to.deep.equal([
      [600, 300],
      [300, 150],
    ]);
    game.maxDpr = 4;
    clock.refresh();
    expect(sizeOf(game.canvas)).to.deep.equal([900, 450]);
  });

  it('has one pixel a unit when pixelated, scaled without smoothing', async () => {
    fakePixelRatio(2);
    const { game } = startScene('width="4" height="2" pixelated style="width: 200px"');
    const smoothing = [];
    game.ondraw = (event) => {
      smoothing.push(event.ctx.imageSmoothingEnabled);
      event.ctx.imageSmoothingEnabled = true;
      drawQuarter(event);
    };
    game.step();
    game.step();
    const colourAt = await screenshot(game);
    expect([sizeOf(game.canvas), smoothing]).to.deep.equal([
      [4, 2],
      [false, false],
    ]);
    expect([colourAt(98, 10), colourAt(101, 10)]).to.deep.equal([RED, BLACK]);
  });

  for (const [width, height, expected] of [
    [8000, 8000, [4096, 4096]],
    [32_768, 100, [16_384, 50]],
  ]) {
    it(`lowers its resolution for a box of ${width} by ${height}`, () => {
      const { game } = startScene(
        `style="position: fixed; width: ${width}px; height: ${height}px"`,
      );
      game.ondraw = ({ ctx }) => ctx.fillRect(width - 10, height - 10, 10, 10);
      game.step();
      expect([sizeOf(game.canvas), game.sceneWidth]).to.deep.equal([expected, width]);
      expect(pixelAt(game.canvas, expected[0] - 1, expected[1] - 1)).to.deep.equal(BLACK);
    });
  }
});

describe('a resize', () => {
  for (const attributes of ['fps="5"', 'fps="5" paused', 'paused lazy']) {
    it(`paints no blank frame and adds no update with ${attributes}`, async () => {
      const clock = manualClock();
      const game = mount(attributes);
      game.ondraw = drawQuarter;
      await settle(clock);
      const events = record(game, 'update', 'resize', 'draw');
      for (const width of [310, 320, 200]) {
        game.style.width = `${width}px`;
        await rendered();
        expect(pixelAt(game.canvas, 1, 1), 'as painted').to.deep.equal(RED);
        clock.refresh();
        expect([typesOf(events), events[1].width]).to.deep.equal([['resize', 'draw'], width]);
        expect([game.canvas.width, pixelAt(game.canvas, 1, 1)]).to.deep.equal([width, RED]);
        events.length = 0;
      }
    });
  }

  for (const member of ['ctx', 'canvas', 'sceneWidth']) {
    it(`is in the first frame when it comes after ${member} was read`, () => {
      const clock = manualClock();
      const game = mount();
      const draws = record(game, 'draw');
      expect(game[member]).to.be.ok;
      game.style.width = '500px';
      clock.refresh();
      expect(draws.map(sizeOf)).to.deep.equal([[500, 250]]);
    });
  }

  it("is announced only when the scene's size changes", async () => {
    const { clock, game } = startScene('width="100" height="50" fps="1"');
    const events = record(game, 'resize', 'draw');
    await settle(clock);
    expect(events).to.have.length(0);
    game.style.width = '300px';
    await settle(clock);
    game.width = 120;
    clock.refresh();
    expect(typesOf(events)).to.deep.equal(['draw', 'resize', 'draw']);
  });
});

describe('a lost picture', () => {
  for (const [cause, lose] of [
    ['the context is restored', (game) => game.canvas.dispatchEvent(new Event('contextrestored'))],
    ['the tab returns', () => [true, false].forEach((hidden) => setTabHidden(hidden))],
  ]) {
    it(`is drawn again when ${cause}`, () => {
      const { clock, game, updates } = startScene(
        'width="4" height="2" fps="1" style="width: 200px"',
      );
      game.ondraw = drawQuarter;
      game.ctx.reset();
      lose(game);
      clock.refresh();
      expect([pixelAt(game.canvas, 90, 40), updates.length]).to.deep.equal([RED, 0]);
    });
  }
});
