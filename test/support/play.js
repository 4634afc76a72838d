import { paceOf } from '../../src/core/pace.ts';
import { Pacer } from '../../src/core/pacer.ts';

const DEFAULTS = {
  frameSkip: false,
  interpolate: false,
  maxLag: null,
  whenHidden: 'wait',
  playbackRate: 1,
};

/** Gives a pacer a trace. The run has the true `refreshes` for its timestamps, where they are known. */
export function play(trace, settings, refreshes = trace) {
  const pace = paceOf({ ...DEFAULTS, ...settings });
  const pacer = new Pacer(pace);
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
