import { expect, oneEvent } from '@open-wc/testing';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { held, moduleUrl } from '../support/held.js';
import {
  afterTest,
  manualClock,
  mount,
  openFrame,
  record,
  rendered,
  until,
} from '../support/page.js';
import { marksIn } from '../support/picture.js';
import { captureLoggedErrors, failureOf, loggingScene, nextTask } from '../support/scenes.js';
import { countOf, openScriptPage, PLACES, startProbe } from '../worker/support.js';

const TELLING = `export default (game) => ({
  draw({ ctx, time }) { ctx.fillRect(time, 0, 1, 1) },
  dispose() { game.dispatchEvent(new CustomEvent('disposed')) },
})`;
const HANGING = 'export function update({ frame }) { while (frame === 2); }';
const CLOSING = 'export function update() { close() }';

for (const [place, where] of PLACES) {
  describe(`a scene ${place}`, () => {
    it('that was never in a page is disposed of 5 s after its last use, and keeps its time', async () => {
      const { view, page, workers } = await openScriptPage();
      const clock = manualClock(view);
      const src = await moduleUrl(TELLING);
      const game = Object.assign(page.createElement('game-canvas'), {
        src,
        worker: !!where,
        time: 3,
      });
      const disposals = record(game, 'disposed');
      for (const wait of [4.9, 4.9]) {
        await game.toBlob();
        clock.runTimers(wait);
      }
      await rendered();
      expect(disposals).to.have.length(0);
      clock.runTimers(0.1);
      await until(
        () => disposals.length === 1 && workers.every(({ isTerminated }) => isTerminated),
      );
      expect((await marksIn(game.toBlob()))[0]).to.deep.equal([3]);
    });

    it('is disposed of when the iframe that it was moved to is removed', async () => {
      const { view, mount, workers } = await openScriptPage();
      // Listeners in a document without a window hear nothing, so no event could tell.
      const channel = new BroadcastChannel(`disposal ${place}`);
      afterTest(() => channel.close());
      const disposals = record(channel, 'message');
      const src = await moduleUrl(
        `export function dispose() { new BroadcastChannel('${channel.name}').postMessage(0) }`,
      );
      const game = mount(`${where} src="${src}"`);
      await game.toBlob();
      const frame = await openFrame({ srcdoc: '<!doctype html>' });
      frame.contentDocument.body.append(game);
      await game.toBlob();
      const clock = manualClock(view);
      frame.remove();
      expect([game.running, (await failureOf(game.toBlob())).name]).to.deep.equal([
        false,
        'AbortError',
      ]);
      clock.runTimers(5);
      await until(
        () => disposals.length === 1 && workers.every(({ isTerminated }) => isTerminated),
      );
    });

    it('is loaded from the address that src had when it was written', async () => {
      const { view, mount } = await openScriptPage();
      view.history.pushState(null, '', '/test/worker/');
      const game = mount(`${where} lazy hidden src="inked.js"`);
      view.history.pushState(null, '', '/next/');
      expect((await marksIn(game.toBlob()))[0]).to.deep.equal([0]);
    });
  });
}

describe('a scene on the page', () => {
  it('keeps its state outside a page if it has nothing to dispose of', () => {
    const clock = manualClock();
    const game = Object.assign(document.createElement('game-canvas'), { scene: { update() {} } });
    game.step();
    clock.runTimers(60);
    game.step();
    expect(game.frame).to.equal(2);
  });

  it('that two tags share is disposed of after the last', () => {
    const log = [];
    const scene = loggingScene(log, 'a');
    const [first, second] = [mount(), mount()].map((game) => Object.assign(game, { scene }));
    first.scene = null;
    expect(log).to.deep.equal([]);
    second.scene = null;
    expect(log).to.deep.equal(['a dispose']);
  });

  it("is disposed of at once when its script's iframe is removed", async () => {
    const { view, mount } = await openScriptPage();
    const log = [];
    mount('paused').scene = { dispose: () => log.push('disposed') };
    view.frameElement.remove();
    expect(log).to.deep.equal(['disposed']);
  });

  it('is tried again when a src that failed is set again', async () => {
    captureLoggedErrors();
    const src = await moduleUrl('export default (game) => game.make()');
    const game = mount(`src="${src}"`);
    await oneEvent(game, 'error');
    game.make = () => ({ draw() {} });
    game.src = src;
    await until(() => game.frame > 0);
    game.src = src;
    expect(game.frame).to.be.above(0);
  });

  it("from a template is loaded by its page's address", async () => {
    const template = document.createElement('template');
    const game = document.createElement('game-canvas');
    template.content.append(game);
    game.src = '/test/worker/inked.js';
    mount().replaceWith(game);
    await until(() => game.frame > 0);
  });
});

