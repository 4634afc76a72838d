import { openWith, OURS, SUBJECTS } from './pages.mjs';
import { mean } from './statistics.mjs';

const ROUNDS = 41;

/** Runs frames, and returns the milliseconds of script and of all main-thread work in one. */
async function timeFrames(page, count) {
  const before = await page.metrics();
  const times = await page.evaluate(`measures.timeFrames(${count})`);
  const after = await page.metrics();
  return {
    script: mean(times),
    total: (1000 * (after.TaskDuration - before.TaskDuration)) / count,
    layouts: after.LayoutCount - before.LayoutCount,
    stylePasses: after.RecalcStyleCount - before.RecalcStyleCount,
  };
}

/** Takes the starters in turns, from another one each round, so that drift favours none. */
export async function interleave(page, starters, rounds, frames) {
  const samples = starters.map(() => []);
  for (let round = 0; round < rounds; round += 1) {
    for (let turn = 0; turn < starters.length; turn += 1) {
      const index = (round + turn) % starters.length;
      await page.evaluate(starters[index]);
      samples[index].push(await timeFrames(page, frames));
      await page.evaluate('measures.stopAll()');
    }
  }
  await page.close();
  return samples;
}

export async function measureRectangles(browser, subjects = SUBJECTS) {
  console.error('Cost: 1,000 rectangles');
  const starters = subjects.map((_, index) => `measures.startRectangles(subjects[${index}])`);
  return interleave(await openWith(browser, 'cost', subjects), starters, ROUNDS, 30);
}

export async function measureManyElements(browser, counts) {
  console.error('Cost: many elements');
  const starters = counts.map((count) => `measures.startMany(subjects[0], ${count})`);
  return interleave(await openWith(browser, 'cost', [OURS]), starters, 7, 30);
}

export async function measureSteadyFrames(browser) {
  const page = await openWith(browser, 'cost', [OURS]);
  await page.evaluate('measures.startRectangles(subjects[0])');
  const counter = await page.evaluateHandle('measures.countLitRenders()');
  const { layouts, stylePasses } = await timeFrames(page, 300);
  const { renders } = await counter.jsonValue();
  await page.close();
  return { layouts, stylePasses, renders };
}

export async function measureOutOfView(browser, subject) {
  const page = await openWith(browser, 'cost', [subject]);
  const rate = await page.evaluate('measures.framesOutOfView(subjects[0])');
  await page.close();
  return rate;
}
