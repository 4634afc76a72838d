import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { followReducedMotion, type HostWindow, type Stop } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';

/** Holds the scene still for a visitor who prefers reduced motion, until it is started on purpose. */
export class ReducedMotion implements Feature {
  static readonly attributes = ['controls'];
  readonly #director: Director;
  readonly #watch: Watch;
  #isPreferred = false;
  #wasStarted: boolean;

  static isUsed({ element }: Director): boolean {
    return element.controls;
  }

  constructor(director: Director) {
    this.#director = director;
    this.#wasStarted = director.wasPlayed;
    this.#watch = new Watch(director.element, (window) => this.#watchPreference(window));
  }

  get hold(): Hold | null {
    return this.#isPreferred && !this.#wasStarted ? 'awaiting-play' : null;
  }

  readAttributes(): void {
    // Without controls, nobody could start the scene.
    this.#watch.enabled = this.#director.element.controls;
  }

  willPlay(): void {
    this.#wasStarted = true;
    this.#director.sync();
  }

  #watchPreference(window: HostWindow): Stop[] {
    const stops = followReducedMotion(window, (isPreferred, isChange) => {
      this.#isPreferred = isPreferred;
      if (!isChange) return;
      // A new preference is a newer wish than an earlier press of the button.
      this.#wasStarted = false;
      this.#director.sync();
    });
    return [...stops, () => (this.#isPreferred = false)];
  }
}
