import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { itInChromium, placeIn, swipe } from '../support/driver.js';
import { holdMouse } from '../support/input.js';
import { pixelAt, rendered, until } from '../support/page.js';

const START = [300, 135];

async function openRipples({ paused }) {
  const { frame, view, page, clock } = await openDemo('article', { manual: true });
  const figure = page.getElementById('ripples');
  figure.paused = paused;
  figure.scrollIntoView({ block: 'center' });
  await until(() => {
    clock.refresh();
    return figure.shadowRoot.querySelector('slot[name=poster]').hidden;
  });
  await rendered();
  const scale = figure.clientWidth / 480;
  return {
    view,
    clock,
    scale,
    placeOf: ([x, y]) => placeIn(frame, ...placeIn(figure, x * scale, y * scale)),
    /** Its middle is gold, and the water never is. */
    hasHandleAt(place) {
      const pixel = pixelAt(
        figure.canvas,
        ...place.map((each) => (each * figure.canvas.width) / 480),
      );
      return String(pixel) === '255,193,94,255';
    },
  };
}

async function drag({ clock, placeOf }, from, to) {
  const release = await holdMouse(placeOf(from));
  await sendMouse({ type: 'move', position: placeOf(to) });
  await release();
  clock.refresh();
}

describe("the handle in the article's ripples", () => {
  for (const paused of [false, true]) {
    it(`is dragged while ${paused ? 'paused' : 'playing'}, and stays where it is let go`, async () => {
      const ripples = await openRipples({ paused });
      await drag(ripples, START, [400, 60]);
      await sendMouse({ type: 'move', position: ripples.placeOf([100, 100]) });
      ripples.clock.refresh();
      expect([START, [400, 60]].map(ripples.hasHandleAt)).to.deep.equal([false, true]);
    });
  }

  it('ignores a drag that starts elsewhere, and stays in the picture and off its button', async () => {
    const ripples = await openRipples({ paused: true });
    await drag(ripples, [100, 60], [400, 60]);
    expect(ripples.hasHandleAt(START)).to.equal(true);
    await drag(ripples, START, [500, 135]);
    expect(ripples.hasHandleAt([466, 135])).to.equal(true);
    await drag(ripples, [466, 135], [25, 245]);
    expect(ripples.hasHandleAt([25, 165])).to.equal(true);
  });

  itInChromium('scroll by touch', 'keeps its own touch, while any other scrolls', async () => {
    const { view, clock, scale, placeOf, hasHandleAt } = await openRipples({ paused: true });
    const { scrollY } = view;
    await swipe(placeOf(START), [0, -90 * scale]);
    clock.refresh();
    expect([hasHandleAt([300, 45]), view.scrollY]).to.deep.equal([true, scrollY]);
    await swipe(placeOf([120, 180]), [0, -120]);
    await until(() => view.scrollY > scrollY + 50);
  });
});
