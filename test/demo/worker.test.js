import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { openDemo } from '../support/demo.js';
import { itInChromium, placeIn, putFinger } from '../support/driver.js';
import { until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { countDifferences, pixelsOf } from './pixels.js';

/** Opens the demo at its least detail, which is quick. */
async function openInk() {
  const demo = await openDemo('worker');
  const detail = Object.assign(demo.page.querySelector('#detail'), { value: 2 });
  detail.dispatchEvent(new Event('change'));
  demo.game.scrollIntoView();
  await until(() => demo.game.frame > 0);
  return demo;
}

/** Flips the switch, which starts the scene afresh, and returns its picture after ten steps. */
async function switchAndStep({ page, game }, beforeSteps) {
  game.pause();
  page.querySelector('#use-worker').click();
  await game.updateComplete;
  await game.toBlob({ scale: 0.1 });
  await beforeSteps?.();
  for (let step = 0; step < 10; step += 1) game.step();
  return pixelsOf(await imageOf(game.toBlob({ scale: 1 / 3 })));
}

describe('the worker demo', () => {
  it('moves between a worker and the page, and draws the same in both', async () => {
    const demo = await openInk();
    expect(demo.game.dataset.detail).to.equal('2');
    expect(demo.game.ctx).to.equal(null);
    const onPage = await switchAndStep(demo);
    expect(demo.game.ctx).not.to.equal(null);
    const inWorker = await switchAndStep(demo);
    expect(demo.game.ctx).to.equal(null);
    expect(new Set(inWorker).size, 'shades').to.be.above(200);
    expect(countDifferences(onPage, inWorker, 2)).to.equal(0);
  });

  async function expectInkFrom(press) {
    const demo = await openInk();
    const untouched = await switchAndStep(demo);
    let release;
    const touched = await switchAndStep(demo, async () => {
      release = await press(placeIn(demo.game, 370, 200));
    });
    await release();
    expect(countDifferences(untouched, touched, 32)).to.be.within(30, 1000);
  }

  it('adds ink under a pressed mouse, in the worker', () =>
    expectInkFrom(async (position) => {
      await sendMouse({ type: 'move', position });
      await sendMouse({ type: 'down' });
      return () => sendMouse({ type: 'up' });
    }));

  itInChromium('touch', 'adds ink under a finger, in the worker', () =>
    expectInkFrom(async (place) => (await putFinger(place)).lift),
  );

  it("shows the page's frame rate, and plots it in the legend's colour for each place", async () => {
    const {
      view,
      page,
      scenes: [, plot],
    } = await openInk();
    const hasColour = (...colour) => {
      const pixels = pixelsOf(plot.canvas);
      return pixels.some((_, at) => colour.every((byte, channel) => pixels[at + channel] === byte));
    };
    const [worker, onPage] = [...page.querySelectorAll('.legend span')].map((key) =>
      view.getComputedStyle(key, '::before').backgroundColor.match(/\d+/g).map(Number),
    );
    await until(() => page.querySelector('#page-rate').textContent > 0 && hasColour(...worker));
    expect(hasColour(...onPage)).to.equal(false);
    page.querySelector('#use-worker').click();
    await until(() => hasColour(...onPage));
  });

  it('says where the ink is, and that switching starts it afresh', async () => {
    const { page } = await openInk();
    const [toggle, place] = page.querySelectorAll('#use-worker, #place');
    const warning = page.getElementById(toggle.getAttribute('aria-describedby'));
    expect(warning.innerText).to.include('afresh');
    const said = [];
    await until(() => place.textContent === 'The ink is in a worker.');
    new MutationObserver(() => said.push(place.textContent)).observe(place, { childList: true });
    for (const count of [1, 2]) {
      toggle.click();
      await until(() => said.length >= count);
    }
    expect(said).to.deep.equal(['The ink is on the page.', 'The ink is in a worker.']);
  });

  it('has a poster, and no notice when it is served', async () => {
    const { page } = await openInk();
    expect(page.querySelector('[slot=poster]').naturalWidth).to.equal(768);
    expect(page.querySelector('#from-disk').hidden).to.equal(true);
  });
});
