import { paceOf } from '../../core/pace.js';
import type { Director } from '../../element/director.js';
import { checkFpsAndScale, checkOption, isPositive } from './option-checks.js';
import { planRecordedFrame, recordingLayout, type FramesOptions } from './plan.js';

/** Takes the player off the clock, and has it make exactly the frames that are asked for. */
export async function* exportFrames(
  director: Director,
  options: FramesOptions | undefined,
): AsyncGenerator<HTMLCanvasElement, void> {
  const { count, fps = 60, scale = 1 }: Partial<FramesOptions> = options ?? {};
  checkOption('count', count, isPositive(count) && count % 1 === 0, 'a whole number above 0');
  checkFpsAndScale(fps, scale);
  const { element, box, player } = director;
  if (!player.canDraw) throw new Error('<game-canvas>: There is no 2D context to record.');

  await director.whenReady();
  const layout = recordingLayout(box.measure(), scale);
  const { colorSpace } = player;
  const pace = paceOf(element);
  // The scene draws on its usual context, which listeners may have kept. The caller gets a copy,
  // which stays as it is when the live picture comes back.
  const copy = element.ownerDocument.createElement('canvas');
  player.borrow(layout);
  try {
    for (let number = 1; number <= (count ?? 0); number += 1) {
      const image = player.shoot(planRecordedFrame(number, fps, pace));
      // Setting the size also wipes whatever the caller drew on the last frame.
      Object.assign(copy, layout.bitmap).getContext('2d', { colorSpace })?.drawImage(image, 0, 0);
      yield copy;
    }
  } finally {
    player.giveBack();
  }
}
