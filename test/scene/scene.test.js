import { expect } from '@open-wc/testing';
import { held, moduleUrl } from '../support/held.js';
import {
  BLACK,
  captureErrors,
  captureWarnings,
  CLEAR,
  manualClock,
  mount,
  mountMarkup,
  pixelAt,
  record,
  rendered,
  startScene,
  until,
} from '../support/page.js';
import { settle } from '../support/picture.js';
import { deferred, loggingScene, nextTask } from '../support/scenes.js';

function startWith(scene, attributes = '', children = '') {
  const clock = manualClock();
  const game = Object.assign(mount(attributes, children), { scene });
  return { clock, game };
}

describe('a scene', () => {
  it("gets the listeners' events just before them, with itself as this", () => {
    const { clock, game } = startScene();
    const calls = [];
    const types = ['resize', 'update', 'draw'];
    for (const type of types)
      game.addEventListener(type, (event) => calls.push(['listener', event]));
    const scene = {};
    for (const type of types)
      scene[type] = function (event) {
        calls.push([this, event]);
      };
    game.scene = scene;
    clock.refresh();
    calls.length = 0;
    game.width = 100;
    clock.refresh();
    expect(calls.map(([who, { type }]) => [who, type])).to.deep.equal(
      types.flatMap((type) => [
        [scene, type],
        ['listener', type],
      ]),
    );
    expect(new Set(calls.map(([, event]) => event)).size).to.equal(3);
  });

  it("does not hear its descendants' events", () => {
    const log = [];
    const { game } = startWith(loggingScene(log, 'a'), '', '<video slot="overlay"></video>');
    game.firstChild.dispatchEvent(new Event('resize'));
    expect(log).to.deep.equal([]);
  });

  it("has its exceptions reported as a listener's are, and goes on", () => {
    const errors = captureErrors();
    const error = new Error('from a listener');
    const fail = () => {
      throw error;
    };
    const { clock, game } = startWith({ update: fail, dispose: fail });
    const draws = record(game, 'draw');
    clock.refresh(2);
    game.scene = null;
    expect([errors, draws.length, game.running]).to.deep.equal([[error, error, error], 2, true]);
  });

  const WAYS = {
    'a function': (scene) => () => scene,
    'an async function': (scene) => async () => scene,
    'a promise': (scene) => Promise.resolve(scene),
    'a promise of a function': (scene) => Promise.resolve(() => scene),
    "a bundler's module": (scene) => ({ default: () => scene }),
    'a module, by its default export': async () =>
      import(await moduleUrl('export default (game) => game.model; export function draw() {}')),
    'a module without one': (scene) => {
      window.modelScene = scene;
      return async () =>
        import(await moduleUrl('export const { update, draw } = window.modelScene;'));
    },
  };
  for (const [way, wrap] of Object.entries(WAYS)) {
    it(`may be given as ${way}, which reads back`, async () => {
      const log = [];
      const model = loggingScene(log, 'a');
      const value = wrap(model);
      const { clock, game } = startWith(value);
      game.model = model;
      await until(() => game.running);
      clock.refresh();
      expect([log, game.scene === value]).to.deep.equal([['a update', 'a draw'], true]);
    });
  }

  const selfish = () => selfish;
  for (const [name, value] of Object.entries({
    text: 'a.js',
    false: false,
    'an empty object': {},
    'a function without a result': () => {},
    'a function that leads to itself': selfish,
  })) {
    it(`gives one warning for ${name}, and the element runs without it`, async () => {
      const warnings = captureWarnings();
      const { clock, game } = startWith(value);
      await nextTask();
      clock.refresh(2);
      expect([game.frame, warnings.length]).to.deep.equal([2, 1]);
      expect(warnings[0]).to.include('update, draw, resize or dispose');
    });
  }

  it('is taken when it was set before the tag was defined', () => {
    const log = [];
    const template = Object.assign(document.createElement('template'), {
      innerHTML: '<game-canvas></game-canvas>',
    });
    const game = Object.assign(template.content.firstChild, { scene: loggingScene(log, 'a') });
    const clock = manualClock();
    mountMarkup('').append(game);
    clock.refresh();
    expect(log).to.deep.equal(['a update', 'a draw']);
  });

  it('is drawn again for a change of data-*, and of nothing else', async () => {
    const seen = [];
    const { clock, game } = startWith(
      (element) => ({ draw: () => seen.push(element.dataset.swing) }),
      'lazy paused',
    );
    await settle(clock);
    for (const name of ['data-swing', 'title']) {
      game.setAttribute(name, '5');
      await settle(clock);
    }
    expect(seen).to.deep.equal([undefined, '5']);
  });
});

