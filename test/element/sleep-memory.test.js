import { expect } from '@open-wc/testing';
import { afterTest, BLACK, manualClock, mountMarkup, pixelAt, rendered } from '../support/page.js';
import { settle } from '../support/picture.js';

// Not by the property, which would make the element keep its bitmap.
const canvasOf = (game) => game.shadowRoot.querySelector('canvas');
const holdsBitmap = (game) => canvasOf(game).width > 0;

/** Figures of 16 MB each, so that four may sleep with their bitmaps. */
function mountArticle(count) {
  const clock = manualClock();
  afterTest(() => scrollTo(0, 0));
  const figure =
    '<game-canvas lazy pixelated width="2000" height="2000" style="width: 50px; margin: 1500px 0"></game-canvas>';
  const figures = [...mountMarkup(figure.repeat(count)).children];
  for (const game of figures) game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 10, 10);
  async function visit(...games) {
    for (const game of games) {
      game.scrollIntoView();
      await settle(clock);
    }
  }
  const holders = () => figures.flatMap((game, index) => (holdsBitmap(game) ? [index] : []));
  return { figures, visit, holders };
}

describe('sleeping figures', () => {
  it('hold 64 MB together, the longest asleep giving way, and are drawn again on waking', async () => {
    const { figures, visit, holders } = mountArticle(7);
    figures[0].pause();
    await visit(...figures);
    expect(holders()).to.deep.equal([2, 3, 4, 5, 6]);
    await visit(figures[2], figures[0]);
    expect([holders(), pixelAt(canvasOf(figures[0]), 5, 5)]).to.deep.equal([
      [0, 2, 4, 5, 6],
      BLACK,
    ]);
  });

  for (const [reason, keep] of Object.entries({
    'has no-clear': (game) => (game.noClear = true),
    'had its canvas read': (game) => game.canvas,
    'had its ctx read': (game) => game.ctx,
  })) {
    it(`leave alone, and do not count, one that ${reason}`, async () => {
      const { figures, visit, holders } = mountArticle(7);
      keep(figures[0]);
      await visit(...figures);
      expect(holders()).to.deep.equal([0, 2, 3, 4, 5, 6]);
    });
  }

  it('all have a picture while the page is printed, and give it back after', async () => {
    const { figures, holders } = mountArticle(6);
    await rendered();
    dispatchEvent(new Event('beforeprint'));
    await rendered();
    expect(figures.map((game) => pixelAt(canvasOf(game), 5, 5))).to.deep.equal(
      Array(6).fill(BLACK),
    );
    dispatchEvent(new Event('afterprint'));
    expect(holders()).to.deep.equal([2, 3, 4, 5]);
  });

  it('count the bitmaps that step() makes, but spare one that is being recorded', async () => {
    const { figures, holders } = mountArticle(6);
    await rendered();
    figures[0].step();
    for await (const canvas of figures[0].frames({ count: 2 })) {
      for (const game of figures) game.step();
      await rendered();
      expect([pixelAt(canvas, 5, 5), holdsBitmap(figures[0])]).to.deep.equal([BLACK, true]);
    }
    await rendered();
    expect(holders()).to.have.length(4);
  });
});

describe('the margin of lazy', () => {
  it('is 150 px', async () => {
    const {
      figures: [game],
    } = mountArticle(1);
    const states = [];
    for (const distance of [160, 140]) {
      scrollBy(0, game.getBoundingClientRect().top - innerHeight - distance);
      await rendered();
      states.push(game.running);
    }
    expect(states).to.deep.equal([false, true]);
  });
});
