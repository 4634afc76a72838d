import { paceOf, type Pace } from '../../core/pace.js';
import { normalize } from '../../core/parsers.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { followReducedMotion, listen } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import { keyOfSetup, type PlayerSettings, type SetupFailure } from '../../engine/player.js';
import type { SceneTraits } from '../../engine/scene.js';
import { States } from '../controls/states.js';
import { PosterTime } from '../poster/poster-time.js';
import { announceFailure, sceneError } from './scene-load.js';
import { SceneFeature } from './scene.js';

/** Settings with what the attributes would make of a simulation. `choice` is that of `simulation` itself. */
interface Undecided extends PlayerSettings {
  readonly ifSimulation?: {
    readonly choice: boolean | null;
    readonly fps: number;
    readonly pace: Pace;
  };
}

/** Decides whether the scene is a simulation, tells the player so, and the page of a `setup` that has failed. */
export class SimulationFeature implements Feature {
  static readonly attributes = ['simulation', 'seed'];
  readonly #director: Director;
  /** Those of the latest scene that has arrived. */
  #traits: SceneTraits | null = null;
  /** Whether that scene is a simulation even without the attribute. */
  #isImplied = false;
  #prefersReducedMotion = false;
  #reported: { readonly failure: SetupFailure; readonly error: Error } | null = null;

  static isUsed({ element }: Director): boolean {
    return element.hasAttribute('simulation') || element.hasAttribute('seed');
  }

  constructor(director: Director) {
    const { element, ownPlayer } = (this.#director = director);
    director.features.use(States);
    new Watch(element, (window) => [
      listen(window, 'beforeprint', () => ownPlayer.seeking && ownPlayer.drawNow()),
      ...followReducedMotion(window, (isPreferred, isChange) => {
        this.#prefersReducedMotion = isPreferred;
        if (isChange) director.sync();
      }),
    ]);
  }

  get hold(): Hold | null {
    return this.#failure ? 'failed' : null;
  }

  get error(): Error | null {
    return this.#failure && (this.#reported?.error ?? null);
  }

  adjust(settings: PlayerSettings): Undecided {
    const { element } = this.#director;
    const fps = element.fps ?? 60;
    const { interpolate, maxLag, whenHidden, playbackRate } = element;
    const pace = paceOf({ fps, frameSkip: true, interpolate, maxLag, whenHidden, playbackRate });
    const choice =
      normalize(element.getAttribute('simulation')) === null ? null : element.simulation;
    return { ...settings, seed: String(element.seed), ifSimulation: { choice, fps, pace } };
  }

  /** Not in `adjust`, whose result an export may have kept from before the scene arrived. */
  complete({ ifSimulation, ...settings }: Undecided): PlayerSettings {
    this.#followScene();
    if (!ifSimulation) return this.complete(this.adjust(settings));
    const { choice, fps, pace } = ifSimulation;
    if (!(choice ?? this.#isImplied)) return settings;
    const { duration, loop } = settings.timeline;
    const { features } = this.#director;
    return {
      ...settings,
      simulation: {
        fps,
        setupListener: this.#director.hasListener('setup'),
        scene: this.#traits,
        keepsPicture: this.#prefersReducedMotion || Boolean(features.find(PosterTime)?.isShown),
      },
      pace,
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

  #followScene(): void {
    const { element, features, player } = this.#director;
    const scene = features.find(SceneFeature);
    // Until the next scene is there, all stays as it was for the last one.
    const traits = scene?.traits === undefined ? this.#traits : scene.traits;
    if (traits !== this.#traits) this.#isImplied = traits?.hasSetup ?? false;
    // A script may set the attributes just after the scene.
    const isOpen = traits !== this.#traits || !(player.hasDrawn || player.frame > 0 || scene?.hold);
    const hasBar = element.controls && this.#director.ownDuration !== null;
    const isScrubbed = hasBar || element.timeFrom !== null;
    if (isOpen && traits?.hasUpdate && isScrubbed) this.#isImplied = true;
    this.#traits = traits;
  }

  /** A worker hears of a change later than the page, and goes on reporting the failure until then. */
  get #failure(): SetupFailure | null {
    const failure = this.#director.player.setupFailure;
    return failure && failure.key === keyOfSetup(this.#director.settings()) ? failure : null;
  }
}
