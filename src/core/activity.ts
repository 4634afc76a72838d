import type { WhenHidden } from './pace.js';

/** Everything that has a say in whether a scene may run and draw. */
export interface Conditions {
  /** In a document that has a window. */
  readonly connected: boolean;
  /** Lazy, and out of view. */
  readonly asleep: boolean;
  /** Waiting for what the first frame needs. */
  readonly loading: boolean;
  readonly recording: boolean;
  /** Paused, held for reduced motion, or at playback rate 0. */
  readonly still: boolean;
  readonly lazy: boolean;
  readonly tabHidden: boolean;
  readonly whenHidden: WhenHidden;
}

/**
 * - `running`: updates and draws, on the display's refreshes.
 * - `background`: updates without draws, on a timer.
 * - `owing`: nothing happens, but the time will be made up.
 * - `still`: draws at the usual rate, without updates.
 * - `on-request`: draws only when asked to.
 * - `stopped`: nothing.
 */
export type Activity = 'running' | 'background' | 'owing' | 'still' | 'on-request' | 'stopped';

export function activityOf(conditions: Conditions): Activity {
  const { still, lazy, tabHidden, whenHidden } = conditions;
  if (isSuspended(conditions)) return 'stopped';
  if (tabHidden) {
    if (still || whenHidden === 'wait') return 'stopped';
    return whenHidden === 'run' ? 'background' : 'owing';
  }
  if (still) return lazy ? 'on-request' : 'still';
  return 'running';
}

function isSuspended({ connected, asleep, loading, recording }: Conditions): boolean {
  return !connected || asleep || loading || recording;
}

/** Whether `step()` may make a frame off the clock. */
export function mayStep({ recording }: Conditions): boolean {
  return !recording;
}

/** Whether a picture may be drawn off the clock, as for printing. */
export function mayDrawNow({ loading, recording }: Conditions): boolean {
  return !loading && !recording;
}

export function updatesFlow(activity: Activity): boolean {
  return activity === 'running' || activity === 'background';
}

export function timeCounts(activity: Activity): boolean {
  return updatesFlow(activity) || activity === 'owing';
}

export function mayDraw(activity: Activity): boolean {
  return activity === 'running' || activity === 'still' || activity === 'on-request';
}
