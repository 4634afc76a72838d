import { expect } from '@open-wc/testing';
import {
  manualClock,
  mount,
  mountMarkup,
  openFrame,
  record,
  rendered,
  startScene,
} from '../support/page.js';
import { boxOf, expectClose, settle, sizeOf } from '../support/picture.js';

const sceneOf = (game) => [game.sceneWidth, game.sceneHeight];

describe("the element's box", () => {
  it('is a block, which hidden hides whatever the page says', () => {
    const holder = mountMarkup(
      '<game-canvas></game-canvas><game-canvas hidden style="display: block"></game-canvas>',
    );
    expect([...holder.children].map((game) => getComputedStyle(game).display)).to.deep.equal([
      'block',
      'none',
    ]);
  });

  it('follows a new width and height', async () => {
    const game = mount('width="100" height="50"');
    for (const width of [100, 200, 60]) {
      Object.assign(game, { width, height: width / 2 });
      await rendered();
      expect(boxOf(game)).to.deep.equal([width, width / 2]);
    }
  });

  const LAYOUTS = [
    ['a wide parent', 'width: 700px', ''],
    ['a narrow parent', 'width: 200px', ''],
    ['a CSS width', 'width: 700px', 'width: 100px'],
    ['a CSS height', 'width: 700px', 'height: 90px'],
    ['both CSS sides', 'width: 700px', 'width: 120px; height: 300px'],
    ['a full width', 'width: 700px', 'width: 100%'],
    ['a CSS max-width', 'width: 700px', 'max-width: 160px'],
    ['a CSS max-height', 'width: 700px', 'max-height: 90px'],
    ['a percentage height', 'width: 700px; height: 90px', 'height: 100%'],
    ['a stretching flex row', 'width: 700px; height: 320px; display: flex', 'flex: 1'],
    ['a CSS aspect-ratio', 'width: 700px', 'width: 200px; aspect-ratio: 1'],
    ['border and padding', 'width: 700px', 'border: 5px solid; padding: 10px'],
    ['border-box sizing', 'width: 200px', 'box-sizing: border-box; width: 100%; padding: 20px'],
    ['a flex row', 'width: 700px; display: flex', ''],
    [
      'a centring flex column',
      'width: 700px; display: flex; flex-direction: column; align-items: center',
      '',
    ],
    ['a grid cell', 'width: 700px; display: grid', ''],
    ['a narrow grid track', 'width: 400px; display: grid; grid-template-columns: 1fr 1fr', ''],
    ['a shrink-to-fit parent', 'width: fit-content', ''],
    ['a narrow table cell', 'width: 200px; display: table', ''],
  ];
  const picture = Object.assign(document.createElement('canvas'), {
    width: 400,
    height: 225,
  }).toDataURL();

  /** `srcdoc` pages are never in quirks mode, but the blank page of an iframe is. */
  async function mountInQuirksMode(markup) {
    const { contentDocument: page } = await openFrame({}, 'width: 780px; height: 500px');
    expect(page.compatMode).to.equal('BackCompat');
    return page.body.appendChild(mountMarkup(markup));
  }

  async function expectSameBoxes(holder) {
    const [game, expected] = holder.querySelectorAll('game-canvas, img, canvas');
    await expected.decode?.();
    await rendered();
    expectClose(boxOf(game), boxOf(expected), 0.1);
  }

  for (const [name, parent, own] of LAYOUTS) {
    for (const [attributes, model, base] of [
      ['width="400" height="225"', `img src="${picture}"`, 'max-width: 100%'],
      ['', 'canvas', ''],
    ]) {
      const title = `is sized like ${attributes ? 'an image' : 'a bare canvas'} with ${name}`;
      const markup = `
        <div style="${parent}"><game-canvas ${attributes} style="${own}"></game-canvas></div>
        <div style="${parent}"><${model} style="display: block; ${base}; ${own}"></div>`;
      it(title, () => expectSameBoxes(mountMarkup(markup)));
      it(`${title}, without a doctype`, async () =>
        expectSameBoxes(await mountInQuirksMode(markup)));
    }
  }

  it('takes its width from a height that is part of its parent, or includes padding', () => {
    const { firstChild: parent } = mountMarkup(`<div style="height: 180px">
      <game-canvas style="height: 50%"></game-canvas>
      <game-canvas style="height: 90px; padding: 10px; box-sizing: border-box"></game-canvas></div>`);
    expect([...parent.children].map(boxOf)).to.deep.equal([
      [180, 90],
      [160, 90],
    ]);
  });

  it('shrinks beside a sibling in a flex row', () => {
    const holder = mountMarkup(`<div style="display: flex; align-items: start; width: 500px">
      <game-canvas width="640" height="320"></game-canvas><div style="flex: 0 0 100px"></div></div>`);
    expect(boxOf(holder.querySelector('game-canvas'))).to.deep.equal([400, 200]);
  });

  it('makes no scroll bars where CSS holds it smaller than its scene', () => {
    const { firstChild: parent } = mountMarkup(`<div style="height: 100px; overflow: auto">
      <game-canvas width="400" height="400" style="max-height: 100%"></game-canvas></div>`);
    expect([parent.scrollHeight, parent.firstElementChild.offsetHeight]).to.deep.equal([100, 100]);
  });

  it('is never fed by the bitmap or the overlay', async () => {
    const { clock, game } = startScene(
      'width="8" height="4" pixelated fit="cover"',
      '<p slot="overlay" style="width: 900px; height: 900px">',
    );
    game.canvas.width = 5000;
    await settle(clock);
    expect(boxOf(game)).to.deep.equal([8, 4]);
  });
});

