// Runs code as it stands in the docs. Only the addresses of its files are changed.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { SPACE } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import {
  BLACK,
  CLEAR,
  manualClock,
  mountMarkup,
  openFrame,
  pixelAt,
  until,
} from '../support/page.js';

const read = async (path) => (await fetch(path)).text();

/** Opens a page, with its scene's first frame on a manual clock still to come. */
async function openPage(markup, files = {}) {
  const addresses = {
    'dist/game-canvas.min.js': '/dist/game-canvas.min.js',
    'game-canvas.min.js': '/dist/game-canvas.min.js',
    'chicken.png': '/demo/shared/chicken.png',
  };
  for (const [name, text] of Object.entries(files)) {
    addresses[name] = `data:text/javascript,${encodeURIComponent(text)}`;
  }
  let clock;
  window.takeClock = (view) => (clock = manualClock(view));
  const srcdoc = `<script>parent.takeClock(window)</script>${markup.replace(/src="(.*?)"/g, (_, name) => `src="${addresses[name]}"`)}`;
  const { contentWindow: view, contentDocument: page } = await openFrame(
    { srcdoc },
    'width: 780px; height: 500px',
  );
  return { view, page, clock, scene: page.querySelector('game-canvas') };
}

describe("the README's example", () => {
  it('shows a square that moves 120 units a second', async () => {
    const { clock, scene } = await openPage(codeBlocks(await read('/README.md'), 'html')[0]);
    const row = () => [118, 122, 158, 162].map((x) => pixelAt(scene.canvas, x, 180));
    clock.run(1);
    expect(row()).to.deep.equal([CLEAR, BLACK, BLACK, CLEAR]);
    clock.run(1);
    expect(row()).to.deep.equal([CLEAR, CLEAR, CLEAR, CLEAR]);
  });
});

describe("the README's figure", () => {
  it('swings and loops, with a seek bar', async () => {
    const readme = await read('/README.md');
    const src = await moduleUrl(codeBlocks(readme, 'js')[0]);
    const game = mountMarkup(codeBlocks(readme, 'html')[1].replace('dot.js', src)).firstChild;
    const found = [];
    for await (const canvas of game.frames({ from: 0, fps: 2 })) {
      found.push([160, 300, 20].findIndex((x) => pixelAt(canvas, x, 20)[3] > 0));
    }
    expect([found, game.shadowRoot.querySelector('[part=seek]').type]).to.deep.equal([
      [0, 1, 0, 2],
      'range',
    ]);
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
    const { clock, scene } = await openPage(
      `${pages[0]}<script>${scripts[0]}${scripts[1]}</script>`,
    );
    clock.run(1);
    expect(pixelAt(scene.canvas, 146, 94)).to.deep.equal([218, 165, 32, 255]);
  });

  it('ends in a game that can be played, lost and restarted', async () => {
    const { view, clock, scene } = await openPage(pages.at(-2), { 'rules.js': scripts.at(-1) });
    const state = () => view.eval('game');
    await until(() => scene.running);
    view.focus();
    clock.run(1.65);
    await sendKeys({ press: SPACE });
    clock.run(1.15);
    expect(state()).to.include({ score: 1, over: false });
    expect(pixelAt(scene.canvas, 54, 93)[3], 'the chicken').to.equal(255);
    clock.run(3);
    expect(state()).to.include({ score: 1, over: true });
    await sendKeys({ press: SPACE });
    clock.refresh();
    expect(state()).to.include({ score: 0, over: false });
  });

  it('has a test page that passes', async () => {
    const { page } = await openPage(pages.at(-1), { 'rules.js': scripts.at(-1) });
    expect(page.querySelector('pre').textContent).to.equal(
      'ok: standing still loses\nok: jumping in time scores\n',
    );
  });

  it('has a test page that fails with a weaker jump', async () => {
    const rules = scripts.at(-1).replace('-230', '-100');
    const { page } = await openPage(pages.at(-1), { 'rules.js': rules });
    expect(page.querySelector('pre').textContent).to.include('FAILED: jumping in time scores');
  });
});
