import { expect } from '@open-wc/testing';
import { sendKeys, sendMouse } from '@web/test-runner-commands';
import { itInChromium, itOutsideWebKit, middleOf, placeIn, putFinger } from '../support/driver.js';
import { holdMouse } from '../support/input.js';
import { expectSame, mount, record, rendered, startScene, until } from '../support/page.js';
import { emulateMedia, screenshot, settle } from '../support/picture.js';

const barOf = (game) => game.shadowRoot.querySelector('[part=seek]');
const fractionOf = (bar) => bar.valueAsNumber / bar.max;

function startFigure(attributes = '') {
  const scene = startScene(`controls duration="10" ${attributes}`);
  return { ...scene, bar: barOf(scene.game) };
}

describe('the seek bar', () => {
  it('is a named range input, there only with controls and a duration', () => {
    expect(
      ['controls', 'duration="1"'].map((attributes) => barOf(mount(attributes))),
    ).to.deep.equal([null, null]);
    const { game, bar } = startFigure();
    expect([bar.type, bar.getAttribute('aria-label'), bar.offsetHeight]).to.deep.equal([
      'range',
      'Seek',
      44,
    ]);
    game.seekLabel = '<b>Zeit';
    expect(bar.getAttribute('aria-label')).to.equal('<b>Zeit');
  });

  it('moves 1% for an arrow, and to the end for End, with no update', async () => {
    const { game, bar, updates } = startFigure('paused');
    bar.focus();
    for (const press of ['ArrowUp', 'ArrowUp', 'ArrowUp', 'ArrowDown']) await sendKeys({ press });
    expectSame(game.time, 0.2);
    await sendKeys({ press: 'End' });
    expect([game.time, game.ended, updates.length]).to.deep.equal([10, true, 0]);
  });

  it('holds the scene still while it is dragged, without pausing it', async () => {
    const { clock, game, bar, updates } = startFigure();
    const release = await holdMouse(placeIn(bar, 20, 22));
    await sendMouse({ type: 'move', position: middleOf(bar) });
    await rendered();
    clock.run(1);
    expect([updates.length, game.paused]).to.deep.equal([0, false]);
    expect(game.time).to.be.closeTo(5, 0.1);
    await sendMouse({ type: 'move', position: placeIn(bar, 116, 200) });
    await release();
    await until(() => game.running);
  });

  it('ends a drag when the element is removed', async () => {
    const { clock, game, bar, updates } = startFigure();
    const holder = game.parentNode;
    const release = await holdMouse(placeIn(bar, 20, 22));
    await until(() => !game.running);
    game.remove();
    await rendered();
    holder.append(game);
    clock.refresh(3);
    expect([game.running, updates.length]).to.deep.equal([true, 3]);
    await release();
  });

  itOutsideWebKit('touch', 'follows a finger', async () => {
    const { game, bar } = startFigure();
    const finger = await putFinger(placeIn(bar, 8, 22));
    for (const x of [30, 60, 116]) await finger.move(placeIn(bar, x, 22));
    await until(() => game.time > 4.8);
    expect(game.running).to.equal(false);
    await finger.lift();
    await until(() => game.running);
  });

  it('reads out a new duration, though its thumb stays put', () => {
    const { clock, game, bar } = startFigure('paused');
    clock.run(1);
    game.duration = 4;
    expect(bar.getAttribute('aria-valuetext')).to.equal('0.0 / 4.0 s');
  });

  it('cannot make an export jump', async () => {
    const { game, bar } = startFigure();
    const draws = record(game, 'draw');
    const frames = game.frames({ from: 0, count: 3, fps: 1 });
    bar.focus();
    while (!(await frames.next()).done) await sendKeys({ press: 'End' });
    expect(draws.map(({ time }) => time)).to.deep.equal([0, 1, 2]);
  });

  it('follows time ten times a second', () => {
    const { clock, game, bar } = startFigure();
    const positions = new Set();
    for (let refresh = 0; refresh < 120; refresh += 1) {
      clock.refresh(1, 120);
      if (refresh > 0) positions.add(bar.value);
    }
    expect(positions.size).to.be.within(10, 11);
    expect(10 * fractionOf(bar)).to.be.closeTo(game.time, 0.11);
  });

  it('ends up at the last time that was set on a figure at rest', async () => {
    const { clock, game, bar } = startFigure('lazy paused');
    await settle(clock);
    for (const time of [1, 2, 3]) game.time = time;
    clock.runTimers(0.2);
    expect([
      fractionOf(bar),
      bar.getAttribute('aria-valuetext'),
      clock.pendingTimers,
    ]).to.deep.equal([0.3, '3.0 / 10.0 s', 0]);
  });

  it("keeps its events from the page and from the scene's input", async () => {
    const { clock, game, bar, updates } = startFigure('pointer keys="ArrowUp"');
    const heard = record(
      game.parentNode,
      'input',
      'change',
      'keydown',
      'keyup',
      'pointerdown',
      'click',
    );
    const seen = [];
    game.onupdate = ({ input }) => seen.push(input.pressed('ArrowUp'), input.pointer.pressed);
    await (
      await holdMouse(middleOf(bar))
    )();
    bar.focus();
    await sendKeys({ press: 'ArrowUp' });
    clock.refresh();
    expect([heard.length, seen, updates[0].time > 4]).to.deep.equal([0, [false, false], true]);
  });

  it('runs from right to left in such a page', async () => {
    const { game, bar } = startFigure('paused dir="rtl"');
    await (
      await holdMouse(placeIn(bar, 3, 22))
    )();
    expect(game.time).to.equal(10);
    bar.focus();
    await sendKeys({ press: 'ArrowRight' });
    expectSame(game.time, 9.9);
    expect(bar.getBoundingClientRect().right).to.be.below(
      game.shadowRoot.querySelector('button').getBoundingClientRect().left,
    );
  });

  it('passes the axe audit', async () => {
    await expect(
      mount('role="group" aria-label="A figure" controls duration="5"'),
    ).to.be.accessible();
  });

  for (const scheme of ['light', 'dark']) {
    itInChromium('force colours', `shows its thumb in ${scheme} forced colours`, async () => {
      await emulateMedia({ 'forced-colors': 'active', 'prefers-color-scheme': scheme });
      const game = Object.assign(mount('controls duration="10" paused'), { time: 5 });
      await until(() => fractionOf(barOf(game)) === 0.5);
      const colourAt = await screenshot(barOf(game));
      expect(Math.abs(colourAt(116, 16)[1] - colourAt(180, 16)[1])).to.be.above(100);
    });
  }
});
