export interface Timeline {
  readonly duration: number | null;
  readonly loop: boolean;
}

/** More than the rounding errors that hours of steps add up to, and far less than any step. */
const SUM_ROUNDING = 1e-7;

export function holdWithin(time: number, { duration }: Timeline): number {
  return duration === null ? time : Math.min(Math.max(time, 0), duration);
}

export function hasEnded(time: number, { duration, loop }: Timeline): boolean {
  return duration !== null && !loop && time >= duration;
}

/** The time after an update: it stops at the end, or wraps round with nothing lost. */
export function advance(time: number, dt: number, { duration, loop }: Timeline): number {
  const next = time + dt;
  if (duration === null || next < duration - SUM_ROUNDING) return next;
  if (!loop) return duration;
  const wrapped = next % duration;
  return Math.min(wrapped, duration - wrapped) < SUM_ROUNDING ? 0 : wrapped;
}

/** The frames that show what is left after `time`: at least one. */
export function framesLeft(time: number, duration: number, fps: number): number {
  return Math.max(1, Math.round((duration - Math.max(time, 0)) * fps));
}

/** The step that is nearest to a time, within the timeline. */
export function stepAt(time: number, fps: number, timeline: Timeline): number {
  return Math.max(0, Math.min(Math.round(time * fps), lastStep(fps, timeline)));
}

/** A loop never shows the step at its duration, which is its start again. */
export function lastStep(fps: number, { duration, loop }: Timeline): number {
  return duration === null ? Infinity : Math.round(duration * fps) - Number(loop);
}
