import { expect } from '@open-wc/testing';
import { moduleUrl } from '../support/held.js';
import { pixelAt } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { failureOf } from '../support/scenes.js';
import { openScriptPage, PLACES } from '../worker/support.js';

for (const [place, where] of PLACES) {
  async function openClear(attributes = '') {
    const [src, opened] = [
      await moduleUrl('export const draw = () => {};'),
      await openScriptPage(),
    ];
    return {
      ...opened,
      game: opened.mount(`${where} paused width="16" height="16" src="${src}" ${attributes}`),
    };
  }

  describe(`a JPEG of a clear scene ${place}`, () => {
    it("has the page's own background behind it", async () => {
      const { game, page } = await openClear();
      for (const [root, body, own, expected, tolerance = 3] of [
        ['', '', '', [255, 255, 255]],
        ['background: rgb(0 0 80)', '', '', [0, 0, 80]],
        [
          'background: black',
          'background: rgb(200 0 0 / 50%)',
          'background: rgb(0 0 200 / 50%)',
          [50, 0, 100],
        ],
        ['', 'background: linear-gradient(to right, rgb(0 60 0), rgb(0 70 0))', '', [0, 60, 0]],
        // Each engine has a dark colour of its own.
        ['color-scheme: dark', '', '', [24, 24, 24], 24],
      ]) {
        [page.documentElement.style, page.body.style, game.style] = [root, body, own];
        const pixel = pixelAt(await imageOf(game.toBlob({ type: 'jpeg' })), 8, 8);
        expected.forEach((value, index) =>
          expect(pixel[index], root + body).to.be.closeTo(value, tolerance),
        );
      }
    });
  });

  describe(`an export ${place}`, () => {
    it('refuses numbers that would leave time or the picture no number, or never end', async () => {
      const { game } = await openClear('simulation');
      for (const options of [
        { fps: 5e-324 },
        { fps: 1e-6 },
        { scale: 5e-324 },
        { from: 1e308 },
        { from: 1e6 },
      ]) {
        const { name, message } = await failureOf(game.frames({ count: 1, ...options }).next());
        expect([name, message.includes(`${Object.keys(options)} must be`)]).to.deep.equal([
          'RangeError',
          true,
        ]);
      }
      expect(game.time).to.equal(0);
    });
  });
}