describe("a scene's start", () => {
  it('calls its function once, with the element, when the assets are in and the size is known', async () => {
    const image = held('png');
    const calls = [];
    const make = (element) => {
      calls.push([element, element.firstChild.naturalWidth, element.sceneWidth]);
      return { draw() {} };
    };
    const { game } = startWith(make, 'style="width: 222px"');
    game.innerHTML = `<img slot="assets" src="${image.url}">`;
    await rendered();
    expect(calls).to.have.length(0);
    await image.release();
    await until(() => game.running);
    game.scene = make;
    game.parentNode.append(game);
    await rendered();
    expect(calls).to.deep.equal([[game, 96, 222]]);
  });

  it('has no frames and no game time before it, also by step()', async () => {
    const { promise, resolve } = deferred();
    const { clock, game } = startWith(promise, 'frame-skip');
    const events = record(game, 'update', 'draw');
    await nextTask();
    clock.run(2);
    game.step();
    expect([events.length, game.running, clock.pendingFrames]).to.deep.equal([0, false, 0]);
    resolve({ draw() {} });
    await nextTask();
    clock.refresh();
    expect([game.frame, game.time]).to.deep.equal([1, 1 / 60]);
  });

  for (const [need, ask] of Object.entries({
    'being shown': (game) => (game.hidden = false),
    'step()': (game) => game.step(),
    'frames()': async (game) => {
      for await (const canvas of game.frames({ count: 1 })) expect(canvas.width).to.equal(300);
    },
    'toBlob()': (game) => game.toBlob(),
  })) {
    it(`waits while it is asleep, until ${need} needs it`, async () => {
      const log = [];
      const { clock, game } = startWith(
        () => log.push('made') && loggingScene(log, 'a'),
        'lazy hidden',
      );
      await settle(clock);
      expect(log).to.deep.equal([]);
      await ask(game);
      await settle(clock);
      expect([log[0], log.at(-1)]).to.deep.equal(['made', 'a draw']);
    });
  }

  it('needs no wait for an object or a synchronous function, even detached', () => {
    const log = [];
    for (const scene of [loggingScene(log, 'a'), () => loggingScene(log, 'b')]) {
      Object.assign(document.createElement('game-canvas'), { scene }).step();
    }
    expect(log).to.deep.equal(['a update', 'a draw', 'b update', 'b draw']);
  });

  it('keeps a time that was set before the first scene, and no time that merely passed', () => {
    const { clock, game } = startScene();
    const other = Object.assign(mount(), { time: 5 });
    game.scene = other.scene = { draw() {} };
    expect([game.time, game.frame, other.time]).to.deep.equal([0, 0, 5]);
    clock.refresh();
    other.scene = { draw() {} };
    expect(other.time).to.equal(0);
  });

  it('keeps the time that was set, without what has passed since', () => {
    const { clock, game } = startScene();
    game.time = 5;
    clock.run(2);
    game.scene = { draw() {} };
    expect([game.time, game.frame]).to.deep.equal([5, 0]);
  });

  for (const attributes of ['no-clear', 'no-clear lazy']) {
    it(`keeps what its function paints, with ${attributes}`, async () => {
      const paint = ({ ctx }) => {
        ctx.fillRect(0, 0, 9, 9);
        return { draw() {} };
      };
      const { clock, game } = startWith(paint, attributes);
      await settle(clock);
      expect([game.running, pixelAt(game.canvas, 5, 5)]).to.deep.equal([true, BLACK]);
    });
  }
});

