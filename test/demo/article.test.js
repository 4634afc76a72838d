import { expect } from '@open-wc/testing';
import { openDemo } from '../support/demo.js';
import { until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { countDifferences, pixelsOf } from './pixels.js';

const decode = async (blob) => pixelsOf(await imageOf(blob));

async function pictureAt(figure, time) {
  figure.time = time;
  return decode(await figure.toBlob());
}

describe("the article's figures", () => {
  it('loop without a jump, and have a seek bar if they do', async () => {
    const { scenes } = await openDemo('article', { manual: true });
    const looping = scenes.filter(({ loop }) => loop);
    expect(looping.map(({ id }) => id)).to.deep.equal(['circle', 'sine', 'standing', 'pendulums']);
    for (const figure of looping) {
      const start = await pictureAt(figure, 0);
      const changeAt = async (time) => countDifferences(start, await pictureAt(figure, time), 128);
      expect(await changeAt(figure.duration - 1e-6), figure.id).to.be.below(100);
      expect(await changeAt(figure.duration / 4), figure.id).to.be.above(1000);
      expect(figure.shadowRoot.querySelector('[part~=seek]').type).to.equal('range');
    }
  });

  it('include one that follows its slider, even while paused', async () => {
    const { page } = await openDemo('article');
    const [figure, slider] = ['square', 'circles'].map((id) => page.getElementById(id));
    let shown;
    figure.addEventListener('draw', ({ ctx }) => (shown = pixelsOf(ctx.canvas)));
    figure.pause();
    figure.scrollIntoView();
    const withSeven = await until(() => shown).then(() => shown);

    const slideTo = (value) => Object.assign(slider, { value }).dispatchEvent(new Event('input'));
    slideTo(1);
    await until(() => countDifferences(shown, withSeven, 64) > 1000);
    slideTo(7);
    await until(() => countDifferences(shown, withSeven, 64) < 100);
  });

  it('are covered by neither the counter nor their controls, on a phone', async () => {
    const { page, scenes } = await openDemo('article', { width: 360 });
    const boxOf = (element) => element.getBoundingClientRect();
    for (const figure of scenes) {
      figure.scrollIntoView();
      await until(() => figure.frame > 0);
      expect(boxOf(page.querySelector('.counter')).bottom).to.be.at.most(boxOf(figure).top);
      const button = boxOf(figure.shadowRoot.querySelector('[part~=button]'));
      expect(button.top).to.be.at.least(boxOf(figure).bottom);
      expect(button.bottom).to.be.at.most(boxOf(figure.nextElementSibling).top);
    }
  });

  it('say when their module could not be loaded', async () => {
    const { view, game } = await openDemo('article');
    const note = () => view.getComputedStyle(game.nextElementSibling, '::before').content;
    expect(note()).to.equal('none');
    game.scrollIntoView();
    view.console.error = () => {};
    game.src = 'figures/missing.js';
    await until(() => note().includes('could not be loaded'));
  });
});
