import { describeCause } from '../../player/describe-cause.js';

/** The error for a scene that could not be loaded or started. */
export function sceneError(url: string | null, cause: unknown): Error {
  const subject = url === null ? 'The scene' : `The scene ${url}`;
  return new Error(`<game-canvas>: ${subject} failed. ${describeCause(cause)}`, { cause });
}

export function announceFailure(element: Element, error: Error): void {
  console.error(error);
  element.dispatchEvent(new ErrorEvent('error', { message: error.message, error }));
}
