import { expect } from '@open-wc/testing';
import { openDemo } from '../support/demo.js';
import { until } from '../support/page.js';

describe('the chicken demo', () => {
  /** The chicken's middle and its direction in each of 10 seconds' frames. */
  async function watchChicken(edge) {
    const { page, game, clock } = await openDemo('chicken', { manual: true });
    page.querySelector(`[value=${edge}]`).click();
    const places = [];
    game.addEventListener('draw', ({ ctx }) => places.push(ctx.getTransform()));
    clock.run(10, 30);
    return places.map(({ a, e }) => ({ direction: a, x: e }));
  }

  it('wraps round', async () => {
    const places = await watchChicken('wrap');
    expect(places.every(({ direction }) => direction === 1)).to.equal(true);
    expect(places.some(({ x }, index) => x < places[index - 1]?.x - 160)).to.equal(true);
  });

  it('bounces off the walls', async () => {
    const places = await watchChicken('bounce');
    expect(new Set(places.map(({ direction }) => direction))).to.deep.equal(new Set([1, -1]));
    expect(places.every(({ x }) => x > 0 && x < 160)).to.equal(true);
  });
});

describe('the frame-skip lab', () => {
  async function openLab() {
    const lab = await openDemo('frame-skip', { manual: true });
    Object.defineProperty(lab.page.timeline, 'currentTime', { get: () => lab.clock.now });
    lab.clock.refresh();
    return lab;
  }

  it('loses time in one lane only when the page stalls', async () => {
    const { page, scenes, clock } = await openLab();
    page.querySelector('#restart').click();
    for (let second = 0; second < 4; second += 1) {
      clock.run(0.75);
      clock.refreshAt(clock.now + 250);
    }
    expect(scenes[0].time).to.be.closeTo(3.4, 1e-6);
    expect(scenes[1].time).to.be.closeTo(4, 1 / 60 + 1e-6);
    expect(page.querySelector('#plain-lag').textContent).to.equal('0.60');
  });

  it('says how much of a stall the first runner loses', async () => {
    const { page, scenes, clock } = await openLab();
    const text = page.querySelector('.lede').innerText;
    const [stall, step, lost] = text.match(/\d+(?=\sms)/g).map(Number);
    page.querySelector('#restart').click();
    clock.refreshAt(clock.now + stall);
    expect(scenes[0].time * 1000).to.be.closeTo(step, 1e-3);
    expect(page.querySelector('#plain-lag').textContent * 1000).to.equal(lost);
  });

  it('never shows the slow lane in front', async () => {
    const { page, scenes, clock } = await openLab();
    const places = [];
    scenes.slice(0, 2).forEach(({ ctx }, lane) => (ctx.arc = (x) => (places[lane] = x)));
    page.querySelector('#restart').click();
    const leads = Array.from({ length: 19 }, () => {
      clock.run(0.75);
      clock.refreshAt(clock.now + 250);
      return places[1] - places[0];
    });
    expect(Math.min(...leads)).to.be.above(0);
  });

  it('keeps the clock with the frame-skip lane when restarted during a stall', async () => {
    const { view, page, scenes, clock } = await openLab();
    clock.spend(200);
    page.querySelector('#restart').click();
    clock.refreshAt(clock.now + 50);
    expect(view.eval('wallTime')).to.be.closeTo(0.25, 1e-6);
    expect(scenes[1].time).to.be.closeTo(0.25, 1 / 60 + 1e-6);
  });
});

describe('the article', () => {
  it('asks for no frames at all once its twelve figures are scrolled away', async () => {
    const { view, page, scenes, clock } = await openDemo('article', { manual: true });
    scenes[5].scrollIntoView();
    await until(() => scenes[5].running);
    expect(clock.pendingFrames).to.be.within(1, 3);
    view.scrollTo(0, page.documentElement.scrollHeight);
    await until(() => !scenes.some(({ running }) => running));
    expect([scenes.length, clock.pendingFrames]).to.deep.equal([12, 0]);
  });
});
