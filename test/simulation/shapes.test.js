import { expect, oneEvent } from '@open-wc/testing';
import fc from 'fast-check';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { rendered } from '../support/page.js';
import { nextTask } from '../support/scenes.js';
import { reported, right } from '../support/state-shapes.js';
import { openScriptPage, PLACES } from '../worker/support.js';

const STEPS = 300;
const step = fc.nat(STEPS - 1);
const action = fc.oneof(
  { weight: 6, arbitrary: fc.tuple(fc.constant('seek'), step) },
  fc.tuple(fc.constant('play'), fc.nat(120)),
  fc.tuple(fc.constant('step')),
  fc.tuple(fc.constant('film'), step),
);
const hexOf = ([red, green, blue]) =>
  `#${((1 << 24) | (red << 16) | (green << 8) | blue).toString(16).slice(1)}`;

for (const [place, where] of PLACES) {
  async function openShapes() {
    const { mount, workers, view, warnings } = await openScriptPage();
    const game = mount(
      `${where} controls loop duration="${STEPS / 60}" width="2" height="2" will-read-frequently`,
    );
    async function ask(task, ...values) {
      await game[WHEN_READY]();
      while (game.seeking) await nextTask();
      (workers.at(-1) ?? view).postMessage(
        `(probe) => (${task})(probe, ...${JSON.stringify(values)})`,
      );
      return (await oneEvent(game, 'answer')).detail;
    }
    const ACTIONS = {
      seek: (frame) => void (game.time = frame / 60),
      step: () => game.step(),
      async play(count) {
        game.play();
        await ask(({ clock }, refreshes) => clock.refresh(refreshes), count);
        game.pause();
      },
      async film(from) {
        const colours = [];
        for await (const canvas of game.frames({ from: from / 60, fps: 20, count: 2 }))
          colours.push([game.frame, hexOf(canvas.getContext('2d').getImageData(0, 0, 1, 1).data)]);
        return colours;
      },
    };
    /** Returns each frame that was shown, with its colour. */
    async function act(name, ...values) {
      const filmed = (await ACTIONS[name](...values)) ?? [];
      return [...(await ask(({ colours }) => colours.splice(0))), ...filmed];
    }
    /** Returns the colours of plain playing, by frame. */
    async function playShape(shape, count) {
      game.pause();
      game.dataset.shape = shape;
      game.src = `/test/simulation/shape-probe.js`;
      await rendered();
      await ask(({ clock }) => clock.refresh());
      return new Map(await act('play', count));
    }
    return { game, warnings, ask, act, playShape };
  }

  describe(`a seek shows what playing showed ${place}`, () => {
    for (const [index, shape] of Object.keys(right).entries()) {
      it(`with ${shape}`, async () => {
        const { game, act, ask, playShape, warnings } = await openShapes();
        const played = await playShape(shape, STEPS - 1);
        expect(played.size).to.equal(STEPS);
        const [actions] = fc.sample(fc.array(action, { minLength: 14, maxLength: 14 }), {
          seed: 29 + index,
          numRuns: 1,
        });
        for (const each of actions) {
          const shown = await act(...each);
          const wrong = shown.filter(([frame, colour]) => played.get(frame) !== colour);
          expect(wrong, String(each)).to.deep.equal([]);
          if (each[0] === 'seek') expect(shown.at(-1)[0]).to.equal(each[1]);
        }
        expect([warnings, await ask(({ errors }) => errors)]).to.deep.equal([[], []]);
        expect(game.shadowRoot.querySelector('[part=seek]')).to.not.equal(null);
      });
    }
  });

  describe(`what cannot be right is reported once ${place}`, () => {
    for (const [index, shape] of Object.keys(reported).entries()) {
      // The page and the worker take turns with the three ways back.
      const ways = [
        ['seek', 0],
        ['seek', 45],
        ['play', STEPS - 60 + 2],
      ];
      for (const way of ways.filter((_, each) => ((each + index) % 3 === 0) === Boolean(where))) {
        it(`for ${shape}, on the first ${way.join(' ')}`, async () => {
          const { act, playShape, warnings } = await openShapes();
          await playShape(shape, 60);
          expect(warnings).to.deep.equal([]);
          await act(...way);
          expect(warnings).to.have.length(1);
          expect(warnings[0]).to.include(shape.includes('draw') ? 'draw moves' : 'two runs');
          for (const frame of [200, 10, 100]) await act('seek', frame);
          expect(warnings).to.have.length(1);
        });
      }
    }
  });
}
