// Saves the first frame of each of the article's figures as its poster. Run it after changing a
// figure: node scripts/make-posters.mjs
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { launchChromium, PROJECT, serve } from '../test/support/node.mjs';

/** Runs in the page. */
async function takePoster(figure) {
  const picture = await figure.toBlob();
  return {
    path: figure.querySelector('[slot=poster]').getAttribute('src'),
    bytes: [...new Uint8Array(await picture.arrayBuffer())],
  };
}

const browser = await launchChromium();
try {
  const page = await browser.newPage();
  // This holds every figure at its first frame.
  await page.emulateMediaFeatures([{ name: 'prefers-reduced-motion', value: 'reduce' }]);
  await page.goto(`${await serve(PROJECT)}/demo/article/index.html`);
  for (const figure of await page.$$('game-canvas')) {
    const { path, bytes } = await figure.evaluate(takePoster);
    writeFileSync(join(PROJECT, 'demo/article', path), Uint8Array.from(bytes));
    console.log(`${path}: ${Math.round(bytes.length / 1000)} kB`);
  }
} finally {
  await browser.close();
}
