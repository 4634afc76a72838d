// Runs code as it stands in the docs. Only the addresses of its files are changed.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { clickAt, placeIn, SPACE } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { BLACK, CLEAR, mountMarkup, pixelAt, record, until } from '../support/page.js';
import { openPage } from './open-page.js';

const read = async (path) => (await fetch(path)).text();
const withRules = (code) => ({ 'rules.js': `data:text/javascript,${encodeURIComponent(code)}` });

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

describe('the tutorial', () => {
  let pages;
  let scripts;
  before(async () => {
    const tutorial = await read('/docs/tutorial.md');
    [pages, scripts] = [codeBlocks(tutorial, 'html'), codeBlocks(tutorial, 'js')];
  });

  it('has first steps that move a bale', async () => {
    const { clock, game } = await openPage(
      `${pages[0]}<script>${scripts[0]}${scripts[1]}</script>`,
    );
    clock.run(1);
    expect(pixelAt(game.canvas, 146, 94)).to.deep.equal([218, 165, 32, 255]);
  });

  it('ends in a game that can be played, lost and restarted', async () => {
    const { view, clock, game } = await openPage(pages.at(-2), withRules(scripts.at(-1)));
    const state = () => view.eval('state');
    await until(() => game.running);
    view.focus();
    clock.run(1.65);
    await sendKeys({ press: SPACE });
    clock.run(1.15);
    expect(state()).to.include({ score: 1, over: false });
    expect(pixelAt(game.canvas, 54, 93)[3], 'the chicken').to.equal(255);
    clock.run(3);
    expect(state()).to.include({ score: 1, over: true });
    await sendKeys({ press: SPACE });
    clock.refresh();
    expect(state()).to.include({ score: 0, over: false });
  });

  it('has a test page that passes', async () => {
    const { page } = await openPage(pages.at(-1), withRules(scripts.at(-1)));
    expect(page.querySelector('pre').textContent).to.equal(
      'ok: standing still loses\nok: jumping in time scores\n',
    );
  });

  it('has a test page that fails with a weaker jump', async () => {
    const rules = scripts.at(-1).replace('-230', '-100');
    const { page } = await openPage(pages.at(-1), withRules(rules));
    expect(page.querySelector('pre').textContent).to.include('FAILED: jumping in time scores');
  });
});
