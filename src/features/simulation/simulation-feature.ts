import { paceOf } from '../../core/pace.js';
import { listen } from '../../dom/listen.js';
import { Watch } from '../../dom/watch.js';
import type { Feature, Hold } from '../../element/feature.js';
import type { PlayerSettings } from '../../player/player.js';
import type { FullDirector } from '../full-director.js';
import type { FullSettings, SetupFailure } from '../player/full-player.js';
import { announceFailure, sceneError } from '../scene/attempt.js';
import { SceneFeature } from '../scene/scene.js';
import { keyOfSetup } from './settings.js';

/** Tells the player of `simulation` and `seed`, and the page of a `setup` that has failed. */
export class SimulationFeature implements Feature {
  static readonly attributes = ['simulation', 'seed', 'fps'];
  readonly #director: FullDirector;
  #seed = '0';
  /** Null without `simulation`. */
  #fps: number | null = null;
  #reported: { readonly failure: SetupFailure; readonly error: Error } | null = null;

  static isUsed({ element }: FullDirector): boolean {
    return element.hasAttribute('simulation') || element.hasAttribute('seed');
  }

  constructor(director: FullDirector) {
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
    this.#seed = String(director.read('seed'));
    this.#fps = director.read('simulation') ? (director.element.fps ?? 60) : null;
  }

  adjust(settings: PlayerSettings): FullSettings {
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
