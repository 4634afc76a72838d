import { openWith, OURS } from './pages.mjs';

const TRAVEL = 3000;

/** Each pass's name, and the pixels of each of its wheel events. */
const PASSES = [
  ['Down, the first time', 40],
  ['Up', -40],
  ['Down, fast', 200],
  ['Up, fast', -200],
];

async function measurePass(page, [name, deltaY]) {
  const watching = page.evaluate(`measures.watchUntil(${deltaY > 0 ? TRAVEL : 0})`);
  for (let left = TRAVEL; left > 0; left -= Math.abs(deltaY)) await page.mouse.wheel({ deltaY });
  const refreshes = await watching;
  const hasReached = ({ shown }, wanted) => Math.sign(deltaY) * (wanted - shown) < 1;
  const delays = refreshes
    .map(({ wanted }, index) =>
      refreshes.slice(index).findIndex((later) => hasReached(later, wanted)),
    )
    .filter((_, index) => index > 0 && refreshes[index].wanted !== refreshes[index - 1].wanted);
  // Refreshes between two wheel events would flatter the medians.
  const busy = refreshes.filter(
    ({ updates, shown }, index) =>
      updates > 0 || (index > 0 && shown !== refreshes[index - 1].shown),
  );
  return {
    name,
    delays,
    updates: busy.map(({ updates }) => updates),
    work: busy.map(({ work }) => work),
  };
}

export async function measureScrolling(browser) {
  const page = await openWith(browser, 'scrolling', [OURS]);
  await page.evaluate(`measures.start(${TRAVEL})`);
  await page.mouse.move(100, 100);
  const passes = [];
  for (const pass of PASSES) passes.push(await measurePass(page, pass));
  await page.evaluate(`scrollTo(0, ${TRAVEL / 2})`);
  const stillFrames = await page.evaluate('measures.countStillFrames(120)');
  await page.close();
  return { passes, stillFrames };
}
