import { expect, oneEvent } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { record, until } from '../support/page.js';
import { marksIn } from '../support/picture.js';
import { openScriptPage, PLACES } from '../worker/support.js';

/** `start` is read by setup, `speed` by update, and `row` by draw alone. It counts its events in the picture. */
const WALKER = `let [setups, updates] = [0, 0];
export default (game) => ({
  setup({ params }) {
    setups += 1;
    if (params.start < 0) throw new Error('Too low.');
    return { x: params.start };
  },
  update({ state, params: { speed = 1 } }) {
    updates += 1;
    state.x += speed;
  },
  draw({ ctx, state, params, seeking, dt, frame }) {
    ctx.fillRect(state.x, params.row ?? 0, 1, 1);
    const isCheck = seeking && dt === 0 && frame > 0;
    if (!isCheck) game.dispatchEvent(new CustomEvent('drawn', { detail: { x: state.x, setups, updates } }));
  },
});`;

for (const [place, where] of PLACES) {
  async function startWalker(attributes, source = WALKER) {
    const { mount, logged } = await openScriptPage();
    const game = mount(
      `${where} simulation lazy paused fps="1" width="99" height="2" data-start="0" ${attributes} src="${await moduleUrl(source)}"`,
    );
    const draws = record(game, 'drawn');
    await game.toBlob();
    for (let step = 0; step < 3; step += 1) game.step();
    /** Where the walker is, with the setups and updates so far. */
    const look = async (change) => {
      Object.assign(game.dataset, change);
      await game.toBlob();
      return Object.values(draws.at(-1).detail);
    };
    await look();
    return { game, draws, look, logged };
  }

  describe(`a simulation's parameter ${place}`, () => {
    for (const [attributes, change, expected, frame] of [
      ['duration="20"', { start: 10 }, [13, 2, 6], 3],
      ['duration="20"', { speed: 2 }, [6, 2, 6], 3],
      ['duration="20"', { row: 1, unread: 1 }, [3, 1, 3], 3],
      ['', { start: 10 }, [10, 2, 3], 0],
      ['', { speed: 2 }, [3, 1, 3], 3],
      ['', { row: 1, unread: 1 }, [3, 1, 3], 3],
    ]) {
      it(`${Object.keys(change)[0]} leads to ${expected} ${attributes || 'without a duration'}`, async () => {
        const { game, look } = await startWalker(attributes);
        expect([await look(change), game.frame]).to.deep.equal([expected, frame]);
      });
    }

    it('is recorded as a press is, without a duration', async () => {
      const { game, look } = await startWalker('');
      game.dataset.speed = 10;
      game.step();
      const xAt = async (time, change) => (
        await Object.assign(game, { time }).toBlob(),
        (await look(change))[0]
      );
      expect([await xAt(2), await xAt(5), await xAt(4, { row: 1 })]).to.deep.equal([2, 23, 13]);
      // Inside the record, a change waits for its end.
      expect([await xAt(1, { speed: 5 }), await xAt(4), await xAt(5)]).to.deep.equal([1, 13, 18]);
    });

    it('that setup reads waits inside the record, and restarts the game at its end', async () => {
      const { game, look } = await startWalker('');
      game.time = 1;
      expect([(await look({ start: 10 }))[0], game.frame]).to.deep.equal([1, 1]);
      game.time = 3;
      expect([(await look())[0], game.frame]).to.deep.equal([10, 0]);
    });

    it('counts as read by an update that spreads them, even one that comes later', async () => {
      const { look } = await startWalker(
        'duration="20"',
        WALKER.replace('{ speed = 1 } })', '{ speed = 1, ...rest } })'),
      );
      expect(await look({ other: 1 })).to.deep.equal([3, 2, 6]);
    });

    it('can be cloned, and sent in an event', async () => {
      const sending = WALKER.replace(
        '{ x: state.x, setups, updates }',
        '{ params, copy: structuredClone(params) }',
      );
      const { look, logged } = await startWalker('', sending);
      const sent = (await look({ row: 1 })).map((params) => ({ ...params }));
      expect([sent, logged]).to.deep.equal([
        [
          { start: 0, row: 1 },
          { start: 0, row: 1 },
        ],
        [],
      ]);
    });

    it('has a no-clear picture drawn all over again if draw reads it', async () => {
      const { game, draws } = await startWalker('no-clear');
      await until(() => !game.seeking);
      draws.length = 0;
      game.dataset.row = 1;
      await oneEvent(game, 'seeked');
      expect(draws.map(({ detail }) => detail.x)).to.deep.equal([0, 1, 2, 3]);
      expect(await marksIn(game.toBlob())).to.deep.equal([[], [0, 1, 2, 3]]);
    });

    it('gets a scene over a setup that failed', async () => {
      const { game, look, logged } = await startWalker('duration="20"');
      game.dataset.start = -1;
      expect((await oneEvent(game, 'error')).message).to.include('Too low.');
      expect([(await look({ start: 5 }))[0], logged.length]).to.deep.equal([8, 1]);
    });

    it('waits until a second run has been drawn, so that a drag shows pictures', async () => {
      // Each update seems to take a whole slice, and has the page move the slider on.
      const slow = WALKER.replace(
        'updates += 1;',
        `updates += 1; performance.now = () => 100 * updates; game.dispatchEvent(new CustomEvent('updated'));`,
      );
      const { game, draws } = await startWalker('duration="20"', slow);
      const seeks = record(game, 'seeked');
      draws.length = 0;
      let speed = 2;
      game.addEventListener('updated', () => speed < 9 && (game.dataset.speed = speed += 1));
      game.dataset.speed = speed;
      await until(() => draws.at(-1)?.detail.x === 27);
      const shown = [...new Set(draws.map(({ detail }) => detail.x))].filter((x) => x > 3);
      expect([shown[0], shown.every((x) => x % 3 === 0)]).to.deep.equal([6, true]);
      expect(seeks.length).to.be.at.least(shown.length - 1);
    });
  });
}
