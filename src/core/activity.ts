import type { WhenHidden } from './pace.js';

/** Everything that has a say in whether a scene may run and draw. */
export interface Conditions {
  /** In a document that has a window. */
  readonly connected: boolean;
  /** Lazy, and out of view. */
  readonly asleep: boolean;
  /** Waiting for its assets. */
  readonly loading: boolean;
  /** Its scene has yet to come, or has failed. */
  readonly sceneless: boolean;
  readonly recording: boolean;
  /** Paused, ended, at playback rate 0, or held for reduced motion or by the seek bar. */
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

function isSuspended({ connected, asleep, loading, sceneless, recording }: Conditions): boolean {
  return !connected || asleep || loading || sceneless || recording;
}

/** Whether `step()` may make a frame off the clock. */
export function mayStep({ sceneless, recording }: Conditions): boolean {
  return !sceneless && !recording;
}

/** Whether a picture may be drawn off the clock, as for printing. */
export function mayDrawNow(conditions: Conditions): boolean {
  return mayStep(conditions) && !conditions.loading;
}

/** Whether a frame may still draw, after what its listeners have done. A recording needs every one. */
export function mayFinishFrame(
  before: Conditions,
  { connected, sceneless, recording }: Conditions,
): boolean {
  return recording || (!sceneless && (connected || !before.connected));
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
