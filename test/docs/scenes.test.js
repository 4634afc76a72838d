// Runs the examples of docs/scenes.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import MarkdownIt from 'markdown-it/browser';
import { codeBlocks } from '../support/markdown.js';
import { BLACK, CLEAR, manualClock, openFrame, pixelAt, until } from '../support/page.js';

const manual = await (await fetch('/docs/scenes.md')).text();
const [figureMarkup, assetsMarkup] = codeBlocks(manual, 'html');
const [pendulum, sliderScript, progressScript] = codeBlocks(manual, 'js');
const [article] = codeBlocks(manual, 'md');

const SCRIPT = '<script src="game-canvas.min.js"></script>';
const render = (markdown) => new MarkdownIt({ html: true }).render(markdown);
const parse = (markdown) => new DOMParser().parseFromString(render(markdown), 'text/html');

/** Opens a page on a manual clock. An import map stands in for the file pendulum.js. */
async function openPage(markup) {
  const imports = { '/pendulum.js': `data:text/javascript,${encodeURIComponent(pendulum)}` };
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

  const spreadTag = '<game-canvas\n  src="pendulum.js"\n  lazy\n></game-canvas>';

  it('is right that a tag spread over lines becomes a blockquote', () => {
    const page = parse(spreadTag);
    expect(page.querySelectorAll('blockquote')).to.have.length(1);
    expect(page.querySelectorAll('game-canvas')).to.have.length(0);
  });

  it('is right that such a tag survives inside <figure>', () => {
    const page = parse(`<figure>\n${spreadTag}\n</figure>`);
    expect(page.querySelectorAll('blockquote')).to.have.length(0);
    expect(page.querySelectorAll('figure > game-canvas[src][lazy]')).to.have.length(1);
  });
});

describe("the scenes page's other examples", () => {
  it('let a slider move the paused pendulum', async () => {
    const { view, clock, game } = await openPage(
      `${SCRIPT}${figureMarkup}<input id="slider" type="range" max="1" step="0.1">`,
    );
    clock.run(0.5);
    game.pause();
    clock.refresh(2);
    view.game = game;
    view.eval(sliderScript);
    Object.assign(view.slider, { value: 0.2 }).dispatchEvent(new Event('input'));
    await until(() => clock.pendingFrames > 0);
    clock.refresh();
    expect([0.2, 0.6].map((angle) => colourAtAngle(game, angle))).to.deep.equal([BLACK, CLEAR]);
  });

  it('fill the progress bar, even if the sound is missing', async () => {
    const { game } = await openPage(
      `${SCRIPT}${assetsMarkup}
      <script>const game = document.querySelector('game-canvas'); ${progressScript}</script>`,
    );
    expect(game.querySelector('progress').value).to.equal(1);
  });
});
