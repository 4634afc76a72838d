// Runs the steps of docs/figure.md as they stand. Only the addresses of their files are changed.
import { expect } from '@open-wc/testing';
import { sendKeys } from '@web/test-runner-commands';
import { countDifferences, pixelsOf } from '../demo/pixels.js';
import { moduleUrl } from '../support/held.js';
import { codeBlocks } from '../support/markdown.js';
import { BLACK, CLEAR, pixelAt, until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { openPage } from './open-page.js';

const manual = await (await fetch('/docs/figure.md')).text();
const [firstPage, sliderPage, article] = codeBlocks(manual, 'html');
const [firstWave, wave, savePoster] = codeBlocks(manual, 'js');

const TEAL = [0, 128, 128, 255];

async function openFigure(markup, name, source) {
  const figure = await openPage(markup, { [name]: await moduleUrl(source) });
  await until(() => figure.game.running);
  return figure;
}

/** The colours where the dot at this x would be on a crest, and in a trough. */
const crestAndTrough = ({ canvas }, x) => [15, 155].map((y) => pixelAt(canvas, x, y));

describe('the figure for an article', () => {
  it('starts as a wave that travels to the right, and loops', async () => {
    const { clock, game } = await openFigure(firstPage, 'wave.js', firstWave);
    clock.run(0.5);
    expect(crestAndTrough(game, 90)).to.deep.equal([BLACK, CLEAR]);
    clock.run(1);
    expect(crestAndTrough(game, 150)).to.deep.equal([BLACK, CLEAR]);
    clock.run(1);
    expect(crestAndTrough(game, 90)).to.deep.equal([CLEAR, BLACK]);
    clock.run(2);
    expect(game.time).to.be.closeTo(0.5, 1e-6);
  });

  for (const [name, markup] of Object.entries({ 'step 3': sliderPage, 'the article': article })) {
    it(`follows its slider while paused, in the page's colour, in ${name}`, async () => {
      const { page, clock, game } = await openFigure(markup, 'wave.js', wave);
      clock.run(0.5);
      game.pause();
      expect(crestAndTrough(game, 210)).to.deep.equal([CLEAR, TEAL]);
      page.querySelector('input').focus();
      await sendKeys({ press: 'ArrowLeft' });
      clock.refresh();
      expect(crestAndTrough(game, 210)[1]).to.deep.equal(CLEAR);
      expect(crestAndTrough(game, 170)).to.deep.equal([TEAL, CLEAR]);
    });
  }

  it('saves the poster that the article shows', async () => {
    const { view, clock } = await openFigure(sliderPage, 'wave.js', wave);
    clock.run(1);
    clock.releaseTimers();
    let link;
    view.HTMLAnchorElement.prototype.click = function () {
      link = { name: this.download, address: this.href };
    };
    await view.eval(`(async () => { ${savePoster} })()`);
    const pictureAt = async (address) => pixelsOf(await imageOf((await fetch(address)).blob()));
    const [saved, shown] = [await pictureAt(link.address), await pictureAt('/docs/files/wave.png')];
    expect([link.name, saved.length]).to.deep.equal(['wave.png', shown.length]);
    // Each engine smooths the dots' edges in its own way.
    expect(countDifferences(saved, shown, 160)).to.be.below(500);
  });
});
