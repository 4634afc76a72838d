import { expect, oneEvent } from '@open-wc/testing';
import { executeServerCommand } from '@web/test-runner-commands';
import { itOutsideWebKit } from '../support/driver.js';
import { held } from '../support/held.js';
import {
  afterTest,
  BLACK,
  manualClock,
  mount,
  mountMarkup,
  pixelAt,
  record,
  rendered,
  typesOf,
  until,
} from '../support/page.js';
import { settle, sizeOf } from '../support/picture.js';

/** A lazy figure far below the fold. */
async function mountFigure(attributes = '') {
  const clock = manualClock();
  afterTest(() => scrollTo(0, 0));
  const holder = mountMarkup(
    `<game-canvas lazy ${attributes} style="margin: 3000px 0"></game-canvas>`,
  );
  const game = holder.firstChild;
  game.ondraw = ({ ctx }) => ctx.fillRect(0, 0, 10, 10);
  const events = record(game, 'update', 'draw');
  await settle(clock);
  return { clock, game, events };
}

describe('lazy', () => {
  it('sleeps below the fold, with no frames, no time and a 0×0 bitmap', async () => {
    const { clock, game, events } = await mountFigure();
    expect([clock.pendingFrames, events.length, game.time]).to.deep.equal([0, 0, 0]);
    expect([sizeOf(game.canvas), game.running, game.paused]).to.deep.equal([[0, 0], false, false]);
  });

  it('wakes just before it scrolls in, so there is a picture at first sight', async () => {
    const { clock, game } = await mountFigure();
    scrollBy(0, game.getBoundingClientRect().top - innerHeight - 50);
    await settle(clock);
    expect(game.getBoundingClientRect().top).to.be.above(innerHeight);
    expect([game.frame, pixelAt(game.canvas, 5, 5)]).to.deep.equal([1, BLACK]);
  });

  it('sleeps again out of view, keeps its picture, and does not count that time', async () => {
    const { clock, game } = await mountFigure('when-hidden="catch-up"');
    game.scrollIntoView();
    await settle(clock);
    scrollTo(0, 0);
    await rendered();
    expect([clock.pendingFrames, pixelAt(game.canvas, 5, 5)]).to.deep.equal([0, BLACK]);
    clock.run(10);
    game.scrollIntoView();
    await settle(clock);
    expect(game.frame).to.equal(2);
  });

  it('sleeps while it is not rendered', async () => {
    const clock = manualClock();
    const game = mount('lazy hidden');
    await settle(clock);
    expect(game.frame).to.equal(0);
    game.hidden = false;
    await settle(clock);
    expect(game.frame).to.equal(1);
  });

  it('wakes under display: contents, where it has no box of its own', async () => {
    const game = mount('lazy style="display: contents"');
    await until(() => game.frame > 0);
    expect(game.running).to.equal(true);
  });

  it('runs out of view as soon as lazy is taken off', async () => {
    const { clock, game } = await mountFigure();
    game.lazy = false;
    clock.refresh();
    expect(game.frame).to.equal(1);
  });

  it('can be stepped while asleep', async () => {
    const { clock, game } = await mountFigure();
    game.step();
    expect([game.frame, pixelAt(game.canvas, 5, 5), clock.pendingFrames]).to.deep.equal([
      1,
      BLACK,
      0,
    ]);
  });

  it('draws for printing, without an update', async () => {
    const { game, events } = await mountFigure();
    dispatchEvent(new Event('beforeprint'));
    expect([typesOf(events), pixelAt(game.canvas, 5, 5)]).to.deep.equal([['draw'], BLACK]);
  });

  it('does not draw for printing while its assets load, but does after', async () => {
    const { game, events } = await mountFigure();
    const image = held('png');
    game.innerHTML = `<img slot="assets" src="${image.url}">`;
    await rendered();
    dispatchEvent(new Event('beforeprint'));
    expect(typesOf(events)).to.deep.equal([]);
    await Promise.all([image.release(), oneEvent(game.firstChild, 'load')]);
    dispatchEvent(new Event('beforeprint'));
    expect(typesOf(events)).to.deep.equal(['draw']);
  });

  itOutsideWebKit('print', 'draws when the page is really printed', async () => {
    const { game } = await mountFigure();
    await executeServerCommand('print');
    expect(pixelAt(game.canvas, 5, 5)).to.deep.equal(BLACK);
  });

  it('shows a time that was set just before a pause, and otherwise rests at once', async () => {
    const { clock, game, events } = await mountFigure();
    game.scrollIntoView();
    await settle(clock);
    game.pause();
    expect(clock.pendingFrames).to.equal(0);
    game.play();
    game.time = 0;
    game.pause();
    clock.refresh();
    expect([events.at(-1).time, clock.pendingFrames]).to.deep.equal([0, 0]);
  });

  const CHANGES = {
    'a resize': (game) => (game.style.width = '200px'),
    'a return to view': async (game) => {
      scrollTo(0, 0);
      await rendered();
      game.scrollIntoView();
    },
    'a new draw listener': (game) => game.addEventListener('draw', () => {}),
    'a new ondraw': (game) => (game.ondraw = () => {}),
    'requestDraw()': (game) => game.requestDraw(),
    'a new time': (game) => (game.time = 3),
  };
  for (const [name, change] of Object.entries(CHANGES)) {
    it(`when paused, rests but draws once for ${name}`, async () => {
      const { clock, game, events } = await mountFigure('paused');
      game.scrollIntoView();
      await settle(clock);
      expect([typesOf(events), clock.pendingFrames]).to.deep.equal([['draw'], 0]);
      await change(game);
      await settle(clock);
      expect([typesOf(events), clock.pendingFrames]).to.deep.equal([['draw', 'draw'], 0]);
    });
  }
});
