// The measures that run on the virtual clock.
import {
  countUneven,
  forcedUneven,
  noiseInDt,
  ratePerSecond,
  regularCadence,
} from '../../support/pacing-measures.js';
import { seededRandom } from '../../support/random.js';
import * as traces from '../../support/traces.js';
import { boot, clock, nextTask, refreshAt } from './virtual-clock.js';

const PERIOD = 1000 / 60;
/** A peer's figures depend on where the refreshes fall against its steps. */
const PHASES = [0, 1, 2];
/** Noise needs no whole minute to show. */
const SHORT_SECONDS = traces.WARM_UP_SECONDS + 20;
const CASES = traces.TARGETS.flatMap((fps) =>
  traces.DISPLAYS.flatMap((hz) =>
    Object.keys(traces.NOISES).flatMap((noise) =>
      PHASES.map((phase) => ({ fps, hz, noise, phase })),
    ),
  ),
).map((found, index) => ({ ...found, seed: index + 1 }));

/** Plays one simulated display, and returns what each refresh after the warm-up brought. */
async function play(subject, mode, { fps, hz, noise, phase, seed }, seconds) {
  const { totals, stop } = await boot(subject, { mode, fps });
  const start = clock.now + (1 + (phase + seededRandom(-seed)()) / PHASES.length) * PERIOD;
  const { timestamps, refreshes } = traces.simulateDisplay({ hz, noise, seed, start, seconds });
  const run = [];
  for (const [index, timestamp] of timestamps.entries()) {
    const { updates, draws } = totals;
    await refreshAt(timestamp);
    run.push({
      timestamp: refreshes[index],
      time: totals.time,
      updates: totals.updates - updates,
      draws: totals.draws - draws,
    });
  }
  await stop();
  return run.slice(Math.round(traces.WARM_UP_SECONDS * hz));
}

export async function noises(subject) {
  if (!subject.modes.includes('measured')) return null;
  const found = [];
  // Without a cap, the target makes no difference.
  for (const each of CASES.filter(({ fps }) => fps === 60)) {
    const run = await play(subject, 'free', { ...each, fps: undefined }, SHORT_SECONDS);
    // p5 skips refreshes unless it is told otherwise.
    found.push(noiseInDt(run.filter(({ updates }) => updates > 0)));
  }
  return found;
}

export async function capErrors(subject) {
  if (!subject.modes.includes('cap')) return null;
  const errors = [];
  for (const found of CASES) {
    const rate = ratePerSecond(await play(subject, 'cap', found), 'draws');
    errors.push(100 * Math.abs(rate / Math.min(found.fps, found.hz) - 1));
  }
  return errors;
}

const EVEN_CASES = CASES.filter(({ fps, hz }) => regularCadence(fps, hz));

export async function unevenFrames(subject) {
  if (!subject.modes.includes('fixed')) return null;
  const counts = [];
  for (const found of EVEN_CASES) {
    counts.push(
      countUneven(await play(subject, 'fixed', found), regularCadence(found.fps, found.hz)),
    );
  }
  return counts;
}

export function forcedUnevenFrames() {
  return EVEN_CASES.map(({ fps, hz }) => forcedUneven(fps, hz, traces.MEASURED_SECONDS));
}

async function runFor(seconds) {
  for (let count = 0; count < seconds * 60; count += 1) await refreshAt(clock.now + PERIOD);
}

/** In milliseconds: the game time lost in a 250 ms stall, and the longest frame under load. */
export async function underStress(subject) {
  const mode = subject.modes.includes('fixed') ? 'fixed' : 'free';
  const { totals, stop } = await boot(subject, { mode, fps: 60 });
  // Half a refresh puts a plain accumulator well clear of a step's boundary.
  await refreshAt(clock.now + 1.5 * PERIOD);
  await runFor(5);
  const behind = () => clock.now - 1000 * totals.time;
  const before = behind();
  await refreshAt(clock.now + 250);
  await runFor(2);
  const lost = Math.max(0, behind() - before);

  totals.updateCost = 25;
  let longest = 0;
  for (const end = clock.now + 10_000; clock.now < end;) {
    const start = (Math.floor(clock.now / PERIOD + 1e-6) + 1) * PERIOD;
    await refreshAt(start);
    longest = Math.max(longest, clock.now - start);
  }
  totals.updateCost = 0;
  await stop();
  return { mode, lost, longest };
}

let longRun;

/** Runs frames of one scene that goes on between calls, for a look at the heap. */
export async function runFrames(subject, count) {
  longRun ??= await boot(subject, { mode: 'fixed', fps: 60 });
  for (let done = 0; done < count; done += 1000) {
    clock.refresh(1000);
    await nextTask();
  }
  return longRun.totals.draws;
}
