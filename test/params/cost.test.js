import { expect } from '@open-wc/testing';
import { devtools, itInChromium } from '../support/driver.js';
import { moduleUrl } from '../support/held.js';
import { record, rendered, until } from '../support/page.js';
import { openScriptPage, PLACES } from '../worker/support.js';

const SCENE = `export default (game) => ({
  draw({ ctx, frame, params }) {
    ctx.fillStyle = params.ink;
    ctx.fillRect(frame, 0, params.size, params.size);
    game.dispatchEvent(new CustomEvent('drawn', { detail: { ...params } }));
  },
});`;

async function passesSoFar() {
  const { metrics } = await devtools('Performance.getMetrics');
  return ['LayoutCount', 'RecalcStyleCount'].map(
    (wanted) => metrics.find(({ name }) => name === wanted).value,
  );
}

/** The layouts and style passes that an action costs. */
async function passesDuring(action) {
  await devtools('Performance.enable');
  await rendered();
  const before = await passesSoFar();
  await action();
  return (await passesSoFar()).map((count, index) => count - before[index]);
}

for (const [place, where] of PLACES) {
  describe(`a steady frame ${place}, with parameters from a form and from CSS,`, () => {
    itInChromium('count layouts', 'has no layout and no style pass', async () => {
      const { page, mount } = await openScriptPage();
      page.body.innerHTML = `<style>:root { --ink: light-dark(red, blue); --pen: currentColor; --gap: calc(2 * 4) }</style>
        <form id="knobs"><input type="range" name="size" value="4"></form>`;
      const game = mount(
        `${where} params-from="#knobs --ink --pen --gap" src="${await moduleUrl(SCENE)}"`,
      );
      const draws = record(game, 'drawn');
      async function drawFrames(count, beforeEach) {
        const last = draws.length + count;
        await until(() => (beforeEach?.(), draws.length >= last));
        await rendered();
      }
      await drawFrames(5);
      expect(await passesDuring(() => drawFrames(20))).to.deep.equal([0, 0]);
      expect(draws.at(-1).detail).to.deep.equal({
        size: 4,
        ink: 'rgb(255, 0, 0)',
        pen: 'rgb(0, 0, 0)',
        gap: 8,
      });

      // Nor has the poll, which finds this value.
      page.querySelector('input').value = 5;
      await until(() => draws.at(-1).detail.size === 5);
      const threePolls = () => new Promise((resolve) => setTimeout(resolve, 800));
      expect(await passesDuring(threePolls)).to.deep.equal([0, 0]);

      // The counters do see this page.
      const [layouts, styles] = await passesDuring(() =>
        drawFrames(2, () => (page.body.style.cssText = 'padding: 9px; color-scheme: dark')),
      );
      expect(Math.min(layouts, styles)).to.be.at.least(1);
    });
  });
}
