import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { moduleUrl } from '../support/held.js';
import { manualClock, record, replaceProperty, until } from '../support/page.js';
import { marksIn } from '../support/picture.js';
import { nextTask } from '../support/scenes.js';
import { openScriptPage } from './support.js';

/** Its rows show its time, its frame, its updates so far and which of two modules it is. */
const sceneNumbered = (number) => `export default (game) => {
  let updates = 0;
  game.dispatchEvent(new CustomEvent('made'));
  return {
    update() { updates += 1 },
    draw({ ctx, time, frame }) {
      [Math.round(2 * time), frame, updates, ${number}].forEach((x, y) => ctx.fillRect(x, y, 1, 1));
    },
    dispose() { game.dispatchEvent(new CustomEvent('disposed')) },
  };
}`;

const named = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const call = fc.oneof(
  { weight: 3, arbitrary: named('step') },
  { weight: 4, arbitrary: named('toBlob') },
  { weight: 2, arbitrary: named('set', fc.constant('time'), fc.nat(9)) },
  named('set', fc.constant('fps'), fc.constantFrom(1, 2)),
  named('set', fc.constant('duration'), fc.constantFrom(null, 4)),
  named('replace'),
  named('frames'),
  named('remove'),
  named('connect'),
  named('wait'),
);

/** What the pictures must show, if each call takes effect before the next. */
function expectedMarks(calls) {
  const world = { time: 0, frame: 0, fps: 1, duration: null, scene: 0 };
  const pictures = [];
  const advance = (dt) => {
    if (world.time !== world.duration)
      Object.assign(world, { time: world.time + dt, frame: world.frame + 1 });
  };
  for (const [name, property, value] of calls) {
    if (name === 'set') world[property] = value;
    if (name === 'step') advance(1 / world.fps);
    if (name === 'frames') advance(1);
    if (name === 'replace') Object.assign(world, { time: 0, frame: 0, scene: 1 - world.scene });
    world.time = Math.min(world.time, world.duration ?? Infinity);
    if (['toBlob', 'frames', 'replace'].includes(name))
      pictures.push([[2 * world.time], [world.frame], [world.frame], [world.scene]]);
  }
  return pictures;
}

describe('any mix of steps, seeks, attribute changes, exports and moves', () => {
  it('gives the pictures of their order in both places, settles, and disposes once of each scene', async () => {
    const urls = await Promise.all([0, 1].map((number) => moduleUrl(sceneNumbered(number))));
    const { view, page, workers } = await openScriptPage();
    const clock = manualClock(view);
    // Browsers encode when they are idle, which this test never is.
    replaceProperty(view.HTMLCanvasElement.prototype, 'toBlob', function (done, type) {
      done({ type, marks: marksIn(this) });
    });

    async function play(calls, worker) {
      const game = page.createElement('game-canvas');
      Object.assign(game, { width: 99, height: 4, fps: 1, paused: true, worker, src: urls[0] });
      const [made, disposed] = [record(game, 'made'), record(game, 'disposed')];
      const pictures = [];
      const CALLS = {
        step: () => game.step(),
        toBlob: () => void pictures.push(game.toBlob().then(({ marks }) => marks)),
        set: (property, value) => void (game[property] = value),
        // A step does nothing until the scene is there, so this waits for it.
        replace() {
          game.src = urls.find((url) => url !== game.src);
          CALLS.toBlob();
          return pictures.at(-1);
        },
        async frames() {
          for await (const canvas of game.frames({ count: 1, fps: 1 }))
            pictures.push(marksIn(canvas));
        },
        remove: () => game.remove(),
        connect: () => page.body.append(game),
        wait: nextTask,
      };
      await game.toBlob();
      for (const [name, ...values] of calls) {
        const wait = CALLS[name](...values);
        if (wait) await wait;
      }
      const marks = await Promise.all(pictures);
      game.remove();
      await nextTask();
      clock.runTimers(5);
      await until(
        () => disposed.length >= made.length && workers.every((each) => each.isTerminated),
      );
      expect(disposed).to.have.length(1 + calls.filter(([name]) => name === 'replace').length);
      return marks;
    }

    const property = fc.asyncProperty(
      fc.array(call, { minLength: 15, maxLength: 30 }),
      async (calls) => {
        const expected = expectedMarks(calls);
        expect([await play(calls, false), await play(calls, true)]).to.deep.equal([
          expected,
          expected,
        ]);
      },
    );
    await fc.assert(property, { seed: 2026, numRuns: 15, endOnFailure: true });
  });
});
