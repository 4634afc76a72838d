import { expect } from '@open-wc/testing';
import { rectangleOf } from '../support/layouts.js';
import { captureErrors, mountMarkup, rendered } from '../support/page.js';
import { boxOf, expectClose } from '../support/picture.js';

const SMALL = 'width="160" height="90"';
const LARGE = 'width="640" height="360"';

function mountIn(parentStyle, attributes) {
  const holder = mountMarkup(`<div style="${parentStyle}"><div>Before</div>
    <game-canvas ${attributes}><div slot="overlay" style="height: 100%"></div></game-canvas>
    <div>After</div></div>`);
  return holder.querySelector('game-canvas');
}

function expectInPlace(game, size) {
  const picture = game.canvas.getBoundingClientRect();
  expectClose([picture.width, picture.height], size, 0.6);
  expect(picture.top).to.be.at.least(game.previousElementSibling.getBoundingClientRect().bottom);
  expect(picture.bottom).to.be.at.most(game.nextElementSibling.getBoundingClientRect().top + 0.1);
}

describe("the picture, under the page's CSS", () => {
  for (const [css, size = [160, 90]] of [
    ['display: inline'],
    ['display: contents'],
    ['display: ruby'],
    ['all: unset'],
    ['all: initial'],
    ['all: revert'],
    ['contain: none; position: static'],
    ['display: inline; padding: 0 5%'],
    ['display: inline; width: 50%', [320, 180]],
    ['display: contents; height: 45px', [80, 45]],
  ]) {
    it(`stays in place with ${css}`, async () => {
      const game = mountIn('width: 640px', `${SMALL} style="${css}"`);
      await rendered();
      expectInPlace(game, size);
    });

    it(`stays in place when ${css} comes and goes, with no error`, async () => {
      const errors = captureErrors();
      const game = mountIn('width: 640px', `${SMALL} paused`);
      await rendered();
      for (const [style, expected] of [
        [css, size],
        ['', [160, 90]],
      ]) {
        game.style.cssText = style;
        await rendered();
        await rendered();
        expectInPlace(game, expected);
      }
      expect(errors).to.deep.equal([]);
    });
  }

  it('keeps the overlay of a sleeping inline element in place', async () => {
    const game = mountIn('margin-top: 3000px', `${SMALL} lazy style="display: inline"`);
    await rendered();
    expect([game.frame, boxOf(game.firstElementChild)]).to.deep.equal([0, [160, 90]]);
  });

  it('is shown as a popover only while that is open', async () => {
    const game = mountIn('', `${SMALL} popover style="padding: 0; border: 0"`);
    expect(boxOf(game)).to.deep.equal([0, 0]);
    game.showPopover();
    await rendered();
    expect(boxOf(game)).to.deep.equal([160, 90]);
    game.hidePopover();
    expect(boxOf(game)).to.deep.equal([0, 0]);
  });

  it('has its whole size when centred by left: 50%, and shrinks again back in the flow', async () => {
    const game = mountIn(
      'position: relative; width: 800px',
      `${LARGE} style="position: absolute; left: 50%; translate: -50%"`,
    );
    await rendered();
    const [x, , ...size] = rectangleOf(game);
    expect([x - rectangleOf(game.parentNode)[0], ...size]).to.deep.equal([80, 640, 360]);
    game.style.cssText = '';
    game.parentNode.style.cssText = 'display: table; width: 320px';
    await rendered();
    game.step();
    expect(boxOf(game)).to.deep.equal([320, 180]);
  });

  for (const [ratio, size] of [
    ['16 / 9', [640, 360]],
    ['1', [640, 640]],
  ]) {
    it(`is shown with aspect-ratio: ${ratio} and no width`, async () => {
      const game = mountIn('width: 700px', `${LARGE} style="aspect-ratio: ${ratio}"`);
      await rendered();
      expect(boxOf(game)).to.deep.equal(size);
    });
  }

  for (const [attributes, size] of [
    ['width="1e9" height="5e8"', [400, 200]],
    ['width="5e8" height="1e9"', [400, 800]],
    ['width="1e12"', [400, 200]],
  ]) {
    it(`keeps the ratio of ${attributes}`, async () => {
      const game = mountIn('width: 400px', attributes);
      await rendered();
      expectClose(boxOf(game), size, 0.1);
    });
  }
});
