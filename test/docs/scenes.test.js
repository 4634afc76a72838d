// Runs the examples of docs/scenes.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import MarkdownIt from 'markdown-it/browser';
import { codeBlocks } from '../support/markdown.js';
import { BLACK, CLEAR, manualClock, openFrame, pixelAt, until } from '../support/page.js';

const manual = await (await fetch('/docs/scenes.md')).text();
const [figureMarkup, knobsMarkup, assetsMarkup] = codeBlocks(manual, 'html');
const [pendulum, sceneFunction, progressScript] = codeBlocks(manual, 'js');
const [article] = codeBlocks(manual, 'md');

const SCRIPT = '<script src="game-canvas.min.js"></script>';
const render = (markdown) => new MarkdownIt({ html: true }).render(markdown);

/** Opens a page on a manual clock. An import map stands in for the file pendulum.js. */
async function openPage(markup, module = pendulum) {
  const imports = { '/pendulum.js': `data:text/javascript,${encodeURIComponent(module)}` };
  let clock;
  window.takeClock = (view) => (clock = manualClock(view));
  const { contentWindow: view, contentDocument: page } = await openFrame({
    srcdoc: `<base href="/"><script type="importmap">${JSON.stringify({ imports })}</script>
      <script>parent.takeClock(window)</script>
      ${markup
        .replace('game-canvas.min.js', '/dist/game-canvas.min.js')
        .replace(/\w+\.png/g, '/demo/shared/chicken.png')}`,
  });
  const game = page.querySelector('game-canvas');
  await until(() => game.running);
  return { view, page, clock, game };
}

/** The pixel where the bob would be at this angle. */
function colourAtAngle({ canvas }, angle) {
  const scale = canvas.width / 480;
  return pixelAt(canvas, scale * (240 - 200 * Math.sin(angle)), scale * 200 * Math.cos(angle));
}

describe("the scenes page's Markdown", () => {
  it('becomes a figure between two paragraphs, which swings and loops', async () => {
    const { page, clock, game } = await openPage(render(article));
    const tagsIn = ({ children }) => [...children].map(({ localName }) => localName);
    expect(tagsIn(page.body)).to.deep.equal(['p', 'game-canvas', 'p']);
    expect(tagsIn(game)).to.deep.equal(['img']);
    expect(page.querySelectorAll('p em')).to.have.length(2);

    const sides = () => [0.6, -0.6].map((angle) => colourAtAngle(game, angle));
    clock.run(0.5);
    expect(sides()).to.deep.equal([BLACK, CLEAR]);
    clock.run(1);
    expect(sides()).to.deep.equal([CLEAR, BLACK]);
    clock.run(1);
    expect(game.time).to.be.closeTo(0.5, 1e-6);
  });
});

describe("the scenes page's other examples", () => {
  it('take the swing from data-swing', async () => {
    const { clock, game } = await openPage(
      SCRIPT + figureMarkup.replace('<game-canvas', '$& data-swing="0.2"'),
    );
    clock.run(0.5);
    expect([0.2, 0.6].map((angle) => colourAtAngle(game, angle))).to.deep.equal([BLACK, CLEAR]);
  });

  it('let a slider move the paused pendulum, in the colour from CSS', async () => {
    const { page, clock, game } = await openPage(SCRIPT + knobsMarkup);
    clock.run(0.5);
    game.pause();
    page.querySelector('input').focus();
    for (let step = 0; step < 4; step += 1) await sendKeys({ press: 'ArrowLeft' });
    clock.refresh();
    expect([0.2, 0.6].map((angle) => colourAtAngle(game, angle))).to.deep.equal([
      [0, 128, 128, 255],
      CLEAR,
    ]);
  });

  it('give each tag a square of its own, from a function', async () => {
    const tag = '<game-canvas src="pendulum.js"></game-canvas>';
    const { page, clock } = await openPage(SCRIPT + tag + tag, sceneFunction);
    const games = [...page.querySelectorAll('game-canvas')];
    await until(() => games[1].running);
    clock.run(1);
    expect(games.map(({ canvas }) => pixelAt(canvas, 70, 10))).to.deep.equal([BLACK, BLACK]);
  });

  it('fill the progress bar, even if the sound is missing', async () => {
    const { game } = await openPage(
      `${SCRIPT}${assetsMarkup}
      <script>const game = document.querySelector('game-canvas'); ${progressScript}</script>`,
    );
    expect(game.querySelector('progress').value).to.equal(1);
  });
});
