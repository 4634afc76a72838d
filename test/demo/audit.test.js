import { expect } from '@open-wc/testing';
import { DEMOS, openDemo } from '../support/demo.js';
import { itInChromium } from '../support/driver.js';
import { until } from '../support/page.js';
import { emulateMedia } from '../support/picture.js';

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

describe('every demo page', () => {
  for (const folder of DEMOS) {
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
});