describe('replacing a scene', () => {
  it('disposes of the old one, clears the picture and starts from 0', () => {
    const log = [];
    const first = { ...loggingScene(log, 'a'), draw: ({ ctx }) => ctx.fillRect(0, 0, 9, 9) };
    const { clock, game } = startWith(first, 'no-clear fps="10"');
    clock.run(1);
    game.scene = first;
    expect([game.frame, pixelAt(game.canvas, 5, 5)]).to.deep.equal([10, BLACK]);
    log.length = 0;
    game.scene = loggingScene(log, 'b');
    expect([game.time, game.frame, pixelAt(game.canvas, 5, 5)]).to.deep.equal([0, 0, CLEAR]);
    clock.refresh();
    expect([log, game.time]).to.deep.equal([['a dispose', 'b update', 'b draw'], 0.1]);
  });

  it('may be done from its own update, which ends that frame', async () => {
    const log = [];
    const { clock, game } = startWith(null, 'frame-skip');
    game.scene = {
      ...loggingScene(log, 'a'),
      update: ({ frame }) => frame === 2 && (game.scene = () => loggingScene(log, 'b')),
    };
    clock.refresh();
    clock.refreshAt(clock.now + 200);
    await nextTask();
    clock.refresh();
    expect([log, game.frame]).to.deep.equal([['a draw', 'a dispose', 'b update', 'b draw'], 1]);
  });

  it('never runs one that comes late, and disposes of it only if a function made it', async () => {
    const log = [];
    const [made, given] = [deferred(), deferred()];
    const { clock, game } = startWith(() => made.promise);
    await nextTask();
    game.scene = given.promise;
    await nextTask();
    game.scene = loggingScene(log, 'present');
    made.resolve(loggingScene(log, 'made'));
    given.resolve(loggingScene(log, 'given'));
    await nextTask();
    clock.refresh();
    expect(log).to.deep.equal(['made dispose', 'present update', 'present draw']);
  });

  it('does not dispose of one that comes late while it is running', async () => {
    const log = [];
    const shared = loggingScene(log, 'shared');
    const late = deferred();
    const { clock, game } = startWith(() => late.promise);
    await nextTask();
    game.scene = () => shared;
    await nextTask();
    late.resolve(shared);
    await nextTask();
    clock.refresh();
    expect(log).to.deep.equal(['shared update', 'shared draw']);
  });

  it('disposes of one that comes late once its other run is over', async () => {
    const log = [];
    const shared = loggingScene(log, 'shared');
    const late = deferred();
    const { game } = startWith(() => late.promise);
    await nextTask();
    game.scene = shared;
    game.scene = null;
    expect(log.splice(0)).to.deep.equal(['shared dispose']);
    late.resolve(shared);
    await nextTask();
    expect(log).to.deep.equal(['shared dispose']);
  });

  it('waits for the end of an export', async () => {
    const log = [];
    const { game } = startWith(loggingScene(log, 'a'));
    const next = loggingScene(log, 'b');
    for await (const canvas of game.frames({ count: 2 })) game.scene = canvas && next;
    expect([log, game.frame]).to.deep.equal([
      ['a update', 'a draw', 'a update', 'a draw', 'a dispose'],
      0,
    ]);
  });

  it('gives one warning when it happens many times a second', () => {
    const warnings = captureWarnings();
    const { clock, game } = startWith(null);
    const replace = (times, pause) => {
      for (let done = 0; done < times; done += 1) {
        game.scene = () => ({ draw() {} });
        clock.spend(pause);
      }
    };
    replace(20, 500);
    expect(warnings).to.have.length(0);
    replace(40, 20);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('inline');
  });
});

describe('removing an element', () => {
  async function startAndRemove() {
    const log = [];
    const { clock, game } = startWith(() => {
      log.push('made');
      return { dispose: () => log.push('disposed') };
    });
    await nextTask();
    clock.refresh(3);
    const home = game.parentNode;
    game.remove();
    return { log, clock, game, home };
  }

  it('keeps its scene if it is put back within five seconds', async () => {
    const { log, clock, game, home } = await startAndRemove();
    clock.runTimers(4.999);
    home.append(game);
    expect([log, game.frame, clock.pendingTimers]).to.deep.equal([['made'], 3, 0]);
  });

  it('disposes of it after five, and starts afresh if it is put back', async () => {
    const { log, clock, game, home } = await startAndRemove();
    clock.runTimers(5);
    await nextTask();
    expect([log, clock.pendingTimers]).to.deep.equal([['made', 'disposed'], 0]);
    home.append(game);
    await nextTask();
    clock.refresh();
    expect([log, game.frame]).to.deep.equal([['made', 'disposed', 'made'], 1]);
  });

  it('lets an export end first', async () => {
    const { log, clock, game } = await startAndRemove();
    for await (const canvas of game.frames({ count: 2 })) {
      clock.runTimers(10);
      expect([log, canvas.width]).to.deep.equal([['made'], 300]);
    }
    expect(log).to.deep.equal(['made', 'disposed']);
  });

  it('keeps its scene if it is put back in time during a long export', async () => {
    const { log, clock, game, home } = await startAndRemove();
    const frames = game.frames({ count: 1 });
    await frames.next();
    home.append(game);
    clock.runTimers(10);
    await frames.return();
    expect([log, game.frame]).to.deep.equal([['made'], 4]);
  });

  it('counts the five seconds from a removal during an export', async () => {
    const { log, clock, game, home } = await startAndRemove();
    home.append(game);
    const frames = game.frames({ count: 1 });
    await frames.next();
    game.remove();
    clock.runTimers(4);
    await frames.return();
    expect(log).to.deep.equal(['made']);
    clock.runTimers(1);
    expect(log).to.deep.equal(['made', 'disposed']);
  });

  it('leaves no timer without a scene', () => {
    const { clock, game } = startScene('duration="5" controls');
    game.remove();
    expect([clock.pendingTimers, clock.pendingFrames]).to.deep.equal([0, 0]);
  });
});
