import type { Cancel, Clock, Tick } from '../core/loop.js';

const TIMER_PERIOD_MS = 1000 / 60;

/** What the clock needs of a window or a worker. */
export type TimeScope = Pick<
  WindowOrWorkerGlobalScope,
  'performance' | 'setTimeout' | 'clearTimeout'
> &
  Partial<AnimationFrameProvider>;

/** A clock on `requestAnimationFrame`, or on a 60 Hz timer where there is none. */
export class FrameClock implements Clock {
  /** Follows an element into another window. Set it only while nothing is pending. */
  scope: TimeScope = globalThis;

  now(): number {
    return this.scope.performance.now() / 1000;
  }

  onRefresh(tick: Tick): Cancel {
    const { scope } = this;
    if (!scope.requestAnimationFrame) return this.onTimer(tick);
    // The frame's timestamp is even, while performance.now() trails it by a varying amount.
    const id = scope.requestAnimationFrame((timestamp) => tick(timestamp / 1000));
    return () => scope.cancelAnimationFrame?.(id);
  }

  onTimer(tick: Tick): Cancel {
    const { scope } = this;
    // Aiming at a fixed grid keeps late timers from adding up. A timer may also fire a little
    // early, and must not then aim at the same grid point again.
    const now = scope.performance.now();
    const due = Math.ceil((now + 2) / TIMER_PERIOD_MS) * TIMER_PERIOD_MS;
    const id = scope.setTimeout(() => tick(this.now()), Math.round(due - now));
    return () => scope.clearTimeout(id);
  }
}

/** Lets the page paint and hear clicks. Unlike a timer, a message is not slowed in a hidden tab. */
export function nextTask(): Promise<void> {
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(null);
  });
}
