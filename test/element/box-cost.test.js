import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { manualClock, mount, mountMarkup, record, rendered } from '../support/page.js';
import { sizeOf } from '../support/picture.js';

async function layoutsSoFar() {
  const { metrics } = await devtools('Performance.getMetrics');
  return metrics.find(({ name }) => name === 'LayoutCount').value;
}

async function layoutsDuring(action) {
  await devtools('Performance.enable');
  await rendered();
  const before = await layoutsSoFar();
  await action();
  return (await layoutsSoFar()) - before;
}

const itCounts = (title, test) => itInChromium('count layouts', title, test);

describe('the first frame', () => {
  for (const attributes of [
    '',
    'paused',
    'lazy',
    'style="padding: 0 1%"',
    'lazy style="padding: 0 1%"',
    'style="display: inline"',
    'lazy style="display: inline"',
    'style="position: absolute"',
  ]) {
    itCounts(
      `of 300 elements costs at most 5 layouts with ${attributes || 'nothing'}`,
      async () => {
        const markup = `<game-canvas width="2" height="1" ${attributes}></game-canvas>`;
        const drawn = new Set();
        const layouts = await layoutsDuring(async () => {
          for (const game of mountMarkup(markup.repeat(300)).children)
            game.addEventListener('draw', () => drawn.add(game));
          await rendered();
          await rendered();
        });
        expect(drawn.size).to.equal(300);
        expect(layouts).to.be.within(1, 5);
      },
    );
  }

  it("sees a change made after another element's step", () => {
    const clock = manualClock();
    const [one, other] = [mount(), mount()];
    const draws = record(other, 'draw');
    one.step();
    other.style.width = '100px';
    clock.refresh();
    expect(draws.map(sizeOf)).to.deep.equal([[100, 50]]);
  });

  it("sees an attribute that another element's first frame sets", () => {
    const clock = manualClock();
    const [one, other] = [mount(), mount()];
    const draws = record(other, 'draw');
    one.addEventListener('draw', () => (other.width = 100));
    clock.refresh();
    expect(draws.map(sizeOf)).to.deep.equal([[100, 50]]);
  });
});

describe('a pointer move', () => {
  for (const style of ['', 'padding: 5%', 'display: inline']) {
    for (const [page, expected, disturb] of [
      ['clean', 0, () => {}],
      ['changed', 1, (game, move) => (game.parentNode.style.paddingTop = `${move}px`)],
    ]) {
      itCounts(`costs ${expected} layouts on a ${page} page with "${style}"`, async () => {
        const game = mount(`pointer style="${style}"`);
        await rendered();
        const layouts = await layoutsDuring(() => {
          for (let move = 1; move <= 10; move += 1) {
            disturb(game, move);
            const init = { clientX: move, isPrimary: true, bubbles: true, composed: true };
            game.canvas.dispatchEvent(new PointerEvent('pointermove', init));
          }
        });
        expect(layouts).to.equal(10 * expected);
      });
    }
  }
});
