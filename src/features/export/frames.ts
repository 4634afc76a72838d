import { framesLeft } from '../../core/timeline.js';
import type { FullDirector } from '../full-director.js';
import type { Loan, MaybeWait } from '../player/full-player.js';
import { ExportCanvas } from './export-canvas.js';
import { checkFrameOptions, checkOption, isPositive } from './option-checks.js';
import { planRecordedFrame } from './plan.js';
import { checkWindow, whenExportable } from './readiness.js';
import { PREPARE, type Prepare } from './when-ready.js';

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

interface PreparedOptions extends FramesOptions {
  readonly [PREPARE]?: Prepare;
}

function checkCount(count: unknown): asserts count is number {
  checkOption('count', count, isPositive(count) && count % 1 === 0, 'a whole number above 0');
}

/** Takes the player off the clock, and has it make exactly the frames that are asked for. */
export function exportFrames(
  director: FullDirector,
  options: FramesOptions | undefined,
): AsyncGenerator<HTMLCanvasElement, void> {
  const ending = new AbortController();
  const frames = makeFrames(director, options ?? {}, ending.signal);
  // A generator takes these only after a pending `next()`, which may wait for what never comes.
  for (const name of ['return', 'throw'] as const) {
    const end = frames[name].bind(frames) as (value: unknown) => never;
    frames[name] = (value: unknown) => {
      ending.abort();
      return end(value);
    };
  }
  return frames;
}

async function* makeFrames(
  director: FullDirector,
  options: PreparedOptions,
  signal: AbortSignal,
): AsyncGenerator<HTMLCanvasElement, void> {
  const { fps = 60, scale = 1, from } = options;
  if (options.count !== undefined) checkCount(options.count);
  checkFrameOptions(fps, scale, from);
  const { calls, patience } = director;
  let finishTurn: (() => void) | undefined;
  let loan: Loan | undefined;
  let isWaiting = false;
  const waitFor = async (work: MaybeWait): Promise<void> => {
    if (!work) return;
    const waiting = patience.wait(work, 'the worker');
    isWaiting = true;
    if (signal.aborted) patience.hurry();
    await waiting.finally(() => (isWaiting = false));
  };
  signal.addEventListener('abort', () => isWaiting && patience.hurry());
  try {
    finishTurn = await new Promise<() => void>((resolve) => director.exportInTurn(resolve));
    await whenExportable(director, signal);
    await waitFor(director.player.caughtUp());
    // Only now, because a scene's function may set the duration.
    const countFrames = (): number | undefined => options.count ?? countLeft(director, fps, from);
    const count =
      (await options[PREPARE]?.(director.layout(true).scene, countFrames)) ?? countFrames();
    checkCount(count);
    const { pace } = director.settings();
    const { canvas, layout, develop } = new ExportCanvas(director.layout(true), scale);
    loan = director.player.borrow(layout);
    if (from !== undefined) director.seekNow(from);
    for (let index = 0; index < count; index += 1) {
      const number = from === undefined ? index + 1 : index;
      const repeatsLast = index > 0 && director.player.ended;
      checkWindow(director);
      await waitFor(loan.shoot(repeatsLast ? null : planRecordedFrame(number, fps, pace), develop));
      // A video is one call, so a seek that was made as it began comes after all of it.
      const keepsTurn = PREPARE in options && (calls.holds('step') || calls.holds('other'));
      if (!keepsTurn) finishTurn();
      yield canvas;
    }
  } catch (error) {
    // To one who has ended the export, its waits no longer matter.
    const wasCutOff = error === signal.reason || (error as Error | null)?.name === 'TimeoutError';
    if (!signal.aborted || !wasCutOff) throw director.failure ?? error;
  } finally {
    loan?.end();
    finishTurn?.();
    director.sync();
  }
}

/** Undefined without a duration. */
function countLeft(
  director: FullDirector,
  fps: number,
  from: number | undefined,
): number | undefined {
  const { duration } = director.settings().timeline;
  return duration === null ? undefined : framesLeft(from ?? director.player.time, duration, fps);
}
