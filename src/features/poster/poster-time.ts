import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';

/** Shows the moment of `poster-time` in a figure that starts paused or is held for reduced motion, until it is played or moved. */
export class PosterTime implements Feature {
  static readonly attributes = ['poster-time', 'duration', 'fps', 'loop'];
  readonly #director: Director;
  #time: number | null = null;
  /** Where the scene has been put, while it stands there for this reason alone. */
  #shownTime: number | null = null;
  /** Whether it stood there when an attribute changed, which may have moved it since. */
  #isOutdated = false;
  #isSettingTime = false;
  #wasMoved = false;
  /** Whether it has played, so that a pause is no longer how it starts. */
  #hasRun = false;

  static isUsed({ element }: Director): boolean {
    return element.hasAttribute('poster-time');
  }

  constructor(director: Director) {
    this.#director = director;
  }

  get isShown(): boolean {
    return this.#isSettingTime || this.#shownTime !== null;
  }

  readAttributes(): void {
    this.#time = this.#director.element.posterTime;
    this.#isOutdated ||= this.#shownTime === this.#director.position.time;
  }

  timeWasSet(): void {
    if (this.#isSettingTime) return;
    this.#wasMoved = true;
    this.#forgetShownTime();
  }

  willPlay(): void {
    this.#goBackToStart();
  }

  willAdvance(): void {
    this.#wasMoved = true;
    this.#goBackToStart();
  }

  synced(): void {
    const director = this.#director;
    if (
      this.#isSettingTime ||
      !director.connected ||
      director.player.isExporting ||
      !director.calls.isEmpty
    )
      return;
    const { paused } = director.element;
    const isHeld = director.isHeld('awaiting-play');
    this.#hasRun ||= director.player.running && director.player.hasStarted;
    if (director.isHeld('following')) return this.#forgetShownTime();
    if (!(isHeld || (paused && !this.#hasRun)) || this.#time === null) return this.#goBackToStart();
    const { time } = director.position;
    // A new scene, or a restart, has put it back to 0.
    const isDue = this.#isOutdated || (time === 0 && time !== this.#shownTime);
    if (!isDue || this.#wasMoved || director.wasPlayed) return;
    this.#isOutdated = false;
    this.#setTime(this.#time);
    this.#shownTime = director.position.time;
  }

  #goBackToStart(): void {
    const isUnmoved = this.#isOutdated || this.#shownTime === this.#director.position.time;
    this.#forgetShownTime();
    if (isUnmoved) this.#setTime(0);
  }

  #forgetShownTime(): void {
    this.#shownTime = null;
    this.#isOutdated = false;
  }

  #setTime(time: number): void {
    this.#isSettingTime = true;
    this.#director.seekNow(time);
    this.#isSettingTime = false;
  }
}
