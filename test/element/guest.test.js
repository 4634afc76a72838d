import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import {
  afterTest,
  manualClock,
  mount,
  mountMarkup,
  openFrame,
  rendered,
  replaceProperty,
  startScene,
  until,
} from '../support/page.js';
import { boxOf } from '../support/picture.js';

const EVERYTHING = 'lazy controls no-clear keys="Space" pointer when-hidden="run"';

describe('a move to another document', () => {
  it("keeps the styles and the time, and runs on that window's clock", async () => {
    const frame = await openFrame({ srcdoc: '<!doctype html>' });
    const { clock, game } = startScene('width="120" height="90" frame-skip controls');
    const home = game.parentNode;
    const frameClock = manualClock(frame.contentWindow);
    frameClock.spend(500_000);

    frame.contentDocument.body.append(game);
    expect([clock.pendingFrames, frameClock.pendingFrames]).to.deep.equal([0, 1]);
    frameClock.run(1);
    expect([game.frame, boxOf(game), boxOf(game.canvas)]).to.deep.equal([61, [120, 90], [120, 90]]);

    home.append(game);
    expect([clock.pendingFrames, frameClock.pendingFrames]).to.deep.equal([1, 0]);
    clock.run(1);
    expect([game.frame, boxOf(game)]).to.deep.equal([121, [120, 90]]);
  });

  itInChromium('open such a window', 'goes on in a picture-in-picture window', async () => {
    const game = mount('lazy width="120" height="90"');
    const expression = 'documentPictureInPicture.requestWindow().then(() => true)';
    await devtools('Runtime.evaluate', { expression, userGesture: true, awaitPromise: true });
    const floating = window.documentPictureInPicture.window;
    afterTest(() => floating.close());
    floating.document.body.append(game);
    const { frame } = game;
    await until(() => game.frame > frame + 2);
    expect(boxOf(game)).to.deep.equal([120, 90]);
  });
});

describe('a removed element', () => {
  it('has no observer and no outside listener', async () => {
    const open = new Set();
    for (const { prototype } of [ResizeObserver, IntersectionObserver, MutationObserver]) {
      const { observe, disconnect } = prototype;
      replaceProperty(prototype, 'observe', function (...args) {
        open.add(this);
        observe.apply(this, args);
      });
      replaceProperty(prototype, 'disconnect', function () {
        open.delete(this);
        disconnect.call(this);
      });
    }
    const listeners = [];
    const { addEventListener, removeEventListener } = EventTarget.prototype;
    replaceProperty(EventTarget.prototype, 'addEventListener', function (type, listener, options) {
      if (this === window || this === document || this instanceof MediaQueryList)
        listeners.push([this, type, listener]);
      addEventListener.call(this, type, listener, options);
    });
    replaceProperty(EventTarget.prototype, 'removeEventListener', function (...args) {
      const index = listeners.findIndex((entry) =>
        entry.every((part, place) => part === [this, ...args][place]),
      );
      if (index >= 0) listeners.splice(index, 1);
      removeEventListener.apply(this, args);
    });

    const game = mount(EVERYTHING);
    await rendered();
    expect(open.size).to.equal(5);
    expect(listeners.length).to.be.at.least(4);
    game.remove();
    expect([open.size, listeners.map(([, type]) => type)]).to.deep.equal([0, []]);
  });

  itInChromium('collect garbage', 'is garbage collected, whatever attributes it had', async () => {
    const sets = [
      '',
      'paused',
      'lazy paused',
      'frame-skip interpolate',
      'pixelated width="8"',
      EVERYTHING,
    ];
    const children =
      '<img slot="assets" src="/demo/shared/chicken.png"><p slot="overlay">Score</p>';
    const holder = mountMarkup(
      sets.map((set) => `<game-canvas ${set}>${children}</game-canvas>`).join(''),
    );
    holder.style.cssText = 'display: grid; grid-template-columns: 1fr 1fr';
    const references = [...holder.children].map((game) => new WeakRef(game));
    await until(() => references.every((reference) => reference.deref().measuredFps > 0));
    holder.replaceChildren();
    await rendered();
    await devtools('HeapProfiler.collectGarbage');
    expect(sets.filter((_, index) => references[index].deref())).to.deep.equal([]);
  });
});
