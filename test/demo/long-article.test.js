import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { openFrame, rendered, until } from '../support/page.js';

/** 200 figures, each 300 px below the last and with a module of its own, in a 500 px window. */
async function openLongArticle(attributes = '') {
  const tags = Array.from(
    { length: 200 },
    (_, index) => `
      <game-canvas src="/demo/article/figures/circle.js?figure=${index}" width="480" height="270"
        lazy ${attributes} style="margin-bottom: 30px"></game-canvas>`,
  );
  const { contentWindow: view, contentDocument: page } = await openFrame({
    srcdoc: `<script src="/dist/game-canvas.min.js"></script><body style="margin: 0">${tags.join('')}`,
  });
  const fetched = () =>
    view.performance
      .getEntriesByType('resource')
      .flatMap(({ name }) => new URL(name).searchParams.getAll('figure'))
      .map(Number)
      .sort((a, b) => a - b);
  return { view, figures: [...page.querySelectorAll('game-canvas')], fetched };
}

/** Waits until the figure has loaded and made 20 more updates. */
async function watch(figure) {
  const { frame } = figure;
  await until(() => figure.frame >= frame + 20);
}

async function layoutsSoFar() {
  const { metrics } = await devtools('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'LayoutCount').value;
}

describe('an article of 200 lazy figures', () => {
  it('fetches only the modules near the view, each once', async () => {
    const { view, figures, fetched } = await openLongArticle();
    await watch(figures[0]);
    // These lie in the 150 px margin, which not every browser gives an iframe.
    const beyondDoubt = () => fetched().filter((index) => ![2, 99, 102].includes(index));
    expect(beyondDoubt()).to.deep.equal([0, 1]);

    view.scrollTo(0, 100 * 300);
    await watch(figures[100]);
    view.scrollTo(0, 0);
    await watch(figures[0]);
    expect(beyondDoubt()).to.deep.equal([0, 1, 100, 101]);
  });

  for (const attributes of ['controls', 'duration="0.1" loop']) {
    itInChromium('count layouts', `costs 0 layouts a frame with ${attributes}`, async () => {
      const { figures } = await openLongArticle(attributes);
      const awake = () => figures.slice(0, 2).every(({ frame }) => frame > 0);
      await until(awake);
      await devtools('Performance.enable');
      await rendered();
      const before = await layoutsSoFar();
      await watch(figures[0]);
      expect(await layoutsSoFar()).to.equal(before);
    });
  }
});
