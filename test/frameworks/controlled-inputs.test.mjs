import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, afterEach, before, beforeEach, describe, it } from 'node:test';
import { launchShell, openPage, scratchFolder, serve } from '../support/node.mjs';
import { bundle } from './bundle.mjs';

let browser;
before(async () => (browser = await launchShell()));
after(() => browser.close());

for (const [name, entry, alias] of [
  ['React 19', 'react.jsx'],
  ['React 18', 'react.jsx', { react: 'react18', 'react-dom': 'react-dom18' }],
  ['Vue', 'vue.js'],
]) {
  describe(`a resting figure with controlled inputs in ${name}`, () => {
    let address;
    let page;
    let problems;

    before(async () => {
      const folder = scratchFolder();
      await bundle(`import './apps/knobs/${entry}';`, { alias, outfile: join(folder, 'app.js') });
      writeFileSync(
        join(folder, 'index.html'),
        '<!doctype html><div id="target"></div><script src="app.js"></script>',
      );
      address = `${await serve(folder)}/index.html`;
    });
    beforeEach(async () => {
      ({ page, problems } = await openPage(browser, address));
      await page.waitForFunction('drawn.at(-1)?.size === 4');
    });
    afterEach(async () => {
      await page.close();
      assert.deepEqual(problems, []);
    });

    /** Each value of a parameter that has been drawn, once the page has settled. */
    function drawnValues(parameter) {
      return page.evaluate(async (parameter) => {
        for (let frame = 0; frame < 4; frame += 1) await new Promise(requestAnimationFrame);
        return [...new Set(window.drawn.map((params) => params[parameter]))];
      }, parameter);
    }

    async function press(parameter, ...keys) {
      await page.focus(`[name=${parameter}]`);
      for (const key of keys) {
        await page.keyboard.press(key);
        await drawnValues(parameter);
      }
      return drawnValues(parameter);
    }

    async function click(parameter) {
      await page.click(`[name=${parameter}]`);
      return drawnValues(parameter);
    }

    it('draws what is typed, clicked and chosen', async () => {
      assert.deepEqual(await press('label', 'End', 'b'), ['a', 'ab']);
      assert.deepEqual(await press('count', 'ArrowUp'), [1, 2]);
      assert.deepEqual(await press('size', 'ArrowLeft'), [4, 3]);
      assert.deepEqual(await press('mode', 'l'), ['dots', 'lines']);
      assert.deepEqual(await press('side', 'ArrowRight'), ['left', 'right']);
      assert.deepEqual(await click('trails'), [false, true]);
    });

    it('never draws a value that the app clamps or refuses', async () => {
      assert.deepEqual(await press('label', 'End', '!'), ['a']);
      assert.deepEqual(await press('count', 'End', '9'), [1, 5]);
      assert.deepEqual(await press('size', 'End', 'End'), [4, 5]);
      assert.deepEqual(await press('mode', 'b'), ['dots']);
      assert.deepEqual(await click('locked'), [false]);
    });

    for (const [parameter, from, to] of [
      ['label', 'a', 'z'],
      ['count', 1, 3],
      ['size', 4, 2],
      ['trails', false, true],
      ['mode', 'dots', 'lines'],
      ['side', 'left', 'right'],
    ]) {
      it(`draws "${parameter}" as the app's state sets it`, async () => {
        await page.evaluate((values) => void window.setState(values), { [parameter]: to });
        await page.waitForFunction(
          (name, value) => window.drawn.at(-1)[name] === value,
          {},
          parameter,
          to,
        );
        assert.deepEqual(await drawnValues(parameter), [from, to]);
      });
    }
  });
}
