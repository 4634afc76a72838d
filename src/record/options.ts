import { checkFrameOptions, checkOption, isPositive } from '../features/export/option-checks.js';
import type { GameCanvasElement } from '../features/game-canvas.js';
import { isFormat } from './encoder.js';

export interface VideoOptions {
  /** The video's length. It has exactly `round(seconds × fps)` frames. With a `duration`, the default is what is left of it. */
  readonly seconds?: number;
  /** Sets `time`. The first frame then shows that moment, with no update. */
  readonly from?: number;
  /** The default is 60. */
  readonly fps?: number;
  /** Pixels per scene unit. The default is 1. */
  readonly scale?: number;
  /** The default is `webm`. */
  readonly format?: 'webm' | 'mp4';
  /** Gets a fraction from 0 to 1. */
  readonly onProgress?: (fraction: number) => void;
  /** Cancels the recording, which then rejects with an `AbortError`. */
  readonly signal?: AbortSignal;
}

interface Settings extends VideoOptions {
  /** The frames that `seconds` asks for. */
  readonly count: number | undefined;
  readonly fps: number;
  readonly scale: number;
  readonly format: NonNullable<VideoOptions['format']>;
}

/** Fills in the defaults, and throws for the first option that is bad. */
export function readOptions(element: GameCanvasElement, options: VideoOptions): Settings {
  const { seconds, from, fps = 60, scale = 1, format = 'webm', onProgress, signal } = options;
  checkOption(
    'element',
    element,
    typeof element?.frames === 'function',
    'a <game-canvas> whose tag has been defined',
  );
  checkFrameOptions(fps, scale, from);
  const count = seconds === undefined ? undefined : countOf(seconds, fps);
  checkOption('format', format, isFormat(format), '"webm" or "mp4"');
  checkOption(
    'onProgress',
    onProgress,
    !onProgress || typeof onProgress === 'function',
    'a function',
  );
  checkOption('signal', signal, !signal || typeof signal.aborted === 'boolean', 'an AbortSignal');
  return { count, from, fps, scale, format, onProgress, signal };
}

export function countOf(seconds: unknown, fps: number): number {
  const count = isPositive(seconds) ? Math.round(seconds * fps) : 0;
  checkOption('seconds', seconds, count > 0, 'a number large enough for one frame');
  return count;
}
