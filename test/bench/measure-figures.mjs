import { openWith, OURS } from './pages.mjs';
import { median } from './statistics.mjs';

/** The bytes of bitmaps after scrolling past each count of lazy 800×450 figures, at ratio 2. */
export async function measureBitmapMemory(browser, counts) {
  const page = await openWith(browser, 'figures', [OURS]);
  await page.setViewport({ width: 1000, height: 800, deviceScaleFactor: 2 });
  const bytes = await page.evaluate(`measures.bitmapBytesAfter([${counts}])`);
  await page.close();
  return bytes;
}

/** The milliseconds of the first frame of each count of elements: the median of three new pages. */
export async function measureFirstFrame(browser, counts) {
  const samples = counts.map(() => []);
  for (let round = 0; round < 3; round += 1) {
    for (const [index, count] of counts.entries()) {
      const page = await openWith(browser, 'figures', [OURS]);
      samples[index].push(await page.evaluate(`measures.timeFirstFrame(${count})`));
      await page.close();
    }
  }
  return samples.map(median);
}
