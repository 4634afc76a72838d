import { ROUNDING } from '../../core/cadence.js';
import type { Shot } from '../../core/loop.js';
import { framesLeft, holdWithin } from '../../core/timeline.js';
import type { Director } from '../../element/director.js';
import { PREPARE, type Prepare } from '../../engine/export-hooks.js';
import {
  timelineOf,
  type ExportSession,
  type MaybeWait,
  type PlayerSettings,
} from '../../engine/player.js';
import { MOST_STEPS } from '../../run/record.js';
import { ExportCanvas } from './export-canvas.js';
import { Exports } from './exports.js';
import { checkFrameOptions, checkOption, isPositive } from './option-checks.js';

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
  director: Director,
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
  director: Director,
  options: PreparedOptions,
  signal: AbortSignal,
): AsyncGenerator<HTMLCanvasElement, void> {
  const { fps = 60, scale = 1, from } = options;
  if (options.count !== undefined) checkCount(options.count);
  checkFrameOptions(fps, scale, from);
  const exports = director.features.use(Exports);
  const { timeout } = exports;
  const { calls } = director;
  let finishTurn: (() => void) | undefined;
  let session: ExportSession | undefined;
  let isWaiting = false;
  const waitFor = async (work: MaybeWait): Promise<void> => {
    if (!work) return;
    const waiting = timeout.wait(work, 'the worker');
    isWaiting = true;
    if (signal.aborted) timeout.hurry();
    await waiting.finally(() => (isWaiting = false));
  };
  signal.addEventListener('abort', () => isWaiting && timeout.hurry());
  try {
    finishTurn = await new Promise<() => void>((resolve) => exports.inTurn(resolve));
    await exports.whenExportable(signal);
    if (from === undefined) director.features.tell('willAdvance');
    await waitFor(director.player.caughtUp?.());
    // Only now, because a scene's function may set the duration.
    const countFrames = (): number | undefined => options.count ?? countLeft(director, fps, from);
    const count =
      (await options[PREPARE]?.(director.layout(true).scene, countFrames)) ?? countFrames();
    checkCount(count);
    checkReach(director, fps, from);
    const plan = planFrames(fps, director.settings(), from ?? director.player.time);
    const { canvas, layout, takeImage } = new ExportCanvas(director.layout(true), scale);
    session = director.player.exporter.beginExport(layout);
    if (from !== undefined) director.seekNow(from);
    for (let index = 0; index < count; index += 1) {
      const number = from === undefined ? index + 1 : index;
      const repeatsLast = index > 0 && director.player.ended;
      exports.checkWindow();
      await waitFor(session.shoot(repeatsLast ? null : plan(number), takeImage));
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
    session?.end();
    finishTurn?.();
    director.sync();
  }
}

/** Fixed steps are run one by one, so there is a limit to how far a frame can lie from the last. */
function checkReach(director: Director, fps: number, from: number | undefined): void {
  const { pace, simulation, timeline } = director.settings();
  const isNear = (seconds: number): boolean => seconds / pace.step <= MOST_STEPS;
  checkOption(
    'fps',
    fps,
    !pace.fixed || isNear(1 / fps),
    `high enough for ${MOST_STEPS} steps a frame`,
  );
  const distance = holdWithin(from ?? 0, timeline) - director.player.time;
  checkOption('from', from, !simulation || isNear(distance), `within ${MOST_STEPS} steps`);
}

/** Undefined without a duration. */
function countLeft(director: Director, fps: number, from: number | undefined): number | undefined {
  const { duration } = timelineOf(director.settings(), director.player.replayLength);
  return duration === null ? undefined : framesLeft(from ?? director.player.time, duration, fps);
}

/**
 * The updates of each recorded frame, numbered from 1 or from 0 for one without any, and the `alpha`
 * of its draw. `start` is the time that it begins at.
 */
function planFrames(
  fps: number,
  { pace, simulation }: PlayerSettings,
  start: number,
): (number: number) => Shot {
  const { fixed, step, interpolate } = pace;
  // A simulation shows the nearest step, as a seek to that time does.
  const isNearest = simulation && !interpolate;
  const exactSteps = (number: number): number => number / (fps * step);
  const stepsToReach = (number: number): number =>
    isNearest
      ? Math.round((start + number / fps) * simulation.fps)
      : Math.ceil(exactSteps(number) - ROUNDING);
  return (number) => {
    if (number === 0) return { updates: 0, dt: 0, alpha: 1 };
    if (!fixed) return { updates: 1, dt: 1 / fps, alpha: 1 };
    const overshoot = Math.max(0, stepsToReach(number) - exactSteps(number));
    return {
      updates: stepsToReach(number) - stepsToReach(number - 1),
      dt: step,
      alpha: interpolate ? 1 - overshoot : 1,
    };
  };
}
