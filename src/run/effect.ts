/** A change to a simulation that has begun, and what bears on it. */
export interface SimulationChange {
  /** `seed` or `fps` has changed. */
  readonly isNewRun?: boolean;
  readonly isResized?: boolean;
  /** Who has read any of the parameters that have changed. */
  readonly isReadBySetup?: boolean;
  readonly isReadByUpdate?: boolean;
  /** With a duration it is a figure, whose whole course follows its settings. Without, it is a game. */
  readonly hasDuration: boolean;
}

/**
 * - `redraw`: no step comes out differently.
 * - `record`: it counts from the next step, and a replay repeats it.
 * - `rerun`: the same moment is shown, as if it had always been so.
 * - `restart`: a new run begins.
 */
export type Effect = 'redraw' | 'record' | 'rerun' | 'restart';

export function effectOf(change: SimulationChange): Effect {
  const changesStart = change.isNewRun || change.isReadBySetup;
  const changesSteps = change.isResized || change.isReadByUpdate;
  if (!changesStart && !changesSteps) return 'redraw';
  if (change.hasDuration) return 'rerun';
  return changesStart ? 'restart' : 'record';
}
