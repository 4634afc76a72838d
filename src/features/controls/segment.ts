import { normalize, readTime, textOf } from '../../core/parsers.js';
import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import {
  positionAfterSeek,
  type Goal,
  type PlayerSettings,
  type PlayOptions,
} from '../../engine/player.js';

/** Null for a time that is left out, or is bad. */
export function readOptionalTime(value: unknown, name: string): number | null {
  const time = normalize(textOf(value)) ? readTime(value, NaN, name) : NaN;
  return Number.isNaN(time) ? null : time;
}

/** Plays from one time to another. */
export class Segment implements Feature {
  readonly #director: Director;
  #goal: Goal | undefined;
  #goalCount = 0;

  constructor(director: Director) {
    this.#director = director;
  }

  get goal(): Goal | undefined {
    return this.#goal;
  }

  /** `playOn` is `play()` without options. */
  play(options: PlayOptions, playOn: () => void): void {
    const director = this.#director;
    const from = readOptionalTime(options.from, 'from');
    const to = readOptionalTime(options.to, 'to');
    if (from !== null) director.seek(from);
    if (to === null) return playOn();
    // The moment of `poster-time` is not where playing begins.
    director.inTurn(() => director.features.tell('willAdvance'));
    const { time, frame } = director.position;
    const end = positionAfterSeek(to, frame, director.settings(), director.player.replayLength);
    if (end.time <= time) {
      if (end.time < time) director.seek(to);
      return director.element.pause();
    }
    playOn();
    // After the seek, which may be waiting for an export.
    director.inTurn(() => this.#setGoal({ number: (this.#goalCount += 1), time: to }));
  }

  complete(settings: PlayerSettings): PlayerSettings {
    return this.#goal ? { ...settings, goal: this.#goal } : settings;
  }

  willPlay(): void {
    this.#director.inTurn(() => this.#setGoal(undefined));
  }

  timeWasSet(): void {
    this.#setGoal(undefined);
  }

  willRestart(): void {
    this.#setGoal(undefined);
  }

  synced(): void {
    if (this.#director.element.paused) this.#setGoal(undefined);
  }

  #setGoal(goal: Goal | undefined): void {
    if (goal === this.#goal) return;
    this.#goal = goal;
    this.#director.sync();
  }
}
