import { expect, oneEvent } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { clickAt, middleOf, placeIn } from '../support/driver.js';
import { holdMouse } from '../support/input.js';
import { record, rendered, until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { countDifferences, pixelsOf } from './pixels.js';

/** With one figure in view, paused at half a second. */
async function openAt(id) {
  const demo = await openDemo('emergence');
  const find = (selector) => demo.page.querySelector(selector);
  const figure = find(id);
  figure.pause();
  figure.scrollIntoView();
  figure.time = 0.5;
  await oneEvent(figure, 'seeked');
  return { ...demo, find, figure, placeOf: (...place) => placeIn(demo.frame, ...place) };
}

describe('the article on order from simple rules', () => {
  it('shows a new flock for every move of a slider, at the same moment', async () => {
    const { find, figure, placeOf } = await openAt('#flock');
    const slider = find('[name=align]');
    const pictures = [];
    figure.ondraw = ({ ctx, params }) =>
      pictures.push({ align: params.align, pixels: pixelsOf(ctx.canvas) });
    const shownNow = async () => {
      await until(() => !figure.seeking && pictures.at(-1)?.align === slider.valueAsNumber);
      return pictures.at(-1).pixels;
    };
    await holdMouse(placeOf(...middleOf(slider)));
    let before = await shownNow();
    for (const x of [60, 10]) {
      await sendMouse({ type: 'move', position: placeOf(...placeIn(slider, x, 16)) });
      await rendered();
      const now = await shownNow();
      expect(countDifferences(before, now, 64)).to.be.above(500);
      before = now;
    }
    expect(figure.time).to.equal(0.5);
  });

  it('runs no update for a box that only draw reads', async () => {
    const { find, figure, placeOf } = await openAt('#flock');
    const [updates, draws] = [record(figure, 'update'), record(figure, 'draw')];
    await clickAt(placeOf(...middleOf(find('[name=sight]'))));
    await until(() => draws.at(-1)?.params.sight);
    expect(updates).to.have.length(0);
  });

  it('goes to the moment that a link names, with both towns in step', async () => {
    const { find, figure } = await openAt('#busy');
    find('a[href="#busy"]').click();
    await until(() => find('#careful').time === 6 && !find('#careful').seeking);
    expect([figure.time, figure.paused]).to.deep.equal([6, true]);
  });

  it("gives a worker's figure the colours of the switch", async () => {
    const { find, figure } = await openAt('#coral');
    const hasColour = async (colour) => {
      const pixels = pixelsOf(await imageOf(figure.toBlob()));
      const solid = pixels.findIndex((byte, index) => index % 4 === 3 && byte === 255);
      return String(pixels.slice(solid - 3, solid)) === String(colour);
    };
    Object.assign(find('#dark'), { checked: false }).onchange();
    expect(await hasColour([11, 127, 134])).to.equal(true);
    find('#dark').click();
    expect(await hasColour([95, 212, 196])).to.equal(true);
  });

  it('says when a figure could not be loaded', async () => {
    const { view, figure } = await openAt('#flock');
    view.console.error = () => {};
    figure.scene = Promise.reject(new Error('on purpose'));
    await oneEvent(figure, 'error');
    const caption = figure.closest('figure').querySelector('figcaption');
    expect(view.getComputedStyle(caption, '::before').content).to.include('could not be loaded');
  });
});
