import { expect } from '@open-wc/testing';
import { recordVideo } from '../../src/record.ts';
import { itOutsideWebKit } from '../support/driver.js';
import { held, moduleUrl } from '../support/held.js';
import { mount, record, rendered, startScene, until } from '../support/page.js';
import { imageOf, marksIn, settle } from '../support/picture.js';
import { nextTask, slowFont } from '../support/scenes.js';
import { draw } from '../worker/inked.js';
import { openScriptPage, PLACES } from '../worker/support.js';

const SCENE = 'width="40" height="2"';
const INKED = `${SCENE} src="/test/worker/inked.js"`;
const marksOfAll = (pictures) => Promise.all(pictures.map(marksIn));

for (const [place, where] of PLACES) {
  async function start(attributes = INKED) {
    const game = (await openScriptPage()).mount(`paused ${where} ${attributes}`);
    await game.toBlob();
    return game;
  }

  describe(`calls ${place}`, () => {
    it('give each picture the step before it', async () => {
      const game = await start();
      const marks = await marksOfAll([1, 2, 3].map(() => (game.step(), game.toBlob())));
      expect(marks.map(([, [frame]]) => frame)).to.deep.equal([1, 2, 3]);
    });

    it('give each step and picture the attributes before it', async () => {
      const game = await start();
      const pictures = [
        [1, 30],
        [2, 20],
      ].map(([fps, width]) => {
        Object.assign(game, { fps, width }).step();
        return game.toBlob();
      });
      Object.assign(game, { fps: 50, width: 10 });
      const images = await Promise.all(pictures.map(imageOf));
      expect(images.map(({ width }) => width)).to.deep.equal([30, 20]);
      expect((await marksOfAll(pictures)).map(([[time]]) => time)).to.deep.equal([2, 3]);
    });

    it('give each picture the dataset and the scene before it', async () => {
      const source = (row) =>
        moduleUrl(
          `export default (game) => ({ draw: ({ ctx }) => ctx.fillRect(+game.dataset.x, ${row}, 1, 1) })`,
        );
      const [first, second] = await Promise.all([0, 1].map(source));
      const game = await start(`${SCENE} src="${first}"`);
      const pictures = [3, 4].map((x) => ((game.dataset.x = x), game.toBlob()));
      game.src = second;
      pictures.push(game.toBlob());
      expect(await marksOfAll(pictures)).to.deep.equal([
        [[3], []],
        [[4], []],
        [[], [4]],
      ]);
    });

    it('keep their order while the scene loads, and a seek reads back at once', async () => {
      const game = (await openScriptPage()).mount(`paused ${where} ${INKED} duration="9"`);
      const pictures = [1, 2].map((time) => Object.assign(game, { time }).toBlob());
      game.time = 20;
      expect([game.time, game.ended]).to.deep.equal([9, true]);
      expect((await marksOfAll(pictures)).map(([[time]]) => time)).to.deep.equal([2, 4]);
      expect(game.time).to.equal(9);
    });

    it('hold a time within a duration that was there only for a moment', async () => {
      const game = await start();
      Object.assign(game, { time: 5, duration: 2 }).duration = 10;
      expect([(await marksIn(game.toBlob()))[0], game.time]).to.deep.equal([[4], 2]);
    });

    it('let frames() begin before a later seek', async () => {
      const game = await start();
      const frames = game.frames({ count: 1, fps: 1 });
      const first = frames.next();
      game.time = 10;
      expect((await marksIn((await first).value))[0]).to.deep.equal([2]);
      await frames.return();
    });
  });

  describe(`a no-clear picture ${place}`, () => {
    for (const [state, attributes] of [
      ['seen', ''],
      ['never seen', 'hidden'],
    ]) {
      it(`keeps the ink of each export when it is ${state}`, async () => {
        const game = (await openScriptPage()).mount(
          `paused lazy no-clear ${where} ${INKED} ${attributes}`,
        );
        const inkAt = async (time) => (await marksIn(Object.assign(game, { time }).toBlob()))[0];
        expect([await inkAt(3.5), await inkAt(9)]).to.deep.equal([[7], [7, 18]]);
      });
    }

    it('is as sharp as its first export, if that is its first draw', async () => {
      const src = await moduleUrl('export const draw = ({ ctx }) => ctx.fillRect(1, 0, 0.25, 2)');
      const game = (await openScriptPage()).mount(
        `lazy hidden no-clear ${where} ${SCENE} src="${src}"`,
      );
      expect((await marksIn(game.toBlob({ scale: 4 })))[0]).to.deep.equal([4]);
    });
  });
}

