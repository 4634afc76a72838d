import { scaleSize, type Size } from '../core/geometry.js';
import {
  checkBitmapSize,
  checkFpsAndScale,
  checkOption,
  isPositive,
} from '../features/export/option-checks.js';
import type { GameCanvasElement } from '../element.js';
import { isFormat, type Format } from './encoder.js';

export interface VideoOptions {
  /** The video's length. It has exactly `round(seconds × fps)` frames. */
  readonly seconds: number;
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
  readonly count: number;
  readonly fps: number;
  readonly scale: number;
  readonly format: Format;
  readonly size: Size;
}

/** Fills in the defaults, and throws for the first option that is bad. */
export function readOptions(element: GameCanvasElement, options: VideoOptions): Settings {
  const { seconds, fps = 60, scale = 1, format = 'webm', onProgress, signal } = options;
  checkOption(
    'element',
    element,
    typeof element?.frames === 'function',
    'a <game-canvas> whose tag has been defined',
  );
  checkFpsAndScale(fps, scale);
  const count = isPositive(seconds) ? Math.round(seconds * fps) : 0;
  checkOption('seconds', seconds, count > 0, 'a number large enough for one frame');
  checkOption('format', format, isFormat(format), '"webm" or "mp4"');
  checkOption(
    'onProgress',
    onProgress,
    !onProgress || typeof onProgress === 'function',
    'a function',
  );
  checkOption('signal', signal, !signal || typeof signal.aborted === 'boolean', 'an AbortSignal');
  const size = scaleSize({ width: element.sceneWidth, height: element.sceneHeight }, scale);
  checkBitmapSize(size, scale);
  return { seconds, count, fps, scale, format, size, onProgress, signal };
}
