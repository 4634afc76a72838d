import { expect } from '@open-wc/testing';
import { WHEN_READY } from '../../src/engine/export-hooks.ts';
import { moduleUrl } from '../support/held.js';
import { captureErrors, manualClock, mount, record, typesOf, until } from '../support/page.js';
import { openScriptPage, PLACES } from '../worker/support.js';
import { stillOf } from './support.js';

const SETUP = 'export const setup = () => {};';
const UPDATE = 'export const update = () => {};';
const DRAW = 'export const draw = () => {};';
const BAR = 'controls duration="9"';

const isSimulation = async (game) => (await game[WHEN_READY]()).isSimulation;

for (const [place, where] of PLACES) {
  async function open(source, attributes) {
    const [src, opened] = [await moduleUrl(source), await openScriptPage()];
    return {
      ...opened,
      game: opened.mount(`${where} paused width="99" height="1" src="${src}" ${attributes}`),
    };
  }

  describe(`a scene ${place}`, () => {
    it('is a simulation by its setup, or by its update under a seek bar', async () => {
      const { game } = await open(DRAW, '');
      for (const [source, controls, duration, simulation, expected] of [
        [SETUP, false, null, null, true],
        [SETUP, false, null, 'false', false],
        [UPDATE, true, 9, null, true],
        [UPDATE, true, 9, false, false],
        [UPDATE, true, null, null, false],
        [UPDATE, false, 9, null, false],
        [DRAW, true, 9, null, false],
      ]) {
        Object.assign(game, { src: await moduleUrl(source), controls, duration, simulation });
        expect(await isSimulation(game), game.outerHTML + source).to.equal(expected);
      }
    });

    it('is one for the exports that have waited for it, each with the seed that it was asked with', async () => {
      const source = `export const setup = ({ random }) => ({ x: Math.floor(99 * random()) });
        export const draw = ({ ctx, state }) => ctx.fillRect(state.x, 0, 1, 1);`;
      const { game } = await open(source, '');
      const stills = () =>
        Promise.all([1, 2].map((seed) => stillOf(Object.assign(game, { seed }))));
      const early = await stills();
      expect([early, new Set(early.flat()).size]).to.deep.equal([await stills(), 2]);
    });

    it('stays what it was when it arrived', async () => {
      const { game } = await open(UPDATE, BAR);
      await isSimulation(game);
      game.controls = false;
      expect(await isSimulation(game)).to.equal(true);
      game.src = await moduleUrl(UPDATE + DRAW);
      await isSimulation(game);
      game.step();
      await game.toBlob();
      game.controls = true;
      expect(await isSimulation(game)).to.equal(false);
    });

    it('that a function made without setup is made again to start afresh', async () => {
      const { game, warnings } = await open(
        `export default (game) => {
          let x = 0;
          game.dispatchEvent(new CustomEvent('made'));
          return {
            update: () => (x += 1),
            draw: ({ ctx }) => ctx.fillRect(x, 0, 1, 1),
            dispose: () => game.dispatchEvent(new CustomEvent('disposed')),
          };
        }`,
        'simulation',
      );
      const events = record(game, 'made', 'disposed');
      const pictures = [];
      for (const act of [
        () => (game.time = 1),
        () => game.restart(),
        () => (game.time = 0.5),
        () => (game.time = 0.25),
      ]) {
        act();
        pictures.push(...(await stillOf(game)));
      }
      expect([pictures, warnings]).to.deep.equal([['60,0', '0,0', '30,0', '15,0'], []]);
      expect(typesOf(events).join(' ')).to.equal('made disposed made disposed made');
    });
  });
}

describe('Math.random() on the page', () => {
  const usual = Math.random;

  function numbersOf(attributes, listen = (game, note) => (game.onupdate = note)) {
    const [game, numbers] = [mount(`paused ${attributes}`), []];
    listen(game, () => numbers.push(Math.random()));
    game.step();
    return numbers;
  }

  it('repeats in the listeners of a simulation, by its seed, and nowhere else', () => {
    expect(numbersOf('simulation')).to.deep.equal(numbersOf('simulation'));
    expect(numbersOf('simulation')).to.not.deep.equal(numbersOf('simulation seed="2"'));
    expect(numbersOf('')).to.not.deep.equal(numbersOf(''));
    expect(Math.random).to.equal(usual);
  });

  it('is put back after an exception, and is not disturbed by a scene that runs inside', () => {
    const errors = captureErrors();
    const inner = mount('simulation paused seed="5"');
    inner.onupdate = () => {
      Math.random();
      throw new Error('from a listener');
    };
    const around = (between) => (game, note) => (game.onupdate = () => (note(), between(), note()));
    expect(
      numbersOf(
        'simulation',
        around(() => inner.step()),
      ),
    ).to.deep.equal(
      numbersOf(
        'simulation',
        around(() => {}),
      ),
    );
    expect([Math.random, errors.length]).to.deep.equal([usual, 1]);
  });
});

describe('a scene that a script sets before the attributes', () => {
  it('is a simulation all the same', async () => {
    const game = mount();
    Object.assign(game, { scene: { update() {} }, controls: true, duration: 9 });
    expect(await isSimulation(game)).to.equal(true);
  });
});

describe('a scene that a timer moves', () => {
  it('is reported soon after the first seek back, and one that a late font changes is not', async () => {
    const counts = [];
    for (const hasTimer of [true, false]) {
      const { view, mount: mountThere, warnings } = await openScriptPage();
      const clock = manualClock(view);
      const game = mountThere('');
      let [x, font] = [0, 9];
      game.scene = { setup: () => void (x = 0), draw: ({ ctx }) => ctx.fillRect(x, font, 1, 1) };
      const play = () => {
        for (let frame = 0; frame < 40; frame += 1) {
          x += Number(hasTimer);
          clock.refresh();
        }
      };
      play();
      font = 12;
      game.time = 0.55;
      await until(() => !game.seeking);
      play();
      counts.push(
        warnings.filter((text) => text.includes('a timer of its own')).length,
        warnings.length,
      );
    }
    expect(counts).to.deep.equal([1, 1, 0, 0]);
  });
});
