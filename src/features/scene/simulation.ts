import { paceOf } from '../../core/pace.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { listen } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import { keyOfSetup, type PlayerSettings, type SetupFailure } from '../../engine/player.js';
import { announceFailure, sceneError } from './scene-load.js';
import { SceneFeature } from './scene.js';

/** Tells the player of `simulation` and `seed`, and the page of a `setup` that has failed. */
export class SimulationFeature implements Feature {
  static readonly attributes = ['simulation', 'seed', 'fps'];
  readonly #director: Director;
  #seed = '0';
  /** Null without `simulation`. */
  #fps: number | null = null;
  #reported: { readonly failure: SetupFailure; readonly error: Error } | null = null;

  static isUsed({ element }: Director): boolean {
    return element.hasAttribute('simulation') || element.hasAttribute('seed');
  }

  constructor(director: Director) {
    this.#director = director;
    new Watch(director.element, (window) => [
      listen(
        window,
        'beforeprint',
        () => director.ownPlayer.seeking && director.ownPlayer.drawNow(),
      ),
    ]);
  }

  get hold(): Hold | null {
    return this.#failure ? 'failed' : null;
  }

  get error(): Error | null {
    return this.#failure && (this.#reported?.error ?? null);
  }

  readAttributes(): void {
    const director = this.#director;
    this.#seed = String(director.element.seed);
    this.#fps = director.element.simulation ? (director.element.fps ?? 60) : null;
  }

  adjust(settings: PlayerSettings): PlayerSettings {
    const [seed, fps] = [this.#seed, this.#fps];
    if (fps === null) return { ...settings, seed };
    const { element } = this.#director;
    const { duration, loop } = settings.timeline;
    const { interpolate, maxLag, whenHidden, playbackRate } = element;
    return {
      ...settings,
      seed,
      simulation: { fps, setupListener: this.#director.hasListener('setup') },
      pace: paceOf({ fps, frameSkip: true, interpolate, maxLag, whenHidden, playbackRate }),
      timeline: { duration: duration && Math.max(1, Math.round(duration * fps)) / fps, loop },
    };
  }

  synced(): void {
    const director = this.#director;
    const failure = this.#failure;
    if (failure === (this.#reported?.failure ?? null)) return;
    const url = director.features.find(SceneFeature)?.url ?? null;
    this.#reported = failure && { failure, error: sceneError(url, failure.cause) };
    if (this.#reported) announceFailure(director, this.#reported.error);
    else director.sync();
  }

  /** A worker hears of a change later than the page, and goes on reporting the failure until then. */
  get #failure(): SetupFailure | null {
    const failure = this.#director.player.setupFailure;
    return failure && failure.key === keyOfSetup(this.#director.settings()) ? failure : null;
  }
}
