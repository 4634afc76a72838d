import { expect } from '@open-wc/testing';
import fc from 'fast-check';
import { PLACES } from '../worker/support.js';
import { filmOf, inkOf, plainRun, startSimulation } from './support.js';

const STEPS = 90;
const named = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const rate = fc.constantFrom(24, 60, 75, 144);
const keyName = fc.constantFrom('a', 'b');
const action = fc.oneof(
  { weight: 4, arbitrary: named('run', fc.integer({ min: 1, max: 40 }), rate) },
  { weight: 4, arbitrary: named('seek', fc.nat(STEPS)) },
  { weight: 3, arbitrary: named('press', keyName) },
  { weight: 2, arbitrary: named('release', keyName) },
  { weight: 2, arbitrary: named('play') },
  named('pause'),
  named('step'),
  named('seekAndStep', fc.nat(STEPS - 2)),
  named('loop', fc.boolean()),
  named('film', fc.nat(STEPS - 10), fc.constantFrom(30, 60)),
);

/** Follows the probe's log, and works out by itself what each event should have seen. */
class Referee {
  /** By frame, as far as the game has been played. */
  inputs = [''];
  /** A press that no update has seen yet. */
  press = null;

  sumsTo(frame) {
    const inputs = Array.from({ length: frame + 1 }, (_, each) => this.#inputAt(each));
    return plainRun(frame, { inputs });
  }

  check(log, { isLive }) {
    for (const { type, frame, time, seeking, input, sum } of log) {
      if (type === 'setup' && !seeking) this.inputs = [''];
      const isNew = this.press || frame >= this.inputs.length;
      if (type === 'update' && isLive && !seeking && isNew) {
        expect(input.match(/\w(?=:pressed)/)?.[0] ?? null).to.equal(this.press);
        this.inputs = Array.from({ length: frame }, (_, each) => this.#inputAt(each));
        this.inputs.push(input);
        this.press = null;
      }
      if (type === 'update') expect(input, `input of ${frame}`).to.equal(this.#inputAt(frame));
      if (time !== frame / 60 || sum !== this.sumsTo(frame).at(-1))
        expect.fail(`The ${type} of frame ${frame} differs from a plain run.`);
    }
  }

  #inputAt(frame) {
    if (frame !== this.inputs.length) return this.inputs[frame] ?? '';
    const held = this.inputs.at(-1).match(/\w(?=:down)/g) ?? [];
    return held.map((name) => `${name}:released`).join(' ');
  }
}

const KINDS = [
  ['plain state', ''],
  ['a class', 'data-state="class"'],
  ['no-clear', 'no-clear'],
  ['plain listeners', 'data-state="listeners"'],
];

for (const [place, where] of PLACES) {
  describe(`any mix of playing, seeking, stepping, looping, pressing and filming ${place}`, () => {
    for (const [index, [kind, attributes]] of KINDS.entries()) {
      if (where && kind === 'plain listeners') continue;

      it(`has at each step the state of a plain run, with ${kind}`, async () => {
        const { game, refresh, settle, seekTo, key, livePixels, warnings } = await startSimulation(
          `${where} ${attributes} keys="a b" duration="${STEPS / 60}"`,
        );
        let referee;
        const check = (log, isLive = true) => referee.check(log, { isLive });
        const pictureAt = (frame) => {
          const sums = referee.sumsTo(frame);
          return game.noClear ? inkOf(sums) : inkOf(sums.slice(-1), frame);
        };
        const ACTIONS = {
          run: async (count, hz) => check(await refresh(count, hz)),
          async seek(frame) {
            check(await seekTo(frame));
            expect(game.frame).to.equal(Math.min(frame, STEPS - game.loop));
            expect(await livePixels()).to.deep.equal(pictureAt(game.frame));
          },
          async press(name) {
            if (!game.running) return;
            key('up', name);
            key('down', name);
            referee.press = name;
            check(await refresh(4));
            expect(referee.press).to.equal(null);
          },
          release: (name) => key('up', name),
          play: () => game.play(),
          pause: () => game.pause(),
          step: () => game.step(),
          async seekAndStep(frame) {
            game.time = frame / 60;
            game.step();
            check(await settle());
            expect(await livePixels()).to.deep.equal(pictureAt(frame + 1));
          },
          loop: (isOn) => (game.loop = isOn),
          async film(from, fps) {
            const pictures = await filmOf(game, { from: from / 60, fps, count: 3 });
            check(await settle(), false);
            expect(pictures).to.deep.equal([0, 1, 2].map((n) => pictureAt(from + (n * 60) / fps)));
          },
        };

        async function perform(actions) {
          referee = new Referee();
          game.restart();
          game.play();
          for (const [name, ...values] of actions) {
            await ACTIONS[name](...values);
            check(await settle());
          }
        }

        await fc.assert(
          fc.asyncProperty(fc.array(action, { minLength: 25, maxLength: 40 }), perform),
          {
            seed: 2026 + index,
            numRuns: 5,
            endOnFailure: true,
          },
        );
        expect(warnings).to.deep.equal([]);
      });
    }
  });
}
