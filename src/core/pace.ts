export type WhenHidden = 'wait' | 'catch-up' | 'run';

/** The timing settings as the author gave them. */
export interface TimingSettings {
  readonly fps: number | null;
  readonly frameSkip: boolean;
  readonly interpolate: boolean;
  readonly maxLag: number | null;
  readonly whenHidden: WhenHidden;
  readonly playbackRate: number;
}

/** The same settings with every default and implication worked out. */
export interface Pace {
  readonly step: number;
  /** Whether `dt` is always one step, rather than measured. */
  readonly fixed: boolean;
  readonly interpolate: boolean;
  readonly drawsEveryRefresh: boolean;
  readonly maxLag: number;
  readonly playbackRate: number;
}

export function paceOf(settings: TimingSettings): Pace {
  const step = 1 / (settings.fps ?? 60);
  const waits = settings.whenHidden === 'wait';
  const fixed = settings.frameSkip || !waits;
  const interpolate = fixed && settings.interpolate;
  return {
    step,
    fixed,
    interpolate,
    drawsEveryRefresh: fixed ? interpolate : settings.fps === null,
    maxLag: Math.max(settings.maxLag ?? (waits ? 1 : Infinity), 2 * step),
    playbackRate: settings.playbackRate,
  };
}
