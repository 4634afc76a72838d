// Runs the three set-ups of docs/input.md as they stand. Only the script's address is changed.
import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { clickAt, itInChromium, middleOf, placeIn, SPACE, swipe } from '../support/driver.js';
import { holdKey, holdMouse } from '../support/input.js';
import { codeBlocks } from '../support/markdown.js';
import {
  BLACK,
  CLEAR,
  manualClock,
  openFrame,
  pixelAt,
  rendered,
  replaceProperty,
  until,
} from '../support/page.js';

const manual = await (await fetch('/docs/input.md')).text();
const [wholePage, inPage, figure] = codeBlocks(manual, 'html');

async function openPage(markup) {
  let clock;
  replaceProperty(window, 'takeClock', (view) => (clock = manualClock(view)));
  const frame = await openFrame({
    srcdoc: `<script>parent.takeClock(window)</script>
      ${markup.replace('game-canvas.min.js', '/dist/game-canvas.min.js')}`,
  });
  const { contentWindow: view, contentDocument: page } = frame;
  const game = page.querySelector('game-canvas');
  await rendered();
  clock.refresh();
  return { frame, view, page, clock, game };
}

// First, because a tab honours `autofocus` only once, and only while nothing has focus.
describe("the input page's game in a page", () => {
  it('starts with focus if it has autofocus', async () => {
    const { view, page, clock, game } = await openPage(
      inPage.replace('<game-canvas', '$& autofocus'),
    );
    await until(() => page.activeElement === game);
    await sendKeys({ press: SPACE });
    clock.refresh();
    expect(view.eval('player.jumps')).to.equal(1);
  });

  it('takes Space only after a click, and not while Escape has paused it', async () => {
    const { frame, view, clock, game } = await openPage(inPage);
    const jumpsAfter = async (action) => {
      await action;
      clock.refresh(2);
      return view.eval('player.jumps');
    };
    await clickAt(placeIn(frame, 500, 300));
    expect(await jumpsAfter(sendKeys({ press: SPACE }))).to.equal(0);
    expect(await jumpsAfter(clickAt(placeIn(frame, ...middleOf(game))))).to.equal(1);
    expect(await jumpsAfter(sendKeys({ press: SPACE }))).to.equal(2);
    await sendKeys({ press: 'Escape' });
    expect(await jumpsAfter(sendKeys({ press: SPACE }))).to.equal(2);
  });
});

describe("the input page's game that is the whole page", () => {
  it('fills the window', async () => {
    const { page, game } = await openPage(wholePage);
    const { scrollWidth, scrollHeight } = page.documentElement;
    const { width, height } = game.canvas.getBoundingClientRect();
    expect([width, height, scrollWidth, scrollHeight]).to.deep.equal([700, 500, 700, 500]);
  });

  it('is played without focus by keyboard, on-screen key and gamepad, and paused', async () => {
    const { frame, view, page, clock, game } = await openPage(wholePage);
    const placeAfterHalfSecond = () => {
      clock.run(0.5);
      return Math.round(view.eval('player.x'));
    };
    view.focus();
    const releaseKey = await holdKey('ArrowRight');
    expect(placeAfterHalfSecond()).to.equal(210);
    await releaseKey();

    const releaseButton = await holdMouse(
      placeIn(frame, ...middleOf(page.querySelector('button'))),
    );
    expect(placeAfterHalfSecond()).to.equal(150);
    await releaseButton();

    const pad = {
      index: 0,
      connected: true,
      mapping: 'standard',
      axes: [-1, 0, 0, 0],
      buttons: [],
    };
    replaceProperty(view.navigator, 'getGamepads', () => [pad]);
    expect(placeAfterHalfSecond()).to.equal(90);

    await sendKeys({ press: 'Escape' });
    expect([placeAfterHalfSecond(), page.activeElement === game]).to.deep.equal([90, false]);
  });
});

describe("the input page's figure to drag", () => {
  async function openFigure() {
    const { frame, view, clock, game } = await openPage(
      `${figure}<div style="height: 2000px"></div>`,
    );
    const colourAt = (place) => {
      clock.refresh();
      return pixelAt(game.canvas, ...place.map((each) => each * view.devicePixelRatio));
    };
    game.pause();
    game.time = 0;
    await until(() => game.canvas.width > 0 && colourAt([160, 90])[3] === 255);
    return {
      view,
      clock,
      game,
      colourAt,
      placeOf: (x, y) => placeIn(frame, ...placeIn(game, x, y)),
    };
  }

  it('is dragged by a mouse', async () => {
    const { colourAt, placeOf } = await openFigure();
    const release = await holdMouse(placeOf(160, 90));
    await sendMouse({ type: 'move', position: placeOf(60, 40) });
    expect([colourAt([160, 90]), colourAt([60, 40])]).to.deep.equal([CLEAR, BLACK]);
    await release();
    expect(colourAt([60, 40])).to.deep.equal(BLACK);
    await sendMouse({ type: 'move', position: placeOf(250, 120) });
    expect(colourAt([60, 40])).to.deep.equal(BLACK);
  });

  it('shows after a drag and a seek what playing shows', async () => {
    const { clock, game, placeOf } = await openFigure();
    let shown;
    game.addEventListener('draw', ({ state, time }) => (shown = { ...state, time }));
    const seekTo = async (time) => {
      game.time = time;
      await until(() => (clock.refresh(), !game.seeking && shown.time === game.time));
      return shown;
    };
    game.play();
    clock.run(0.5);
    const release = await holdMouse(placeOf(160, 90));
    for (const x of [110, 60]) {
      await sendMouse({ type: 'move', position: placeOf(x, 40) });
      await until(() => (clock.refresh(), !game.seeking));
      clock.run(0.25);
    }
    await release();
    clock.run(0.5);
    game.pause();
    clock.refresh();
    const played = shown;
    expect(played.x).to.be.closeTo(60 * (1 - Math.exp(-played.time)), 0.5);
    expect(await seekTo(0)).to.deep.equal({ x: 0, y: 0, time: 0 });
    expect(await seekTo(played.time)).to.deep.equal(played);
  });

  itInChromium(
    'scroll by touch',
    'is dragged by a finger, and scrolls beside the handle',
    async () => {
      const { view, colourAt, placeOf } = await openFigure();
      await swipe(placeOf(160, 90), [0, -60]);
      expect([colourAt([160, 30]), view.scrollY]).to.deep.equal([BLACK, 0]);
      await swipe(placeOf(40, 160), [0, -120]);
      await until(() => view.scrollY > 50);
    },
  );
});
