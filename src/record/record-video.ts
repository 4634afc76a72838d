import { backgroundOf } from '../element/page/background.js';
import { PREPARE, type Prepare } from '../engine/export-hooks.js';
import { nextTask } from '../engine/frame-clock.js';
import type { FramesOptions } from '../features/export/frames.js';
import { explainTainted, exportedSize } from '../features/export/option-checks.js';
import type { GameCanvasElement } from '../features/game-canvas.js';
import { EncodableFrame } from './encodable-frame.js';
import { openEncoder, type Encoder } from './encoder.js';
import { countOf, readOptions, type VideoOptions } from './options.js';

/** Records the scene from where it stands now, frame by frame, whatever the machine's speed. */
export async function recordVideo(
  element: GameCanvasElement,
  options?: VideoOptions,
): Promise<Blob> {
  const settings = readOptions(element, options ?? {});
  const { count: given, from, fps, scale, format, onProgress, signal } = settings;
  throwIfAborted(signal);
  let film: { frame: EncodableFrame; encoder: Encoder; count: number } | undefined;
  const prepare: Prepare = async (scene, countFrames) => {
    // Checked before the encoder is opened, and counted after, as the scene goes on meanwhile.
    const count = (): number => countFrames() ?? countOf(undefined, fps);
    count();
    // Reading the `canvas` property would keep a lazy element from ever giving its bitmap back.
    const background = backgroundOf(element, element.renderRoot?.querySelector('canvas'));
    const frame = new EncodableFrame(exportedSize(scene, scale), background);
    const encoder = await openEncoder(frame.canvas, format, fps);
    film = { frame, encoder, count: count() };
    onProgress?.(0);
    if (signal?.aborted) await encoder.cancel();
    throwIfAborted(signal);
    return film.count;
  };
  const frames = element.frames({
    count: given,
    fps,
    scale,
    from,
    [PREPARE]: prepare,
  } as FramesOptions);
  try {
    let next = await unlessAborted(frames.next(), signal);
    if (!film) throw new Error('<game-canvas>: record.js needs a script of the same release.');
    const { frame, encoder, count } = film;
    for (let done = 1; !next.done; done += 1) {
      frame.paint(next.value);
      await unlessAborted(encoder.addFrame(), signal);
      await nextTask();
      if (done === count) break;
      onProgress?.(done / count);
      throwIfAborted(signal);
      next = await unlessAborted(frames.next(), signal);
    }
    await frames.return();
    const video = await unlessAborted(encoder.finish(), signal);
    onProgress?.(1);
    return video;
  } catch (error) {
    // Not awaited: it may have to wait for a worker's frame.
    void frames.return();
    // The first error is the one that explains what went wrong.
    await film?.encoder.cancel().catch(() => undefined);
    throw explainTainted(error);
  }
}

function abortError(): DOMException {
  return new DOMException('<game-canvas>: The recording was cancelled.', 'AbortError');
}

function throwIfAborted(signal: AbortSignal | undefined): void {
  if (signal?.aborted) throw abortError();
}

function unlessAborted<Result>(
  work: Promise<Result>,
  signal: AbortSignal | undefined,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    const abort = (): void => reject(abortError());
    if (signal?.aborted) abort();
    signal?.addEventListener('abort', abort);
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', abort));
  });
}