describe('calls after a picture that waits', () => {
  it('for an asset are made after it, presses too', async () => {
    const image = held('png');
    const game = mount(`${SCENE} paused keys="w"`, `<img slot="assets" src="${image.url}">`);
    const wasDown = [];
    game.onupdate = ({ input }) => wasDown.push(input.down('w'));
    game.ondraw = draw;
    const pictures = [1, 2, 3].map(() => (game.step(), game.toBlob()));
    game.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyW' }));
    game.step();
    await image.release();
    expect((await marksOfAll(pictures)).map(([, [frame]]) => frame)).to.deep.equal([1, 2, 3]);
    expect(wasDown).to.deep.equal([false, false, false, true]);
  });

  it('for a font are made after it', async () => {
    const { game } = startScene(`${SCENE} paused`);
    const { font, release } = slowFont();
    game.ondraw = (event) => (Object.assign(event.ctx, { font }).measureText('i'), draw(event));
    const pictures = [1, 2].map(() => (game.step(), game.toBlob()));
    await release();
    expect((await marksOfAll(pictures)).map(([, [frame]]) => frame)).to.deep.equal([1, 2]);
  });

  itOutsideWebKit('check codecs', 'for an encoder are made after it', async () => {
    const { clock, game, draws } = startScene(`${SCENE} paused`);
    clock.releaseTimers();
    const video = recordVideo(Object.assign(game, { time: 3 }), { seconds: 2, fps: 1 });
    game.time = 10;
    await video;
    expect([draws.map(({ time }) => time), game.time]).to.deep.equal([[4, 5], 10]);
  });
});

describe('toBlob() in a listener', () => {
  it('gives one picture, though its own draw asks again', async () => {
    const { clock, game, draws } = startScene(SCENE);
    const pictures = [];
    game.ondraw = (event) => (draw(event), event.frame === 5 && pictures.push(game.toBlob()));
    clock.refresh(9);
    const blobs = new Set(await Promise.all(pictures));
    expect([blobs.size, draws.length, game.frame]).to.deep.equal([1, 10, 10]);
    expect((await marksIn(pictures[0]))[1]).to.deep.equal([5]);
  });

  it('does not keep a resting figure drawing', async () => {
    const { clock, game, draws } = startScene(`${SCENE} lazy paused`);
    const sizes = [];
    game.ondraw = () => sizes.push(game.toBlob({ scale: sizes.length + 1 }).then(imageOf));
    await settle(clock);
    clock.refresh(9);
    expect([draws.length, (await Promise.all(sizes)).map(({ width }) => width)]).to.deep.equal([
      2,
      [40, 80],
    ]);
  });

  it('shows its own update, though more were due, and loses none of them', async () => {
    const { clock, game } = startScene(`${SCENE} frame-skip`);
    let picture;
    game.onupdate = ({ frame }) => frame === 3 && (picture = game.toBlob());
    game.ondraw = draw;
    clock.refresh(1, 10);
    clock.refresh();
    expect([(await marksIn(picture))[1], game.frame]).to.deep.equal([[3], 8]);
  });

  it('leaves step() synchronous', () => {
    const { game } = startScene(`${SCENE} paused`);
    game.onupdate = () => game.toBlob();
    for (let done = 0; done < 3; done += 1) game.step();
    expect(game.frame).to.equal(3);
  });

  it('leaves room for other tasks if the listener is async', async () => {
    const game = mount(`${SCENE} paused`);
    await rendered();
    const draws = record(game, 'draw');
    game.ondraw = async () => draws.length < 100 && (await null, game.toBlob());
    game.toBlob();
    await nextTask();
    expect(draws.length).to.be.below(100);
    await until(() => draws.length >= 100);
  });
});
