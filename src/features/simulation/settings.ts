import type { Timeline } from '../../core/timeline.js';
import type { FullSettings } from '../player/full-player.js';

export interface SimulationSettings {
  /** Steps a second. */
  readonly fps: number;
  /** Whether the page listens for `setup`. A listener may have been added before the tag was defined. */
  readonly setupListener: 'yes' | 'no' | 'unknown';
}

/** The step that is nearest to a time, within the timeline. */
export function stepAt(time: number, fps: number, timeline: Timeline): number {
  return Math.max(0, Math.min(Math.round(time * fps), lastStep(fps, timeline)));
}

/** A loop never shows the step at its duration, which is its start again. */
export function lastStep(fps: number, { duration, loop }: Timeline): number {
  return duration === null ? Infinity : Math.round(duration * fps) - Number(loop);
}

/** A change of this begins another run. */
export function keyOfRun({ seed, simulation }: FullSettings): string {
  return `${seed} ${simulation?.fps}`;
}

/** A failed `setup` is tried again when this changes. */
export function keyOfSetup(settings: FullSettings): string {
  return `${keyOfRun(settings)} ${settings.params?.version}`;
}
