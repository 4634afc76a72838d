// Measures on a run: one `{ timestamp, updates, draws, time }` for each refresh.

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

/**
 * The rate of `field` per second: the slope of a straight line through its running total. Unlike a
 * plain count, that does not depend on where between two frames the run happens to end.
 */
export function ratePerSecond(run, field) {
  let total = 0;
  const totals = run.map((refresh) => (total += refresh[field]));
  const middle = mean(run.map(({ timestamp }) => timestamp));
  const offsets = run.map(({ timestamp }) => (timestamp - middle) / 1000);
  return (
    mean(offsets.map((offset, index) => offset * totals[index])) /
    mean(offsets.map((offset) => offset ** 2))
  );
}

/** The regular rhythm, or null where neither rate is within 0.2% of a multiple of the other. */
export function regularCadence(fps, hz) {
  const ratio = Math.max(hz / fps, fps / hz);
  const whole = Math.round(ratio);
  if (Math.abs(ratio / whole - 1) > 0.002) return null;
  return hz >= fps ? { gap: whole, updates: 1 } : { gap: 1, updates: whole };
}

/** The uneven frames that the mismatch of the two rates forces in that many seconds. */
export function forcedUneven(fps, hz, seconds) {
  const { gap, updates } = regularCadence(fps, hz);
  return Math.ceil(Math.abs(hz * updates - fps * gap) * seconds - 1e-6) + 0;
}

/** Frames with another gap, or another number of updates, than the regular cadence. */
export function countUneven(run, cadence) {
  let uneven = 0;
  let previous = null;
  run.forEach(({ updates }, index) => {
    if (updates === 0) return;
    if (previous !== null && (index - previous !== cadence.gap || updates !== cadence.updates)) {
      uneven += 1;
    }
    previous = index;
  });
  return uneven;
}

export function bandWidth(values) {
  const highest = values.reduce((a, b) => Math.max(a, b));
  return highest - values.reduce((a, b) => Math.min(a, b));
}

/** The root mean square of each `dt` against the true time between its refreshes, in milliseconds. */
export function noiseInDt(run) {
  const errors = run
    .slice(1)
    .map(
      ({ time, timestamp }, index) =>
        1000 * (time - run[index].time) - (timestamp - run[index].timestamp),
    );
  return Math.sqrt(mean(errors.map((error) => error ** 2)));
}