describe("the scene's size", () => {
  for (const [attributes, expected] of [
    ['width="640" height="360" style="width: 100px; height: 100px"', [640, 360]],
    ['', [300, 150]],
    [
      'style="width: 200.5px; height: 80px; padding: 7px; border: 3px solid; scale: 2"',
      [200.5, 80],
    ],
    ['style="box-sizing: border-box; width: 400px; height: 300px; padding: 10px 20px"', [360, 280]],
    ['style="width: 100px; height: 50px; padding: 5%"', [100, 50]],
    ['width="100" style="width: 400px; height: 300px"', [100, 75]],
    ['height="30" style="width: 400px; height: 300px"', [40, 30]],
    ['width="100"', [100, 50]],
    ['style="position: static; width: 200px"', [200, 100]],
  ]) {
    it(`is ${expected.join(' by ')} in the first frame with ${attributes || 'no attributes'}`, () => {
      const clock = manualClock();
      const game = mount(attributes);
      const events = record(game, 'update', 'draw', 'resize');
      clock.refresh();
      expect(events).to.have.length(2);
      for (const size of [...events.map(sizeOf), sceneOf(game)]) expectClose(size, expected, 0.02);
    });
  }

  it('follows its box, not the window, as a flex sibling comes and goes', async () => {
    const clock = manualClock();
    const holder = mountMarkup(`<div style="display: flex; width: 500px; height: 120px">
      <game-canvas style="flex: 1"></game-canvas><div style="flex: 0 0 100px"></div></div>`);
    const game = holder.querySelector('game-canvas');
    for (const [hidden, width] of [
      [false, 400],
      [true, 500],
      [false, 400],
    ]) {
      game.nextSibling.hidden = hidden;
      await settle(clock);
      expect([sceneOf(game), sizeOf(game.canvas)]).to.deep.equal([
        [width, 120],
        [width, 120],
      ]);
    }
  });

  it('fills the rest of a flex column whose height is only a minimum', () => {
    const holder =
      mountMarkup(`<div style="display: flex; flex-direction: column; width: 400px; min-height: 500px">
      <div style="height: 100px"></div><game-canvas style="flex: 1; width: 100%"></game-canvas></div>`);
    expect(sceneOf(holder.querySelector('game-canvas'))).to.deep.equal([400, 400]);
  });

  it('fills a grid cell, and shrinks with it', async () => {
    const clock = manualClock();
    const holder =
      mountMarkup(`<div style="display: grid; grid-template: 200px / 1fr 1fr; width: 700px">
      <game-canvas style="width: 100%; height: 100%"></game-canvas></div>`);
    const game = holder.querySelector('game-canvas');
    await settle(clock);
    expect(sceneOf(game)).to.deep.equal([350, 200]);
    game.parentNode.style.width = '200px';
    await settle(clock);
    expect(sceneOf(game)).to.deep.equal([100, 200]);
  });

  it('fills a window without scroll bars, and follows it', async () => {
    const frame = await openFrame(
      { srcdoc: '<!doctype html><body style="margin: 0">' },
      'width: 500px; height: 300px',
    );
    const game = mount('style="width: 100vw; height: 100dvh"');
    const { body, documentElement: root } = frame.contentDocument;
    body.append(game);
    expect(sceneOf(game)).to.deep.equal([500, 300]);
    Object.assign(frame.style, { width: '320px', height: '400px' });
    await rendered();
    await rendered();
    expect(sceneOf(game)).to.deep.equal([320, 400]);
    expect([root.scrollWidth, root.scrollHeight, root.clientWidth]).to.deep.equal([320, 400, 320]);
  });

  for (const collapse of ['display: none', 'width: 0; height: 0', 'width: 200px; height: 0']) {
    it(`keeps its last size under ${collapse}, and follows again after`, async () => {
      const { clock, game } = startScene('style="width: 200px; height: 80px"');
      const resizes = record(game, 'resize');
      game.style.cssText = collapse;
      await settle(clock);
      expect([sceneOf(game), sizeOf(game.canvas), resizes.length]).to.deep.equal([
        [200, 80],
        [200, 80],
        0,
      ]);
      game.style.cssText = 'width: 120px; height: 40px';
      await settle(clock);
      expect([sceneOf(game), resizes.length]).to.deep.equal([[120, 40], 1]);
    });
  }
});