describe('a scene in a worker', () => {
  it('has time for an async dispose', async () => {
    const { mount, workers } = await openScriptPage();
    const game = mount(
      `worker src="${await moduleUrl(`export default (game) => ({ async dispose() {
        await new Promise((resolve) => setTimeout(resolve, 100));
        game.dispatchEvent(new CustomEvent('disposed'));
      } })`)}"`,
    );
    await game.toBlob();
    game.src = null;
    await oneEvent(game, 'disposed');
    await until(() => workers[0].isTerminated);
  });

  it('waits for the page to hear its events, and loses none', async () => {
    const { game, ask, refresh } = await startProbe('worker');
    const events = record(game, 'spark');
    await ask((probe) => {
      probe.onUpdate = () => {
        for (let sent = 0; sent < 1000; sent += 1)
          probe.game.dispatchEvent(new CustomEvent('spark'));
      };
    });
    const updates = countOf(await refresh(50), 'update');
    expect([updates, events.length]).to.deep.equal([3, 3000]);
    await refresh(0);
    expect(countOf(await refresh(1), 'update')).to.equal(1);
  });
});

describe('a worker that ends during an export leaves no bitmap open', () => {
  async function startListingBitmaps(code) {
    const { view, mount, workers } = await openScriptPage();
    const bitmaps = [];
    view.MessageChannel = class extends view.MessageChannel {
      constructor() {
        super();
        this.port1.addEventListener('message', ({ data }) => {
          if (data?.news?.image) bitmaps.push(data.news.image);
        });
      }
    };
    const game = mount(`worker paused src="${await moduleUrl(code)}"`);
    await game.toBlob();
    await game[WHEN_READY]();
    /** A closed bitmap has no width. */
    async function widthsAtTheEnd() {
      await until(() => workers[0].isTerminated);
      return bitmaps.map(({ width }) => width);
    }
    return { view, game, widthsAtTheEnd };
  }

  it('if its picture comes too late', async () => {
    const { view, game, widthsAtTheEnd } = await startListingBitmaps(TELLING);
    const clock = manualClock(view);
    const failure = failureOf(game.toBlob());
    // The order leaves in a microtask, and no answer can come before the next task.
    for (let turn = 0; turn < 20; turn += 1) await null;
    game.src = null;
    clock.runTimers(1);
    expect([(await failure).name, await widthsAtTheEnd()]).to.deep.equal(['TimeoutError', [0, 0]]);
  });

  it('if its scene calls close()', async () => {
    const { game, widthsAtTheEnd } = await startListingBitmaps(CLOSING);
    await failureOf(game.frames({ count: 2 }).next());
    expect(await widthsAtTheEnd()).to.deep.equal([0]);
  });
});

describe('an export settles', () => {
  async function startHanging() {
    const { view, mount, workers } = await openScriptPage();
    const clock = manualClock(view);
    const game = mount(`worker paused src="${await moduleUrl(HANGING)}"`);
    const frames = game.frames({ count: 9 });
    await frames.next();
    const pending = frames.next();
    await nextTask();
    return { clock, game, frames, pending, workers };
  }

  it('by return() while its worker hangs, and a new scene runs', async () => {
    const { clock, game, frames, pending, workers } = await startHanging();
    const ending = frames.return();
    game.src = '/test/worker/inked.js';
    clock.runTimers(1);
    expect([(await pending).done, (await ending).done]).to.deep.equal([true, true]);
    expect((await marksIn(game.toBlob()))[0]).to.deep.equal([0]);
    clock.runTimers(1);
    expect(workers[0].isTerminated).to.equal(true);
  });

  it('after a minute of silence from its worker', async () => {
    const { clock, pending } = await startHanging();
    clock.runTimers(60);
    const { name, message } = await failureOf(pending);
    expect([name, message]).to.deep.equal([
      'TimeoutError',
      '<game-canvas>: The export failed. Nothing came from the worker for 60 s.',
    ]);
  });

  it('when its scene calls close()', async () => {
    const src = await moduleUrl(CLOSING);
    const game = (await openScriptPage()).mount(`worker paused src="${src}"`);
    const errors = record(game, 'error');
    const { message } = await failureOf(game.frames({ count: 2 }).next());
    expect([message.includes('close()'), errors.length]).to.deep.equal([true, 1]);
  });

  it('after a minute without its scene or an asset, and later calls go on', async () => {
    const clock = manualClock();
    const image = held('png');
    const games = [
      Object.assign(mount(), { scene: new Promise(() => {}) }),
      mount('', `<img slot="assets" src="${image.url}">`),
    ];
    const failures = games.map((game) => failureOf(game.toBlob()));
    games[1].step();
    clock.runTimers(60);
    expect((await Promise.all(failures)).map(({ name }) => name)).to.deep.equal(
      Array(2).fill('TimeoutError'),
    );
    expect(games[1].frame).to.equal(1);
    await image.release();
  });

  it('by return() while its scene has yet to come', async () => {
    const frames = Object.assign(mount(), { scene: new Promise(() => {}) }).frames({ count: 1 });
    const pending = frames.next();
    await nextTask();
    await frames.return();
    expect((await pending).done).to.equal(true);
  });

  it("when its script's iframe is removed", async () => {
    const { view, mount } = await openScriptPage();
    const picture = Object.assign(mount(''), { scene: new Promise(() => {}) }).toBlob();
    const failure = new Promise((resolve) => picture.catch(resolve));
    view.dispatchEvent(new view.PageTransitionEvent('pagehide'));
    expect((await failure).message).to.include('window was closed');
  });
});
