import type { Stop } from './watch.js';

export type Timers = Pick<WindowOrWorkerGlobalScope, 'setTimeout' | 'clearTimeout'>;

/** Calls back once, unless it is stopped first. */
export function delay(scope: Timers, milliseconds: number, callback: () => void): Stop {
  const timer = scope.setTimeout(callback, milliseconds);
  return () => scope.clearTimeout(timer);
}
