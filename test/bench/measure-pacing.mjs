import { openWith, OURS, SUBJECTS } from './pages.mjs';

export async function measurePacing(browser) {
  const results = [];
  let forced;
  for (const subject of SUBJECTS) {
    console.error(`Pacing: ${subject.name}`);
    const page = await openWith(browser, 'pacing', [subject]);
    const measure = (name) => page.evaluate(`measures.${name}(subjects[0])`);
    results.push({
      ...subject,
      ...(await measure('underStress')),
      noise: await measure('noises'),
      cap: await measure('capErrors'),
      uneven: await measure('unevenFrames'),
    });
    forced = await measure('forcedUnevenFrames');
    await page.close();
  }
  return { results, forced };
}

/** The bytes that the heap gains over 100,000 frames, after collection. */
export async function measureHeap(browser) {
  const page = await openWith(browser, 'pacing', [OURS]);
  const session = await page.createCDPSession();
  async function heapAfter(frames) {
    await page.evaluate(`measures.runFrames(subjects[0], ${frames})`);
    // After one collection, the DOM's heap sometimes still reads about 200 kB too high.
    const readings = [];
    for (let count = 0; count < 5; count += 1) {
      await session.send('HeapProfiler.collectGarbage');
      const { usedSize, embedderHeapUsedSize = 0 } = await session.send('Runtime.getHeapUsage');
      readings.push(usedSize + embedderHeapUsedSize);
    }
    return Math.min(...readings);
  }
  const warm = await heapAfter(10_000);
  const growth = (await heapAfter(100_000)) - warm;
  await page.close();
  return growth;
}
