// The recipe of docs/recipes.md for media-chrome, as it is written, with real clicks.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { PROJECT, readText } from '../support/node.mjs';
import { recipeCode } from '../support/recipe-code.js';
import { openApp } from './open-app.mjs';

const recipe = recipeCode(readText(PROJECT, 'docs/recipes.md'), 'media-chrome');

async function openPlayer(script = '') {
  const page = await openApp({ ...recipe, script: recipe.script + script });
  await page.evaluate(() => {
    const find = (name) => document.querySelector(name);
    window.game = find('game-canvas');
    window.offersPlay = () => find('media-play-button').getAttribute('aria-label') === 'play';
    window.display = () =>
      find('media-time-display').shadowRoot.querySelector('slot').textContent.replace(/\s/g, ' ');
    window.bar = find('media-time-range').range;
  });
  const until = (condition) =>
    page.waitForFunction(condition, { timeout: 5000 }).catch(async () => {
      const state = '[game.time, game.paused, offersPlay(), display(), bar.value]';
      assert.fail(`Gave up waiting for ${condition}, at ${await page.evaluate(state)}`);
    });
  async function clickBar(share) {
    const { x, y, width, height } = await page.evaluate('bar.getBoundingClientRect().toJSON()');
    await page.mouse.click(x + share * width, y + height / 2);
  }
  await until('display() === "0:00 / 0:10" && offersPlay()');
  return { page, until, clickBar };
}

for (const [kind, script] of Object.entries({
  'as it is written': '',
  'with a simulation': 'game.scene = { setup: () => ({}), update() {}, draw() {} };',
})) {
  describe(`the recipe for media-chrome, ${kind}`, () => {
    it('plays, pauses, seeks, changes the rate, and shows the time', async () => {
      const { page, until, clickBar } = await openPlayer(script);
      await page.click('media-play-button');
      await until('game.time > 0.2 && !offersPlay() && bar.value > 0');
      await page.click('media-play-button');
      await until('game.paused && offersPlay()');
      await clickBar(0.55);
      await until('Math.abs(game.time - 5.5) < 0.3 && display() === "0:05 / 0:10"');
      await page.click('media-playback-rate-button');
      await until('game.playbackRate === 2');
      await until('document.querySelector("media-playback-rate-button").mediaPlaybackRate === 2');
    });

    it('offers to play again at the end, and starts over with one click', async () => {
      const { page, until, clickBar } = await openPlayer(script);
      await clickBar(0.95);
      await page.click('media-play-button');
      await until('game.ended && offersPlay() && display() === "0:10 / 0:10"');
      await page.click('media-play-button');
      await until('game.time > 0.2 && game.time < 5 && !offersPlay() && bar.value < 0.5');
      // A simulation that starts over fires no `seeked`, which is when media-chrome reads `ended`.
      if (!script)
        await until('!document.querySelector("media-controller").hasAttribute("mediaended")');
    });

    it('offers to play again after a seek to the end while it plays', async () => {
      const { page, until } = await openPlayer(script);
      await page.click('media-play-button');
      await page.evaluate('bar.focus()');
      await page.keyboard.press('End');
      await until('game.ended && offersPlay()');
    });
  });
}
