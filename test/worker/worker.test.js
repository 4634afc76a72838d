import { expect, oneEvent } from '@open-wc/testing';
import { recordVideo } from '../../src/record.ts';
import { itOutsideWebKit } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import {
  BLACK,
  captureWarnings,
  manualClock,
  mount,
  pixelAt,
  record,
  rendered,
  replaceProperty,
  until,
} from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { captureLoggedErrors, deferred, failureOf, nextTask } from '../support/scenes.js';
import { openScriptPage, startProbe } from './support.js';

const drawing = () => moduleUrl('export function draw({ ctx }) { ctx.fillRect(0, 0, 9, 9) }');

describe('an element whose scene is in a worker', () => {
  it('has no ctx and no frame events, but counts frames and lifts its poster', async () => {
    const game = (await openScriptPage()).mount(`worker src="${await drawing()}"`);
    game.innerHTML = '<p slot="poster">Wait</p><p>Fallback</p>';
    const events = record(game, 'update', 'draw');
    await until(() => game.frame > 3 && game.measuredFps > 0);
    expect([game.ctx, events.length, game.firstChild.offsetWidth]).to.deep.equal([null, 0, 0]);
    expect([
      game.canvas.isConnected,
      game.lastChild.assignedSlot.parentNode === game.canvas,
    ]).to.deep.equal([true, true]);
  });

  it('lets the scene set nothing but time, and sends a copy of a detail', async () => {
    const { ask } = await startProbe('worker');
    const settable = await ask(({ game }) =>
      Object.keys(game).filter((name) => Reflect.set(game, name, 1)),
    );
    expect(settable).to.deep.equal(['time']);
  });

  it('starts the worker when it first wakes, keeps it through a move, and ends it five seconds after removal', async () => {
    const { view, page, workers, mount } = await openScriptPage();
    const clock = manualClock(view);
    const game = mount(`worker lazy hidden src="${await drawing()}"`);
    await rendered();
    expect(workers).to.have.length(0);
    game.hidden = false;
    await until(() => game.frame > 0);
    page.body.append(game);
    game.remove();
    clock.runTimers(4.9);
    await rendered();
    expect(workers.map(({ isTerminated }) => isTerminated)).to.deep.equal([undefined]);
    clock.runTimers(0.1);
    await until(() => workers[0].isTerminated);
  });

  it('ends a worker that is stuck', async () => {
    const { view, workers, mount } = await openScriptPage();
    const clock = manualClock(view);
    const game = mount(
      `worker src="${await moduleUrl('export function draw() {}; export function dispose() { for (;;); }')}"`,
    );
    await until(() => game.frame > 0);
    game.src = null;
    clock.runTimers(1);
    expect(workers[0].isTerminated).to.equal(true);
  });

  it('starts afresh on the page, and back again, as worker changes', async () => {
    const { workers, mount } = await openScriptPage();
    const game = mount(`worker src="${await drawing()}"`);
    for (const worker of [false, true]) {
      await until(() => game.frame > 2);
      game.worker = worker;
      expect([game.frame, game.time]).to.deep.equal([0, 0]);
      await until(() => game.frame > 0);
      expect(game.ctx === null).to.equal(worker);
    }
    expect(workers).to.have.length(2);
  });

  it('runs on a page whose script has a variable called origin', async () => {
    const { view, workers, mount } = await openScriptPage();
    view.origin = { x: 0, y: 0 };
    view.URL.createObjectURL = () => expect.fail('It took its own origin for another.');
    const game = mount(`worker src="${await drawing()}"`);
    await until(() => game.frame > 0);
    expect(workers).to.have.length(1);
  });

  it('keeps a time that was set before the start', async () => {
    const game = Object.assign(
      (await openScriptPage()).mount(`worker paused src="${await drawing()}"`),
      { time: 3 },
    );
    await game.toBlob();
    expect(game.time).to.equal(3);
  });

  it('does not go back to the time of a step that came before a seek', async () => {
    const { game, ask, refresh } = await startProbe('worker paused');
    await ask(
      (probe) => void (probe.onUpdate = () => probe.game.dispatchEvent(new CustomEvent('stepped'))),
    );
    const times = [];
    game.addEventListener('stepped', () => times.push(game.time));
    game.step();
    game.time = 5;
    await refresh(0);
    expect([...times, game.time]).to.deep.equal([5, 5]);
  });

  it('counts the draws of one second, though the reports of three come at once', async () => {
    const { game, refresh, view } = await startProbe('worker');
    // The page's time stands still, as it seems to after a long task.
    manualClock(view);
    await refresh(180);
    expect(game.measuredFps).to.be.within(60, 61);
  });

  it('sends a busy worker one message at a time, and loses no press', async () => {
    const { game, view, ask, refresh } = await startProbe('worker pointer keys="w"');
    await ask(
      (probe) =>
        void (probe.onUpdate = ({ input }) => (probe.seen = [input.pressed('w'), input.pointer.x])),
    );
    const sent = [];
    const { postMessage } = view.MessagePort.prototype;
    replaceProperty(view.MessagePort.prototype, 'postMessage', function (batch) {
      sent.push(batch.commands.length);
      postMessage.call(this, batch);
    });
    // Without a task in between, no answer can come, just as from a worker that is busy.
    for (let x = 1; x <= 200; x += 1) {
      game.dispatchEvent(new view.PointerEvent('pointermove', { clientX: x, isPrimary: true }));
      game.dataset.count = game.time = x;
      if (x === 100)
        for (const type of ['keydown', 'keyup'])
          game.dispatchEvent(new view.KeyboardEvent(type, { code: 'KeyW' }));
      await null;
    }
    expect(sent).to.have.length(1);
    await refresh();
    expect([await ask(({ seen }) => seen), Math.floor(game.time)]).to.deep.equal([
      [true, 200],
      200,
    ]);
    expect(Math.max(...sent)).to.be.at.most(12);
  });

  itOutsideWebKit('check codecs without crashing the browser', 'is recorded as video', async () => {
    const game = (await openScriptPage()).mount(
      `worker paused duration="0.2" src="${await drawing()}"`,
    );
    const video = await recordVideo(game, { from: 0, fps: 20 });
    expect([video.type, game.frame]).to.deep.equal(['video/webm', 3]);
  });
});

