import type { WhenHidden } from './pace.js';

/** Everything that has a say in whether a scene may run and draw. */
export interface Conditions {
  /** In a document that has a window. */
  readonly connected: boolean;
  /** Out of view, and told to save power. */
  readonly asleep: boolean;
  /** Waiting for files. */
  readonly loading: boolean;
  /** Its scene has yet to come, or has failed. */
  readonly sceneless: boolean;
  /** An export is making its frames, off the clock. */
  readonly exporting: boolean;
  /** Paused, ended, at playback rate 0, or held by a feature. */
  readonly still: boolean;
  /** While still, it draws only when it is asked to. */
  readonly onRequest: boolean;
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
  const { still, onRequest, tabHidden, whenHidden } = conditions;
  if (isSuspended(conditions)) return 'stopped';
  if (tabHidden) {
    if (still || whenHidden === 'wait') return 'stopped';
    return whenHidden === 'run' ? 'background' : 'owing';
  }
  if (still) return onRequest ? 'on-request' : 'still';
  return 'running';
}

function isSuspended({ connected, asleep, loading, sceneless, exporting }: Conditions): boolean {
  return !connected || asleep || loading || sceneless || exporting;
}

/** Whether `step()` may make a frame off the clock. */
export function mayStep({ sceneless, exporting }: Conditions): boolean {
  return !sceneless && !exporting;
}

/** Whether a picture may be drawn off the clock, as for printing. */
export function mayDrawNow(conditions: Conditions): boolean {
  return mayStep(conditions) && !conditions.loading;
}

/** Whether a frame may still draw, after what its listeners have done. An export needs every one. */
export function mayFinishFrame(
  before: Conditions,
  { connected, sceneless, exporting }: Conditions,
): boolean {
  return exporting || (!sceneless && (connected || !before.connected));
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
