import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { fakePixelRatio } from '../support/media.js';
import {
  afterTest,
  manualClock,
  mountMarkup,
  rendered,
  replaceProperty,
  startScene,
  until,
} from '../support/page.js';
import { settle } from '../support/picture.js';

function startInSlide(style, attributes = '') {
  const clock = manualClock();
  const slide = mountMarkup(
    `<div style="position: fixed; top: 0; left: 0; transform-origin: 0 0; ${style}"><game-canvas ${attributes}></game-canvas></div>`,
  ).firstChild;
  clock.refresh();
  return { clock, slide, game: slide.firstChild };
}

describe('the bitmap of a 300 px element under a transform', () => {
  for (const [style, ratio, attributes, width] of [
    ['transform: scale(2)', 1, '', 600],
    ['scale: 1 2', 1, '', 600],
    ['transform: rotate(30deg) scale(1.5)', 1, '', 450],
    ['rotate: 45deg', 1, '', 300],
    ['scale: 0.5', 2, '', 600],
    ['scale: 3', 2, '', 1200],
    ['scale: 2', 5, '', 1500],
    ['scale: 3', 1, 'max-dpr="2"', 600],
    ['scale: 3', 1, 'pixelated', 300],
  ]) {
    it(`is ${width} wide under ${style} at ratio ${ratio} ${attributes}`, () => {
      fakePixelRatio(ratio);
      const { game } = startInSlide(style, attributes);
      expect([game.canvas.width, game.sceneWidth]).to.deep.equal([width, 300]);
    });
  }

  // WebKit does not tell an element of its zoom.
  ('currentCSSZoom' in Element.prototype ? it : it.skip)(
    'counts CSS zoom once, where the engine reports it',
    () => {
      const { game } = startInSlide('zoom: 2');
      expect(game.canvas.width).to.equal(600);
    },
  );

  it('is looked at again when the window or the box is resized, but not for a pointer', async () => {
    const { clock, slide, game } = startInSlide('');
    await settle(clock);
    slide.style.scale = 2;
    game.toScene({ clientX: 0, clientY: 0 });
    await settle(clock);
    expect(game.canvas.width).to.equal(300);
    dispatchEvent(new Event('resize'));
    clock.refresh();
    expect(game.canvas.width).to.equal(600);
    slide.style.scale = 3;
    game.style.width = '100px';
    await settle(clock);
    expect(game.canvas.width).to.equal(300);
  });

  it('is looked at again on waking', async () => {
    const { clock, slide, game } = startInSlide('', 'lazy');
    await settle(clock);
    slide.style.translate = '0 5000px';
    await rendered();
    Object.assign(slide.style, { translate: '', scale: 2 });
    await settle(clock);
    expect(game.canvas.width).to.equal(600);
  });
});

describe('pinch zoom', () => {
  function pinch(scale) {
    replaceProperty(visualViewport, 'scale', scale);
    visualViewport.dispatchEvent(new Event('resize'));
  }

  it('sharpens the bitmap once the gesture has ended, and leaves no timer behind', () => {
    const { clock, game } = startScene();
    const widths = [
      [1.5, 0.1],
      [2, 0.15],
      [2, 0.2],
      [9, 0.2],
      [1, 0.2],
    ].map(([scale, wait]) => {
      pinch(scale);
      clock.runTimers(wait);
      clock.refresh();
      return game.canvas.width;
    });
    expect(widths).to.deep.equal([300, 300, 600, 1200, 300]);
    pinch(2);
    game.remove();
    expect(clock.pendingTimers).to.equal(0);
  });

  itInChromium('pinch', 'is followed when it is real', async () => {
    const game = mountMarkup('<game-canvas></game-canvas>').firstChild;
    await until(() => game.frame > 0);
    afterTest(() => devtools('Emulation.setPageScaleFactor', { pageScaleFactor: 1 }));
    await devtools('Emulation.setPageScaleFactor', { pageScaleFactor: 2 });
    await until(() => game.canvas.width !== 300);
    expect(game.canvas.width).to.equal(600);
  });
});
