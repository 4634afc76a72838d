// Runs the examples of docs/workers.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import { countDifferences, pixelsOf } from '../demo/pixels.js';
import { codeBlocks } from '../support/markdown.js';
import { openFrame, until } from '../support/page.js';
import { imageOf } from '../support/picture.js';

const manual = await (await fetch('/docs/workers.md')).text();
const [markup] = codeBlocks(manual, 'html');
const [square, pageScript, bundledScript, squareWorker, sign] = codeBlocks(manual, 'js');

// These names are never held back, so /held/ is a folder with an image, a font and any module.
await Promise.all(['example', 'chicken', 'sign'].map((name) => fetch(`/release/${name}`)));
const addressOf = (code) =>
  `${location.origin}/held/example.js?end=${encodeURIComponent(code).replaceAll("'", '%27')}`;

async function openPage(body) {
  const srcdoc = body.replace('game-canvas.min.js', '/dist/game-canvas.min.js');
  const { contentDocument: page } = await openFrame({ srcdoc });
  const game = page.querySelector('game-canvas');
  await until(() => game.frame > 0);
  return { page, game };
}

const pictureOf = async (game) => pixelsOf(await imageOf(game.toBlob()));
const countOpaque = (pixels) => pixels.filter((byte, at) => at % 4 === 3 && byte > 127).length;

describe("the workers page's examples", () => {
  it('run a square in a worker, which takes its speed from the page and tells of laps', async () => {
    const still = markup.replace('data-speed="60"', 'data-speed="0"');
    const { page, game } = await openPage(
      `${still.replace('square.js', addressOf(square))}<script>${pageScript}</script>`,
    );
    expect(game.ctx).to.equal(null);
    await until(() => page.title);
    expect(page.title).to.match(/^A lap at \d+\.\d s$/);
  });

  it('serve the same square from a worker of their own', async () => {
    const entry = squareWorker
      .replace('game-canvas/worker.js', '/dist/worker.js')
      .replace('./square.js', addressOf(square));
    const { game } = await openPage(
      `${markup.replace('src="square.js" worker', '').replace('"60"', '"0"')}
      <script type="module">
        const game = document.querySelector('game-canvas');
        ${bundledScript.replace('./square.worker.js', addressOf(entry))}
      </script>`,
    );
    expect(game.ctx).to.equal(null);
    expect(countOpaque(await pictureOf(game))).to.equal(40 * 40);
  });

  it('load an image and a font, in a worker as on the page', async () => {
    const open = async (code, tag = markup) =>
      (await openPage(tag.replace('square.js', addressOf(code)))).game;
    const inWorker = await open(sign);
    expect(inWorker.ctx).to.equal(null);
    const picture = await pictureOf(inWorker);
    inWorker.getRootNode().defaultView.frameElement.remove();
    const onPage = await open(sign, markup.replace(' worker ', ' '));
    const expected = await pictureOf(onPage);
    expect(countOpaque(expected)).to.be.above(1000);
    // Text may be smoothed differently, but a missing font would move whole letters.
    expect(countDifferences(picture, expected, 128)).to.equal(0);
  });
});
