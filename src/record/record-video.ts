import type { GameCanvasElement } from '../element.js';
import { backgroundOf } from '../features/export/background.js';
import { exportedSize } from '../features/export/option-checks.js';
import { explainTainted } from '../features/export/tainted.js';
import { WHEN_READY } from '../features/export/when-ready.js';
import { EncodableFrame } from './encodable-frame.js';
import { openEncoder } from './encoder.js';
import { frameCount, readOptions, type VideoOptions } from './options.js';

/** Records the scene from where it stands now, frame by frame, whatever the machine's speed. */
export async function recordVideo(
  element: GameCanvasElement,
  options?: VideoOptions,
): Promise<Blob> {
  const settings = readOptions(element, options ?? {});
  const { from, fps, scale, format, onProgress, signal } = settings;
  throwIfAborted(signal);
  await unlessAborted(element[WHEN_READY](), signal);
  // Checked before the encoder is opened, and counted after, as the scene goes on meanwhile.
  frameCount(element, settings);
  const size = exportedSize({ width: element.sceneWidth, height: element.sceneHeight }, scale);
  // Reading the `canvas` property would keep a lazy element from ever giving its bitmap back.
  const background = backgroundOf(element, element.renderRoot?.querySelector('canvas'));
  const frame = new EncodableFrame(size, background);
  const encoder = await openEncoder(frame.canvas, format, fps);
  const count = frameCount(element, settings);
  const frames = element.frames({ count, fps, scale, from });
  try {
    for (let done = 0; done < count; done += 1) {
      onProgress?.(done / count);
      throwIfAborted(signal);
      const { value: picture } = await unlessAborted(frames.next(), signal);
      if (picture) frame.paint(picture);
      await unlessAborted(encoder.addFrame(), signal);
      await nextTask();
    }
    await frames.return();
    const video = await unlessAborted(encoder.finish(), signal);
    onProgress?.(1);
    return video;
  } catch (error) {
    // Not awaited: it cannot finish while the first frame still waits for an image.
    void frames.return();
    // The first error is the one that explains what went wrong.
    await encoder.cancel().catch(() => undefined);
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

/** Lets the page paint and hear clicks. Unlike a timer, a message is not slowed in a hidden tab. */
function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
