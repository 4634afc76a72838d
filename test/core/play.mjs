import { readFileSync } from 'node:fs';
import { Pacer } from '../../dist/core/pacer.js';
import { WARM_UP_SECONDS } from '../support/traces.js';
import { paceWith } from './settings.mjs';

/** Gives a pacer a trace. The run has the true `refreshes` for its timestamps, where they are known. */
export function play(trace, settings, refreshes = trace) {
  const pacer = new Pacer(paceWith(settings));
  let time = 0;
  return trace.map((timestamp, index) => {
    const { updates, dt, draw } = pacer.advance(timestamp / 1000);
    for (let done = 0; done < updates; done += 1) pacer.spend();
    time += updates * dt;
    return {
      timestamp: refreshes[index],
      updates,
      dt,
      draws: Number(draw),
      time,
      alpha: pacer.alpha,
    };
  });
}

/** A recorded trace, with the grid that fits it best after the warm-up as its true refreshes. */
export function recordedDisplay(browser) {
  const timestamps = JSON.parse(
    readFileSync(new URL(`../support/traces/${browser}.json`, import.meta.url)),
  );
  const skipped = WARM_UP_SECONDS * 60;
  const fitted = timestamps.slice(skipped);
  const sumOf = (term) => fitted.reduce((sum, time, index) => sum + term(time, index), 0);
  const middle = (fitted.length - 1) / 2;
  const mean = sumOf((time) => time) / fitted.length;
  const period =
    sumOf((time, index) => (index - middle) * (time - mean)) /
    sumOf((_, index) => (index - middle) ** 2);
  return {
    timestamps,
    refreshes: timestamps.map((_, index) => mean + (index - skipped - middle) * period),
  };
}
