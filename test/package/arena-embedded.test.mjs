// The arena as a games portal shows it: in a sandboxed frame of another origin, in a long page.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { launchChromium, PROJECT, scratchFolder, serve } from '../support/node.mjs';

const browser = await launchChromium();
after(() => browser.close());

test('the arena is played by keys and thumbs in a sandboxed frame, whose page never scrolls', async () => {
  const arena = `${await serve(PROJECT, { 'access-control-allow-origin': '*' })}/demo/arena/index.html`;
  const portal = scratchFolder();
  writeFileSync(
    join(portal, 'index.html'),
    `<!doctype html><meta name="viewport" content="width=device-width"><body style="margin: 0; padding: 300px 0 2000px">
    <iframe sandbox="allow-scripts" src="${arena}" style="border: 0; width: 700px; height: 360px"></iframe>`,
  );
  const page = await browser.newPage();
  await page.setViewport({ width: 700, height: 500, hasTouch: true, isMobile: true });
  await page.goto(`${await serve(portal)}/index.html`);
  await page.evaluate('scrollTo(0, 300)');
  const frame = await (await page.$('iframe')).contentFrame();
  const until = (condition) => frame.waitForFunction(condition);
  await frame.evaluate(`window.game = document.querySelector('game-canvas');
    game.addEventListener('draw', ({ state }) => (window.state = state));`);
  await frame.tap('[name=resume]');
  await until('game.running && window.state');

  const thumbs = [
    await page.touchscreen.touchStart(100, 330),
    await page.touchscreen.touchStart(600, 330),
  ];
  for (let y = 320; y >= 250; y -= 10)
    await Promise.all([thumbs[0].move(100, y), thumbs[1].move(600, y)]);
  await until('state.players[0].y < -20 && state.balls.some(({ owner }) => owner === 0)');
  for (const thumb of thumbs) await thumb.end();

  await page.touchscreen.tap(350, 60);
  await until('document.hasFocus()');
  await page.keyboard.down('ArrowDown');
  await until('state.isManned && state.players[1].speedY > 50');
  await page.keyboard.up('ArrowDown');
  await page.keyboard.press('Escape');
  await until('game.paused');
  for (let press = 0; press < 8; press += 1) await page.keyboard.press('ArrowDown');
  assert.equal(await frame.evaluate('document.activeElement.name'), 'again');
  await page.keyboard.press('Enter');
  await until('game.running && game.replaying');
  assert.deepEqual([await page.evaluate('scrollY'), await frame.evaluate('scrollY')], [300, 0]);
});
