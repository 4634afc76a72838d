import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { moduleUrl } from '../support/held.js';
import {
  captureErrors,
  captureWarnings,
  manualClock,
  mountMarkup,
  replaceProperty,
} from '../support/page.js';
import { captureLoggedErrors, deferred, nextTask } from '../support/scenes.js';

const action = fc.oneof(
  { weight: 3, arbitrary: fc.tuple(fc.constant('src'), fc.nat(2)) },
  { weight: 2, arbitrary: fc.tuple(fc.constant('scene'), fc.nat(2)) },
  { weight: 4, arbitrary: fc.tuple(fc.constant('finish'), fc.nat(), fc.nat(3)) },
  {
    weight: 10,
    arbitrary: fc.tuple(
      fc.constantFrom(
        'connect',
        'remove',
        'sleep',
        'wake',
        'wait',
        'refresh',
        'refresh',
        'step',
        'toBlob',
        'record',
        'endRecording',
      ),
    ),
  },
);

describe('any mix of src, slow and failing loads, removal, sleep and export', () => {
  it('runs one scene at most, and disposes once of each that was made', async () => {
    const urls = await Promise.all(
      [0, 1].map(() => moduleUrl('export default (game) => game.makeSlowly();')),
    );
    await Promise.all(urls.map((url) => import(url)));
    captureWarnings();
    captureLoggedErrors();
    const errors = captureErrors();
    const clock = manualClock();
    const home = mountMarkup('');
    let setInView;
    replaceProperty(
      window,
      'IntersectionObserver',
      class {
        constructor(report) {
          this.report = report;
        }
        observe() {
          setInView = (isIntersecting) => this.report([{ isIntersecting }]);
        }
        disconnect() {
          setInView = null;
        }
      },
    );
    // Browsers encode when they are idle, which this test never is.
    replaceProperty(HTMLCanvasElement.prototype, 'toBlob', (done, type) =>
      done(new Blob([], { type })),
    );
    let madeInAll = 0;

    const property = fc.asyncProperty(
      fc.array(action, { minLength: 15, maxLength: 40 }),
      async (actions) => {
        home.innerHTML = '<game-canvas lazy width="8" height="8"></game-canvas>';
        const game = home.firstChild;
        const [scenes, loads, faults, pictures] = [[], [], [], []];
        let recording = null;
        const make = () => {
          const run = () => {
            scene.hasRun = true;
            const live = scenes.filter((other) => other.hasRun && other.disposals === 0);
            if (live.length !== 1 || live[0] !== scene)
              faults.push('ran beside another, or after its end');
          };
          const scene = {
            disposals: 0,
            update: run,
            draw: run,
            dispose: () => (scene.disposals += 1),
          };
          scenes.push(scene);
          return scene;
        };
        game.makeSlowly = () => loads[loads.push(deferred()) - 1].promise;
        const ACTIONS = {
          src: (index) => (game.src = urls[index]),
          scene: (index) => (game.scene = [() => make(), () => game.makeSlowly()][index]),
          finish(index, luck) {
            const [load] = loads.splice(index % loads.length, 1);
            if (luck === 0) load?.reject(new Error('on purpose'));
            else load?.resolve(make());
          },
          connect: () => home.append(game),
          remove: () => game.remove(),
          sleep: () => setInView?.(false),
          wake: () => setInView?.(true),
          wait: () => clock.runTimers(3),
          refresh: () => clock.refresh(2),
          step: () => game.step(),
          toBlob: () => pictures.push(game.toBlob().catch(String)),
          record: () => (recording ??= game.frames({ count: 99 })).next().catch(String),
          endRecording() {
            pictures.push(recording?.return());
            recording = null;
          },
        };
        setInView(true);
        for (const [name, ...values] of [...actions, ['endRecording'], ['remove']]) {
          ACTIONS[name](...values);
          await nextTask();
        }
        let exportsEnded = false;
        Promise.all(pictures).then(() => (exportsEnded = true));
        do {
          ACTIONS.finish(0, 1);
          await nextTask();
        } while (!exportsEnded || loads.length > 0);
        clock.runTimers(5);
        madeInAll += scenes.length;
        expect([faults, errors, clock.pendingTimers]).to.deep.equal([[], [], 0]);
        expect(scenes.map(({ disposals }) => disposals)).to.deep.equal(scenes.map(() => 1));
      },
    );
    await fc.assert(property, { seed: 2026, numRuns: 150 });
    expect(madeInAll).to.be.above(100);
  });
});
