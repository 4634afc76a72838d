import { expect } from '@open-wc/testing';
import { mountMarkup } from '../support/page.js';
import { expectClose } from '../support/picture.js';

describe('toScene()', () => {
  // Two places in a 200 by 200 content box, and what they are in a 100 by 50 scene.
  const PLACES = [
    [0, 50],
    [200, 150],
  ];
  const EXPECTED = {
    contain: [0, 0, 100, 50],
    cover: [25, 12.5, 75, 37.5],
    fill: [0, 12.5, 100, 37.5],
    integer: [0, 0, 100, 50],
  };

  for (const transform of [
    'none',
    'scale(0.5, 1.5)',
    'rotate(130deg)',
    'skewX(20deg) scaleX(-1)',
  ]) {
    for (const [fit, expected] of Object.entries(EXPECTED)) {
      it(`undoes fit="${fit}", border, padding and a parent's transform: ${transform}`, () => {
        const marks = PLACES.map(
          ([x, y]) => `<i style="position: absolute; left: ${x + 16}px; top: ${y + 16}px"></i>`,
        );
        const holder =
          mountMarkup(`<div dir="rtl" style="position: relative; width: fit-content; transform: ${transform}">
          <game-canvas width="100" height="50" fit="${fit}"
            style="width: 200px; height: 200px; padding: 11px; border: 5px solid"></game-canvas>${marks.join('')}</div>`);
        const game = holder.querySelector('game-canvas');
        const points = [...holder.querySelectorAll('i')].flatMap((mark) => {
          const { x, y } = mark.getBoundingClientRect();
          return Object.values(game.toScene({ clientX: x, clientY: y }));
        });
        expectClose(points, expected, 0.05);
      });
    }
  }

  it('gives the origin for an element that is not on screen', () => {
    const game = document.createElement('game-canvas');
    expect(game.toScene({ clientX: 5, clientY: 5 })).to.deep.equal({ x: 0, y: 0 });
  });
});
