// Runs code as it stands in the docs. Only the addresses of its files are changed.
import { expect } from '@open-wc/testing';
import { clickAt, placeIn } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { BLACK, CLEAR, mountMarkup, pixelAt, record, until } from '../support/page.js';
import { openPage } from './open-page.js';

const read = async (path) => (await fetch(path)).text();

describe("the README's example", () => {
  it('shows a square that moves 120 units a second', async () => {
    const { clock, game } = await openPage(codeBlocks(await read('/README.md'), 'html')[0]);
    const row = () => [118, 122, 158, 162].map((x) => pixelAt(game.canvas, x, 180));
    clock.run(1);
    expect(row()).to.deep.equal([CLEAR, BLACK, BLACK, CLEAR]);
    clock.run(1);
    expect(row()).to.deep.equal([CLEAR, CLEAR, CLEAR, CLEAR]);
  });
});

describe("the README's simulation", () => {
  it('spreads its ink, and gathers it again when the bar is moved back', async () => {
    const readme = await read('/README.md');
    const src = await moduleUrl(codeBlocks(readme, 'js')[0]);
    const game = mountMarkup(codeBlocks(readme, 'html')[1].replace('ink.js', src)).firstChild;
    await until(() => game.running);
    game.pause();
    let spread;
    game.addEventListener('draw', ({ state }) => {
      spread = Math.max(...state.map(({ x }) => Math.abs(x - 160)));
    });
    const bar = game.shadowRoot.querySelector('[part=seek]');
    async function spreadAfterClick(x) {
      const seeks = record(game, 'seeked');
      await clickAt(placeIn(bar, x, bar.offsetHeight / 2));
      await until(() => seeks.length > 0);
      return spread;
    }
    const atEnd = await spreadAfterClick(bar.offsetWidth - 2);
    expect(atEnd).to.be.above(60);
    expect(await spreadAfterClick(2)).to.equal(0);
    expect(await spreadAfterClick(bar.offsetWidth - 2)).to.equal(atEnd);
  });
});
