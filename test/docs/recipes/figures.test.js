import { expect } from '@open-wc/testing';
import { sendMouse } from '@web/test-runner-commands';
import { rendered, until } from '../../support/page.js';
import { countDifferences, openRecipe, pixelsOf } from './open-recipe.js';

describe('the recipe for controls below the picture', () => {
  it('has them between the picture and the next text, where they work', async () => {
    const { page, game, placeOf } = await openRecipe('Controls below the picture', {
      size: 'width: 400px; height: 300px',
      edit: (page) => `${page}<p>Next</p>`,
    });
    const [button, bar] = ['button', 'seek'].map((part) =>
      game.shadowRoot.querySelector(`[part~=${part}]`),
    );
    for (const control of [button, bar]) {
      const { top, bottom } = control.getBoundingClientRect();
      expect(top).to.be.at.least(game.getBoundingClientRect().bottom);
      expect(bottom).to.be.at.most(page.querySelector('p').getBoundingClientRect().top);
    }
    await sendMouse({ type: 'click', position: placeOf(button, 22, 22) });
    await sendMouse({ type: 'click', position: placeOf(bar, bar.offsetWidth / 2, 22) });
    expect(game.paused).to.equal(true);
    expect(game.time).to.be.closeTo(2, 0.1);
  });
});

describe('the recipe for a web font', () => {
  const HEADING = 'A web font before the first frame';

  function lettering(page, font) {
    const canvas = Object.assign(page.createElement('canvas'), { width: 320, height: 180 });
    Object.assign(canvas.getContext('2d'), { font }).fillText('Ready', 20, 100);
    return pixelsOf(canvas);
  }

  async function firstPicture({ clock, game }) {
    await until(() => {
      clock.refresh();
      return game.frame > 0;
    });
    return pixelsOf(game.canvas);
  }

  it('has no frame before the font, and the first one in it', async () => {
    const name = `recipe-${crypto.randomUUID()}`;
    // A font that is asked for sooner would hold up the page's load event.
    const afterLoad = (page) =>
      page
        .replace('title.woff2', `/held/${name}.woff2`)
        .replace('<script>const game', '<script type="text/plain" id="recipe">const game');
    const recipe = await openRecipe(HEADING, { edit: afterLoad });
    const { view, page, clock, game } = recipe;
    view.eval(page.querySelector('#recipe').text);
    await rendered();
    clock.run(1);
    expect([game.frame, game.time]).to.deep.equal([0, 0]);

    await fetch(`/release/${name}`);
    const picture = await firstPicture(recipe);
    expect(countDifferences(picture, lettering(page, '32px Title'))).to.equal(0);
    expect(countDifferences(picture, lettering(page, '32px sans-serif'))).to.be.above(100);
  });

  it('starts in the fallback font if the file is no font', async () => {
    const recipe = await openRecipe(HEADING, {
      edit: (page) => page.replace('title.woff2', '/LICENSE'),
    });
    const picture = await firstPicture(recipe);
    expect(countDifferences(picture, lettering(recipe.page, '32px sans-serif'))).to.equal(0);
  });
});
