import { ROUNDING } from '../../core/cadence.js';
import type { Layout } from '../../core/fit.js';
import { scaleSize } from '../../core/geometry.js';
import type { Shot } from '../../core/loop.js';
import type { Pace } from '../../core/pace.js';
import { checkBitmapSize } from './option-checks.js';

export interface FramesOptions {
  /** How many frames to make. */
  readonly count: number;
  /** Frames per second of game time. The default is 60. */
  readonly fps?: number;
  /** Bitmap pixels per scene unit. The default is 1. */
  readonly scale?: number;
}

/** The whole scene at `scale` pixels a unit, whatever the screen shows of it. */
export function recordingLayout(live: Layout, scale: number): Layout {
  const bitmap = scaleSize(live.scene, scale);
  checkBitmapSize(bitmap, scale);
  const held = { x: 0, y: 0, width: bitmap.width / scale, height: bitmap.height / scale };
  return { ...live, view: { x: 0, y: 0, ...live.scene }, held, bitmap };
}

/** The updates of one recorded frame, numbered from 1, and the `alpha` of its draw. */
export function planRecordedFrame(
  number: number,
  fps: number,
  { fixed, step, interpolate }: Pace,
): Shot {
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
