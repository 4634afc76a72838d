import { interleave } from './measure-cost.mjs';
import { openWith, OURS } from './pages.mjs';
import { mean, worst } from './statistics.mjs';

const RANDOM_SEEKS = 60;
const GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

/** What the page holds after collection, typed arrays included. */
async function bytesIn(page) {
  const session = await page.createCDPSession();
  // Buffers are freed after the collection that finds them.
  for (let pass = 0; pass < 3; pass += 1) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  return usedSize + backingStorageSize;
}

const scattered = () =>
  Array.from({ length: RANDOM_SEEKS }, (_, index) => ((index + 1) * GOLDEN_RATIO) % 1);

const meanOf = (seeks) => ({
  updates: mean(seeks.map(({ updates }) => updates)),
  time: mean(seeks.map(({ time }) => time)),
});

async function measureRun(browser, scene, seconds) {
  console.error(`Seeking: ${scene}, ${seconds} s`);
  const page = await openWith(browser, 'seeking', [OURS]);
  const start = (ownState) =>
    page.evaluate(
      `measures.start('${scene}', { paused: true, duration: ${seconds}, ownState: ${ownState} })`,
    );
  const seekTo = (parts) =>
    page.evaluate(`measures.seekTo([${parts.map((part) => part * seconds)}])`);

  await start(false);
  const before = await bytesIn(page);
  const [first] = await seekTo([1]);
  const bytes = (await bytesIn(page)) - before;
  const random = await seekTo(scattered());
  await page.evaluate('measures.stopAll()');

  // The second goes back, so both run from the start. Their mean is half the run, as a random one's is.
  await start(true);
  const replay = await seekTo([0.75, 0.25]);
  await page.close();
  const longestTask = worst([first, ...random].map((seek) => seek.longestTask));
  return {
    scene,
    seconds,
    first,
    random: meanOf(random),
    replay: meanOf(replay),
    longestTask,
    bytes,
  };
}

export async function measureSeeks(browser) {
  const runs = [];
  for (const scene of ['Flock', 'Grid']) {
    for (const seconds of [60, 600]) runs.push(await measureRun(browser, scene, seconds));
  }
  return runs;
}

async function withPaused(browser, scene, measure) {
  console.error(`Seeking: ${scene}`);
  const page = await openWith(browser, 'seeking', [OURS]);
  await page.evaluate(`measures.start('${scene}', { paused: true, pixelated: true })`);
  const result = await measure((call) => page.evaluate(`measures.${call}`), page);
  await page.close();
  return result;
}

/** What the element promises of any simulation, on scenes that do next to nothing themselves. */
export async function measureLimits(browser) {
  const mostUpdates = (seconds, span) =>
    withPaused(browser, 'Ballast', async (call) => {
      await call(`play(${seconds})`);
      const times = scattered().map((part) => seconds - part * span);
      return worst((await call(`seekTo([${times}])`)).map(({ updates }) => updates));
    });
  const seekTime = (steps) =>
    withPaused(browser, 'Empty', async (call) => (await call(`seekTo([${steps / 60}])`))[0].time);
  const memory = (scene) =>
    withPaused(browser, scene, async (call, page) => {
      const before = await bytesIn(page);
      await call('seekTo([120])');
      return (await bytesIn(page)) - before;
    });
  return {
    inMinute: await mostUpdates(60, 60),
    afterHour: await mostUpdates(3600, 10),
    seekTimes: [await seekTime(7200), await seekTime(72_000)],
    memory: [await memory('FrozenLists'), await memory('LongStrings')],
    drag: await withPaused(browser, 'SlowClasses', async (call) => {
      await call('seekTo([60])');
      return call('dragBack(60)');
    }),
  };
}

/** Rounds of the guide's flock under `frame-skip`, under it again, and as a simulation. */
export async function measurePlaying(browser) {
  console.error('Seeking: the cost of playing');
  const frameSkip = '{ simulation: false, frameSkip: true, ownState: true }';
  const starters = [frameSkip, frameSkip, '{}'].map(
    (properties) => `measures.start('GuideFlock', ${properties})`,
  );
  return interleave(await openWith(browser, 'seeking', [OURS]), starters, 15, 90);
}

/** What the frames with a checkpoint add to all of the script, while the guide's flock plays. */
export async function measureChecks(browser) {
  const page = await openWith(browser, 'seeking', [OURS]);
  await page.evaluate(`measures.start('GuideFlock', {})`);
  const frames = (await page.evaluate('measures.timeSteps(2100)')).slice(300);
  await page.close();
  const timesOf = (list) => list.map(({ time }) => time);
  return mean(timesOf(frames)) / mean(timesOf(frames.filter(({ step }) => step % 30 !== 0))) - 1;
}
