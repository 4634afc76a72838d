import { ROUNDING } from '../../core/cadence.js';
import type { Shot } from '../../core/loop.js';
import type { Pace } from '../../core/pace.js';

/** The updates of one recorded frame, numbered from 1 or from 0 for one without any, and the `alpha` of its draw. */
export function planRecordedFrame(
  number: number,
  fps: number,
  { fixed, step, interpolate }: Pace,
): Shot {
  if (number === 0) return { updates: 0, dt: 0, alpha: 1 };
  if (!fixed) return { updates: 1, dt: 1 / fps, alpha: 1 };
  const stepsPerFrame = 1 / (fps * step);
  const stepsToReach = (frame: number): number => Math.ceil(frame * stepsPerFrame - ROUNDING);
  const overshoot = Math.max(0, stepsToReach(number) - number * stepsPerFrame);
  return {
    updates: stepsToReach(number) - stepsToReach(number - 1),
    dt: step,
    alpha: interpolate ? 1 - overshoot : 1,
  };
}
