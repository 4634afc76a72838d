import { expect, oneEvent } from '@open-wc/testing';
import { afterTest, manualClock, mountMarkup, record, rendered, until } from '../support/page.js';
import { only, startSimulation, sumAt } from '../simulation/support.js';
import { PLACES } from '../worker/support.js';

const FIGURE = (source = 'scroll') =>
  `<game-canvas duration="10" time-from="${source}" style="display: block; height: 100px; position: ${source === 'scroll' ? 'static' : 'sticky'}; top: 0"></game-canvas>`;
const GAP = '<div style="height: 1000px"></div>';
const STORY = `<section id="story" style="height: 800px">${FIGURE('scroll #story')}</section>`;
const boxed = (content, style = '') =>
  `<div style="height: 300px; overflow: auto; ${style}">${GAP}${content}${GAP}</div>`;

async function start(markup) {
  const clock = manualClock();
  const holder = mountMarkup(markup);
  await rendered();
  clock.refresh(2);
  return { clock, box: holder.firstChild, game: holder.querySelector('game-canvas') };
}

async function timesAt(game, box, tops) {
  const times = [];
  for (const top of tops) {
    box.scrollTop = top;
    await oneEvent(box, 'scroll');
    times.push(Math.round(100 * game.time) / 100);
  }
  return times;
}

describe('a figure that follows scrolling', () => {
  for (const [name, markup, tops] of [
    ['a box', boxed(FIGURE()), [800, 850, 1000]],
    ['a box with a border', boxed(FIGURE(), 'border: 20px solid'), [800, 850, 1000]],
    ['a box that is scaled', boxed(FIGURE(), 'scale: 0.5'), [800, 850, 1000]],
    ['scroll-padding', boxed(FIGURE(), 'scroll-padding: 40px 0 20%'), [860, 885, 960]],
    [
      'a wrapper that only scrolls sideways',
      boxed(`<div style="overflow-x: auto">${FIGURE()}</div>`),
      [800, 850, 1000],
    ],
    ['a section that is taller than the box', boxed(STORY), [1000, 1125, 1500]],
  ]) {
    it(`goes from 0 to its duration and back, with ${name}`, async () => {
      const { game, box } = await start(markup);
      const [first, quarter, last] = tops;
      expect(await timesAt(game, box, [5, first, quarter, last, 1900, quarter])).to.deep.equal([
        0, 0, 2.5, 10, 10, 2.5,
      ]);
    });
  }

  it('agrees with a view timeline in the window', async function () {
    if (!window.ViewTimeline) this.skip();
    const { game } = await start(`${GAP}${FIGURE()}${GAP}`);
    afterTest(() => scrollTo(0, 0));
    const animation = game.animate(null, {
      timeline: new ViewTimeline({ subject: game }),
      rangeStart: 'contain 0%',
      rangeEnd: 'contain 100%',
      fill: 'both',
    });
    scrollTo(0, 900);
    await rendered();
    expect(game.time).to.be.within(1, 9);
    expect(game.time).to.be.closeTo(10 * animation.effect.getComputedTiming().progress, 0.01);
  });

  it('hears a box inside a shadow tree', async () => {
    const { game, box: host } = await start(`<div>${FIGURE()}</div>`);
    host.attachShadow({ mode: 'open' }).innerHTML = boxed('<slot></slot>');
    game.timeFrom = ' Scroll ';
    await rendered();
    expect(await timesAt(game, host.shadowRoot.firstChild, [900])).to.deep.equal([5]);
  });

  it('draws in the refresh that scrolls, and then does no frames', async () => {
    const { clock, game, box } = await start(boxed(FIGURE()));
    const draws = record(game, 'draw');
    await timesAt(game, box, [900]);
    expect(draws.map(({ time }) => time)).to.deep.equal([5]);
    clock.runTimers(1);
    clock.run(1);
    expect([draws.length, clock.pendingFrames]).to.deep.equal([1, 0]);
  });

  it('notices that the text above has grown', async () => {
    const { clock, game, box } = await start(boxed(FIGURE(), 'overflow-anchor: none'));
    await timesAt(game, box, [900]);
    box.firstChild.style.height = '1050px';
    clock.runTimers(0.25);
    expect(game.time).to.equal(2.5);
  });

  for (const [place, where] of PLACES) {
    it(`shows a simulation ${place} as playing does`, async () => {
      const { game, page, settle } = await startSimulation(`${where} paused duration="1"`);
      page.body.insertAdjacentHTML('beforeend', boxed('<div id="s" style="height: 800px"></div>'));
      const box = page.body.lastChild;
      game.timeFrom = 'scroll #s';
      for (const frame of [45, 15]) {
        box.scrollTop = 1000 + (500 * frame) / 60;
        await until(() => game.frame === frame);
        expect(only('draw', await settle()).at(-1).sum).to.equal(sumAt(frame));
      }
    });
  }
});

describe('a lazy figure with a duration', () => {
  const lazy = (attributes) =>
    `<game-canvas lazy ${attributes} style="position: fixed; top: calc(100vh + 60px)"></game-canvas>`;

  it('draws early, and starts only once some of it is in view', async () => {
    const { clock, game } = await start(lazy('duration="5"'));
    expect([game.measuredFps, game.running, game.time]).to.deep.equal([1, false, 0]);
    game.style.top = '100vh';
    await rendered();
    expect(game.running, 'at the very edge').to.equal(false);
    game.style.top = 'calc(100vh - 2px)';
    await until(() => game.running);
    clock.refresh(6);
    expect(game.frame).to.equal(6);
    game.style.top = 'calc(100vh + 60px)';
    await rendered();
    expect(game.running, 'on its way out').to.equal(true);
  });

  it('differs from one without, which starts early', async () => {
    expect((await start(lazy(''))).game.running).to.equal(true);
  });
});