describe('a failure in a worker', () => {
  for (const [kind, address, cause] of [
    ['a missing module', () => '/test/worker/missing.js', 'is served as JavaScript'],
    ['a syntax error', () => moduleUrl('export default {'), 'SyntaxError'],
    ['a bare import', () => moduleUrl('import "three"'), 'no import map'],
    [
      'a use of the page',
      () => moduleUrl('export default () => document.body'),
      'A worker does not have it',
    ],
  ]) {
    it(`names ${kind} in one error, and ends the worker`, async () => {
      const { mount, workers, logged } = await openScriptPage();
      const src = await address();
      const game = mount(`worker src="${src}"`);
      const errors = record(game, 'error');
      const { message } = await failureOf(game.toBlob());
      await until(() => workers[0].isTerminated);
      expect(message).to.include(src).and.include(cause);
      expect([errors.map((event) => event.message), logged.length, game.running]).to.deep.equal([
        [message],
        1,
        false,
      ]);
    });
  }

  for (const [kind, code] of [
    ['An exception', 'throw new Error("from a listener")'],
    ['An unhandled rejection', 'Promise.reject(new Error("from a listener"))'],
  ]) {
    it(`is reported on the page, and the scene goes on: ${kind}`, async () => {
      const { view, mount } = await openScriptPage();
      const messages = [];
      view.onerror = (message) => messages.push(message) > 0;
      const game = mount(
        `worker src="${await moduleUrl(`export function update({ frame }) { if (frame === 1) ${code} }`)}"`,
      );
      await until(() => messages.length > 0 && game.frame > 3);
      expect(messages.join()).to.include('from a listener');
    });
  }
});

describe('a scene that makes a Worker', () => {
  const makeServed = () => new Worker('/test/worker/served.js', { type: 'module' });

  it('may call serve() late, with one warning after 5 s', async () => {
    const [warnings, clock] = [captureWarnings(), manualClock()];
    const worker = makeServed();
    const game = Object.assign(mount(), { scene: () => worker });
    await oneEvent(worker, 'message');
    clock.runTimers(4.9);
    expect(warnings).to.have.length(0);
    clock.runTimers(20);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('serve()');
    worker.postMessage('serve');
    expect(pixelAt(await imageOf(game.toBlob()), 0, 0)).to.deep.equal(BLACK);
    game.scene = null;
  });

  it('may have called it before the element came', async () => {
    const worker = makeServed();
    await oneEvent(worker, 'message');
    worker.postMessage('serve');
    await oneEvent(worker, 'message');
    const game = Object.assign(mount(), { scene: () => worker });
    await until(() => game.frame > 0);
    game.scene = null;
  });

  it('fires error if its file is missing', async () => {
    captureLoggedErrors();
    const game = Object.assign(mount(), {
      scene: () => new Worker('/test/worker/missing.js', { type: 'module' }),
    });
    expect((await oneEvent(game, 'error')).message).to.include('Its worker did not start');
  });

  it('is ended if it comes after it was replaced', async () => {
    const { promise, resolve } = deferred();
    const game = Object.assign(mount(), { scene: () => promise });
    await nextTask();
    game.scene = null;
    const worker = makeServed();
    let endings = 0;
    resolve(
      Object.assign(worker, {
        terminate: () => (endings += 1) && Worker.prototype.terminate.call(worker),
      }),
    );
    await nextTask();
    expect(endings).to.equal(1);
  });

  it('is what worker asks for: any other runs on the page, with one warning', async () => {
    const warnings = captureWarnings();
    const game = Object.assign(mount('worker'), { scene: () => ({ draw() {} }) });
    await until(() => game.frame > 1);
    expect(warnings).to.have.length(1);
    expect(warnings[0]).to.include('runs on the page').and.include('a function that makes one');
  });
});
