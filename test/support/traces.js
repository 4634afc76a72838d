// Display timestamps, in milliseconds. traces/ holds 1,200 real ones each from headless Chromium and
// Firefox at 60 Hz; the rest are simulated.
import { seededRandom } from './random.js';

export const TARGETS = [24, 30, 60];
export const DISPLAYS = [30, 50, 59.94, 60, 60.05, 75, 90, 120, 144, 165, 240];
export const NOISES = {
  exact: (time) => time,
  'floored to 0.1 ms': (time) => Math.floor(time * 10) / 10,
  'floored to 1 ms': (time) => Math.floor(time),
  'with ±1 ms of jitter': (time, random) => time + 2 * random() - 1,
  'with ±2 ms of jitter': (time, random) => time + 4 * random() - 2,
};
export const WARM_UP_SECONDS = 5;
export const MEASURED_SECONDS = 60;

/** A display's true `refreshes` and its `timestamps`, from a starting phase that the seed picks. */
export function simulateDisplay({
  hz,
  noise = 'exact',
  seed = 1,
  seconds = 65,
  start,
  missed = 0,
}) {
  const random = seededRandom(seed);
  const first = start ?? 1000 + 1000 * random();
  const refreshes = Array.from(
    { length: Math.round(seconds * hz) + 1 },
    (_, index) => first + (index * 1000) / hz,
  ).filter(() => missed === 0 || random() >= missed);
  return { refreshes, timestamps: refreshes.map((time) => NOISES[noise](time, random)) };
}

export const displayTrace = (options) => simulateDisplay(options).timestamps;

/** Variable refresh: each interval is drawn afresh, or wanders, between the two rates. */
export function variableTrace({ slowestHz, fastestHz, wander, seed, seconds = 65 }) {
  const random = seededRandom(seed);
  const [shortest, longest] = [1000 / fastestHz, 1000 / slowestHz];
  const trace = [1000];
  let interval = (shortest + longest) / 2;
  while (trace.at(-1) < 1000 + 1000 * seconds) {
    interval = wander ? interval + random() - 0.5 : shortest + random() * (longest - shortest);
    interval = Math.min(Math.max(interval, shortest), longest);
    trace.push(trace.at(-1) + interval);
  }
  return trace;
}
