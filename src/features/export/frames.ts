import { paceOf } from '../../core/pace.js';
import { framesLeft } from '../../core/timeline.js';
import type { Director } from '../../element/director.js';
import { checkFrameOptions, checkOption, isPositive } from './option-checks.js';
import { whenPicturesTaken } from './picture.js';
import { planRecordedFrame } from './plan.js';
import { Take, whenExportable } from './take.js';

export interface FramesOptions {
  /** How many frames to make. With a `duration`, the default is what is left of it. */
  readonly count?: number;
  /** Frames per second of game time. The default is 60. */
  readonly fps?: number;
  /** Bitmap pixels per scene unit. The default is 1. */
  readonly scale?: number;
  /** Sets `time`. The first frame then shows that moment, with no update. */
  readonly from?: number;
}

function checkCount(count: unknown): asserts count is number {
  checkOption('count', count, isPositive(count) && count % 1 === 0, 'a whole number above 0');
}

/** Takes the player off the clock, and has it make exactly the frames that are asked for. */
export async function* exportFrames(
  director: Director,
  options: FramesOptions | undefined,
): AsyncGenerator<HTMLCanvasElement, void> {
  const { count: given, fps = 60, scale = 1, from } = options ?? {};
  if (given !== undefined) checkCount(given);
  checkFrameOptions(fps, scale, from);
  await whenPicturesTaken(director);
  await whenExportable(director);

  // Only now, because a scene's function may set the duration.
  const { element } = director;
  const { duration, time } = element;
  const count = given ?? (duration === null ? undefined : framesLeft(from ?? time, duration, fps));
  checkCount(count);
  const pace = paceOf(element);
  const take = new Take(director, scale);
  try {
    if (from !== undefined) {
      element.time = from;
      await take.shoot({ updates: 0, dt: 0, alpha: 1 });
      yield take.canvas;
    }
    const updatedFrames = from === undefined ? count : count - 1;
    for (let number = 1; number <= updatedFrames; number += 1) {
      const repeatsLast = element.ended && (number > 1 || from !== undefined);
      await take.shoot(repeatsLast ? null : planRecordedFrame(number, fps, pace));
      yield take.canvas;
    }
  } finally {
    take.end();
  }
}
