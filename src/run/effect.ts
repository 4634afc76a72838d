/** A change to a simulation that has begun, and what bears on it. */
export interface SimulationChange {
  /** `seed` or `fps` has changed. */
  readonly isNewRun?: boolean;
  readonly isResized?: boolean;
  /** Who has read any of the parameters that have changed. */
  readonly isReadBySetup?: boolean;
  readonly isReadByUpdate?: boolean;
  /** Whether recorded steps lie ahead. */
  readonly isInsideRecord?: boolean;
  readonly isReplaying?: boolean;
  /** A figure's whole course follows its settings. Any other simulation is a game. */
  readonly isFigure: boolean;
}

/**
 * - `redraw`: no step comes out differently.
 * - `record`: it counts from the next step that is not recorded, and a replay repeats it.
 * - `rerun`: the same moment is shown, as if it had always been so.
 * - `restart`: a new run begins.
 * - `wait`: it would cost the record, so it is decided again later.
 */
export type Effect = 'redraw' | 'record' | 'rerun' | 'restart' | 'wait';

export function effectOf(change: SimulationChange): Effect {
  const changesStart = change.isNewRun || change.isReadBySetup;
  const changesSteps = change.isResized || change.isReadByUpdate;
  if (!changesStart && !changesSteps) return 'redraw';
  if (change.isReplaying && !change.isNewRun) return 'wait';
  if (change.isFigure) return 'rerun';
  if (!changesStart) return 'record';
  return change.isInsideRecord && !change.isNewRun ? 'wait' : 'restart';
}
