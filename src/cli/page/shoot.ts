import { framesLeft } from '../../core/timeline.js';
import { backgroundOf, paintBackground } from '../../element/page/background.js';
import { WHEN_READY } from '../../engine/export-hooks.js';
import { explainTainted } from '../../features/export/option-checks.js';
import type { GameCanvasElement } from '../../features/game-canvas.js';
import { EncodableFrame } from '../../record/encodable-frame.js';
import { isFormat, openEncoder, type Encoder } from '../../record/encoder.js';
import { decodeRun } from '../../run/run-text.js';
import { MOST_STEPS } from '../../run/record.js';
import { Faults } from './faults.js';
import { nameOf } from './figures.js';

/** The steps a second by which a scene without `simulation` or `fps` is run to its moment. */
const USUAL_RATE = 60;

export interface Job {
  /** A picture's MIME type, or a video's format. */
  readonly type: string;
  readonly isOne: boolean;
  readonly time: number | undefined;
  readonly seconds: number | undefined;
  readonly fps: number;
  readonly scale: number;
  /** The text of a saved run. */
  readonly run?: string;
}

/** How far it has come, and the next piece of a file. A video's pieces all have the number 0. */
export interface Piece {
  readonly done: number;
  readonly count: number;
  readonly file?: { readonly number: number; readonly base64: string };
}

/** A message of much more would cost memory on both sides. */
const MOST_BYTES_IN_A_PIECE = 3_000_000;

export async function* shoot(figure: GameCanvasElement, job: Job): AsyncGenerator<Piece, void> {
  const faults = new Faults(figure);
  try {
    for await (const piece of makeFiles(figure, job)) {
      faults.checkAssets();
      faults.check();
      yield piece;
    }
  } catch (error) {
    throw await faults.explain(explainTainted(error) as Error);
  }
  await faults.finish();
}

async function* makeFiles(figure: GameCanvasElement, job: Job): AsyncGenerator<Piece, void> {
  const { type, fps } = job;
  let video: { frame: EncodableFrame; encoder: Encoder } | undefined;
  let last: Piece = { done: 0, count: 0 };
  for await (const { canvas, number, count } of framesOf(figure, job)) {
    last = { done: Math.max(0, number + 1), count };
    if (number < 0) {
      yield last;
    } else if (isFormat(type)) {
      const frame = video?.frame ?? new EncodableFrame(canvas, backgroundOf(figure, figure.canvas));
      video ??= { frame, encoder: await openEncoder(frame.canvas, type, fps) };
      frame.paint(canvas);
      await video.encoder.addFrame();
      yield last;
    } else {
      yield { ...last, file: { number, base64: encodePicture(canvas, type, figure) } };
    }
  }
  const blob = await video?.encoder.finish();
  for (let start = 0; blob && start < blob.size; start += MOST_BYTES_IN_A_PIECE) {
    yield {
      ...last,
      file: { number: 0, base64: await base64Of(blob.slice(start, start + MOST_BYTES_IN_A_PIECE)) },
    };
  }
}

/** Those on the way to the first moment have numbers below 0. */
async function* framesOf(
  figure: GameCanvasElement,
  { isOne, time: given, seconds, fps, scale, run }: Job,
): AsyncGenerator<{ canvas: HTMLCanvasElement; number: number; count: number }, void> {
  // A scene's function may set attributes, so they are read once it has run.
  const { isSimulation, lacksScene } = await figure[WHEN_READY]();
  if (lacksScene)
    throw new Error(
      `${nameOf(figure)} has no scene. Its module must export setup, update or draw, or a default that leads to them.`,
    );
  if (run !== undefined && !isSimulation)
    throw new Error('--run needs a simulation: a scene with a setup method.');
  const moment = run === undefined ? figure.posterTime : await loadRun(figure, run);
  const time = given === undefined ? ((isOne ? moment : null) ?? 0) : withinTimeline(figure, given);
  if (isSimulation && time * (figure.fps ?? USUAL_RATE) > MOST_STEPS)
    throw new Error(
      `${nameOf(figure)} did not go to ${time} s, which is too far for a simulation. Times are in seconds.`,
    );
  const count = isOne ? 1 : countFrames(figure.duration, time, seconds, fps);
  const steps =
    isSimulation || time < 0.001 ? 0 : Math.ceil(time * (figure.fps ?? USUAL_RATE) - 1e-9);
  const approach = { from: 0, fps: Math.min(1000, steps / time), scale };
  let plan = { from: time, fps, scale, skipped: 0 };
  if (steps > 0 && isOne) {
    plan = { ...approach, skipped: steps };
  } else if (steps > 0 && figure.noClear) {
    // Each export starts from a blank picture, so the way there must be part of this one.
    plan = { ...plan, from: 0, skipped: Math.round(time * fps) };
  } else if (steps > 0) {
    let reached = time;
    for await (const canvas of figure.frames({ ...approach, count: steps + 1 })) {
      reached = figure.time;
      yield { canvas, number: -1, count };
    }
    // A loop has wrapped round, or fixed steps have gone a little past it.
    if (Math.abs(reached - time) > 1e-6) plan = { ...plan, from: reached };
  }
  let number = -plan.skipped;
  for await (const canvas of figure.frames({ ...plan, count: plan.skipped + count })) {
    yield { canvas, number, count };
    number += 1;
  }
}

/** The element would show its last moment for any later one. */
function withinTimeline(figure: GameCanvasElement, time: number): number {
  const { duration, loop } = figure;
  if (duration === null || time <= duration) return time;
  if (loop) return time % duration;
  throw new Error(
    `--time ${time} is after the end of ${nameOf(figure)}, which lasts ${duration} s.`,
  );
}

/** Makes the run's length the figure's duration, and returns the moment that it was saved at. */
async function loadRun(figure: GameCanvasElement, text: string): Promise<number> {
  const { end, step, fps } = decodeRun(text);
  figure.loadRun(text);
  if (end > 0) figure.replay();
  await figure[WHEN_READY]();
  return step / fps;
}

function countFrames(
  duration: number | null,
  time: number,
  seconds: number | undefined,
  fps: number,
): number {
  if (seconds === undefined && duration !== null) return framesLeft(time, duration, fps);
  if (seconds === undefined)
    throw new RangeError('Give --seconds, since the figure has no duration.');
  if (Math.round(seconds * fps) > 0) return Math.round(seconds * fps);
  throw new RangeError(`--seconds ${seconds} is too short for one frame at ${fps} a second.`);
}

function encodePicture(canvas: HTMLCanvasElement, type: string, figure: GameCanvasElement): string {
  const ctx = canvas.getContext('2d');
  if (ctx && type === 'image/jpeg') {
    ctx.globalCompositeOperation = 'destination-over';
    paintBackground(ctx, canvas, backgroundOf(figure, figure.canvas).reverse());
  }
  const [start, base64] = canvas.toDataURL(type).split(',');
  if (base64 && start?.includes(type)) return base64;
  throw new Error(
    `The browser cannot make ${type} at ${canvas.width}×${canvas.height}. Try a smaller --scale.`,
  );
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(',').at(-1) ?? '');
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });
}
