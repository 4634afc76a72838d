import { expect } from '@open-wc/testing';
import { DEMOS, openDemo } from '../support/demo.js';
import { until } from '../support/page.js';
import { imageOf } from '../support/picture.js';
import { pixelsOf } from './pixels.js';

async function hasPaint(scene) {
  // The page cannot read a canvas that a worker draws on.
  if (scene.worker) return pixelsOf(await imageOf(scene.toBlob())).some(Boolean);
  const { canvas, ctx } = scene;
  return canvas.width > 0 && ctx.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

describe('every demo page', () => {
  for (const folder of DEMOS) {
    it(`${folder} draws, fits a phone and shows its source`, async () => {
      const { page, scenes } = await openDemo(folder, { width: 360 });
      if (folder === 'arena') page.querySelector('[name=resume]').click();
      for (const scene of scenes) {
        scene.scrollIntoView();
        await until(() => scene.frame > 0 && hasPaint(scene), `a picture in #${scene.id}`);
      }
      const { scrollWidth, clientWidth } = page.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      expect(page.querySelector('body > header a').pathname).to.equal('/demo/index.html');
      const [name, listing] = page.querySelector('[data-source] details').children;
      expect(listing.textContent).to.equal(
        await (await fetch(`/demo/${folder}/${name.textContent}`)).text(),
      );
    });
  }

  it('is linked from the home page, with a picture', async () => {
    const { page } = await openDemo('.');
    const links = [...page.querySelectorAll('.cards a')];
    expect(links.map((link) => link.getAttribute('href'))).to.have.members(
      DEMOS.slice(1).map((folder) => `${folder}/index.html`),
    );
    expect(links.every((link) => link.querySelector('img').naturalWidth > 0)).to.equal(true);
  });
});
