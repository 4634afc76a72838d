import { expect } from '@open-wc/testing';
import { openDemo } from '../support/demo.js';
import { itInChromium } from '../support/driver.js';
import { until } from '../support/page.js';
import { countDifferences, pixelsOf } from './pixels.js';

const decode = async (blob) => pixelsOf(await createImageBitmap(blob));

async function pictureAt(figure, time) {
  figure.time = time;
  return decode(await figure.toBlob());
}

describe("the article's figures", () => {
  // The posters are made in Chromium, and other engines smooth their edges otherwise.
  itInChromium('draw as Chromium does', 'have their first frames as posters', async () => {
    const { scenes } = await openDemo('article', { manual: true });
    for (const figure of scenes) {
      const response = await fetch(figure.querySelector('[slot=poster]').src);
      const poster = await decode(await response.blob());
      const stale = `#${figure.id} needs "node scripts/make-posters.mjs"`;
      expect(countDifferences(poster, await pictureAt(figure, 0), 64), stale).to.be.below(500);
    }
  });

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
    expect(page.getElementById('circle-count').textContent).to.equal('1');
    slideTo(7);
    await until(() => countDifferences(shown, withSeven, 64) < 100);
  });
});
