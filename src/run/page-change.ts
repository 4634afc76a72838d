// Carries a change of the page's size or parameters into a run's history, as `effectOf` decides.
import { effectOf, type Effect } from './effect.js';
import { changedNames, isFlag, withParamsOf } from './params.js';
import type { EventKind } from './random.js';
import { isSameFraming, type Environment } from './record.js';
import type { Run } from './run.js';

/** How a simulation stands when the page changes. */
export interface Standing {
  /** The step that is shown, or is being sought. */
  readonly step: number;
  /** Whether it has no history yet. */
  readonly isBlank: boolean;
  /** A loaded run keeps its own size, and the parameters that have not changed. */
  readonly isLoaded: boolean;
  readonly isReplaying: boolean;
  readonly isFigure: boolean;
  /** Under `no-clear`, the picture is part of the state. */
  readonly drawsEveryStep: boolean;
}

/** Returns what the playhead has yet to do. After `wait`, the run is as it was. */
export function takeInChange(
  run: Run,
  before: Environment,
  page: Environment,
  standing: Standing,
): Effect {
  const { step, isBlank, isLoaded, isReplaying, isFigure, drawsEveryStep } = standing;
  const { reads, record, environment: own } = run;
  const isResized = !isSameFraming(page, before);
  const names = changedNames(before.params, page.params);
  const hasNewName = names.some((name) => !Object.hasOwn(before.params, name));
  const mayBeSpreadBy = (reader: EventKind): boolean =>
    hasNewName && reads.mayBeSpreadBy(reader, before.params);
  const losesFlag = names.some((name) => isFlag(before.params[name]) && !(name in page.params));
  const effect = effectOf({
    isResized: isResized && !isLoaded,
    // A guess must not cost a game its run.
    isReadBySetup: reads.isReadBy('setup', names) || (isFigure && mayBeSpreadBy('setup')),
    isReadByUpdate:
      reads.isReadBy('update', names) ||
      mayBeSpreadBy('update') ||
      losesFlag ||
      names.some((name) => record.paramNames.includes(name)),
    isInsideRecord: step < record.end,
    isReplaying,
    isFigure,
  });
  if (effect === 'wait') return effect;

  if (!isLoaded) run.environment = page;
  else if (names.length > 0) {
    const params = withParamsOf(page.params, own.params, (name) => names.includes(name));
    run.environment = { ...own, params };
  }
  if (isBlank || (effect === 'rerun' && !isLoaded)) run.applyEnvironment(0);
  else if (effect === 'record') run.applyEnvironment(Math.max(step, record.end) + 1);
  else if (names.length > 0) record.setParams(names, run.environment);
  if (effect === 'rerun') run.invalidate();

  const isPictureOutdated = drawsEveryStep && (isResized || reads.isReadBy('draw', names));
  return isPictureOutdated && effect !== 'restart' ? 'rerun' : effect;
}
