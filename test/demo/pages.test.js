import { expect } from '@open-wc/testing';
import { openDemo } from '../support/demo.js';
import { itInChromium } from '../support/driver.js';
import { until } from '../support/page.js';
import { emulateMedia } from '../support/picture.js';

const DEMOS = ['.', 'chicken', 'fireworks', 'frame-skip', 'playground', 'article', 'runner'];

async function axeViolations({ page, view, scenes }) {
  // Scenes that stand still leave the processor to the audit.
  for (const scene of scenes) Object.assign(scene, { paused: true, lazy: true });
  const script = Object.assign(page.createElement('script'), {
    src: '/node_modules/axe-core/axe.min.js',
  });
  page.head.append(script);
  await until(() => view.axe);
  const { violations } = await view.axe.run(page);
  return violations
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)
    .join('\n');
}

function hasPaint({ canvas, ctx }) {
  return canvas.width > 0 && ctx.getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean);
}

describe('every demo page', () => {
  for (const folder of DEMOS) {
    it(`${folder} draws, fits a phone and shows its source`, async () => {
      const { page, scenes } = await openDemo(folder, { width: 360 });
      for (const scene of scenes) {
        scene.scrollIntoView();
        await until(() => scene.frame > 0 && hasPaint(scene), `a picture in #${scene.id}`);
      }
      const { scrollWidth, clientWidth } = page.documentElement;
      expect(scrollWidth).to.equal(clientWidth);
      const [name, listing] = page.querySelector('[data-source] details').children;
      expect(listing.textContent).to.equal(
        await (await fetch(`/demo/${folder}/${name.textContent}`)).text(),
      );
    });

    it(`${folder} passes the axe audit`, async () => {
      expect(await axeViolations(await openDemo(folder))).to.equal('');
    });

    itInChromium('switch to dark mode', `${folder} passes the axe audit in dark mode`, async () => {
      await emulateMedia({ 'prefers-color-scheme': 'dark' });
      const demo = await openDemo(folder);
      expect(demo.view.matchMedia('(prefers-color-scheme: dark)').matches).to.equal(true);
      expect(await axeViolations(demo)).to.equal('');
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
