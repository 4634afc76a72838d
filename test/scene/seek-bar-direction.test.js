import { expectSame, startScene } from '../support/page.js';

describe("the seek bar's left arrow", () => {
  for (const [attributes, expected] of [
    ['', 4.9],
    ['dir="rtl"', 5.1],
    ['style="direction: rtl"', 5.1],
    ['dir="rtl" style="direction: ltr"', 4.9],
  ]) {
    it(`moves the thumb left with ${attributes || 'no direction'}`, () => {
      const { game } = startScene(`controls paused duration="10" ${attributes}`);
      game.time = 5;
      const bar = game.shadowRoot.querySelector('[part=seek]');
      bar.dispatchEvent(new KeyboardEvent('keydown', { key: 'ArrowLeft' }));
      expectSame(game.time, expected);
    });
  }
});
