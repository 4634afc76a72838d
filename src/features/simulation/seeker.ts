import { mayDrawNow, type Conditions } from '../../core/activity.js';
import type { Clock } from '../../core/clock.js';
import type { Layout } from '../../core/fit.js';
import type { Loop } from '../../core/loop.js';
import type { Stage } from '../../player/stage.js';
import type { MaybeWait } from '../player/full-player.js';
import { nextTask } from '../player/next-task.js';
import type { Simulation } from './simulation.js';

/** With one update and the draw on top, a task stays under the 50 ms that make it a long one. */
const SLICE = 0.04;

export interface SeekerHost {
  readonly stage: Stage;
  readonly loop: Loop;
  readonly clock: Clock;
  /** Those of the player, but for a seek. Null once it has no use for this simulation. */
  conditions(): Conditions | null;
  /** That of the next frame. */
  layout(): Layout;
  /** Called after each slice. */
  onProgress(): void;
  /** Called when a seek that went on by itself has arrived. */
  onArrival(): void;
}

/** Spreads a simulation's seek over tasks. */
export class Seeker {
  readonly #simulation: Simulation;
  readonly #host: SeekerHost;
  #isScheduled = false;

  constructor(simulation: Simulation, host: SeekerHost) {
    this.#simulation = simulation;
    this.#host = host;
  }

  /** Call after anything that may have begun a seek, or have let one go on. */
  schedule(): void {
    if (this.#isScheduled || !this.#isDue) return;
    this.#isScheduled = true;
    void nextTask().then(() => {
      this.#isScheduled = false;
      if (!this.#isDue) return;
      this.#workFor(SLICE);
      if (!this.#simulation.seeking) {
        this.#host.onArrival();
        this.#simulation.stopWaiting();
        this.#host.onProgress();
      }
      this.schedule();
    });
  }

  /** For a call that cannot wait. */
  finishNow(): void {
    this.#simulation.stopWaiting();
    if (this.#hasWork) this.#workFor(Infinity);
    this.#simulation.stopWaiting();
  }

  /** For an export, for as long as it `isWanted`. A short seek ends within the call. */
  finish(isWanted: () => boolean): MaybeWait {
    this.#simulation.stopWaiting();
    if (this.#hasWork) this.#workFor(SLICE);
    this.#simulation.stopWaiting();
    const { failure, seeking } = this.#simulation;
    if (failure) throw failure.cause;
    if (!seeking || this.#hasLostScene) return undefined;
    return nextTask().then(() => (isWanted() ? this.finish(isWanted) : undefined));
  }

  get #hasWork(): boolean {
    return this.#simulation.seeking || !this.#simulation.isUpToDate(this.#host.layout());
  }

  get #isDue(): boolean {
    const conditions = this.#simulation.seeking && this.#host.conditions();
    // An export drives its own seek.
    return Boolean(
      conditions && conditions.connected && !conditions.asleep && mayDrawNow(conditions),
    );
  }

  /** A listener may replace the scene in the middle of a slice. An export goes on with the old one. */
  get #hasLostScene(): boolean {
    const conditions = this.#host.conditions();
    return !conditions || (conditions.sceneless && !conditions.borrowed);
  }

  #workFor(seconds: number): void {
    const { stage, loop, clock } = this.#host;
    const deadline = clock.now() + seconds;
    loop.runAlone(() => {
      stage.begin(false);
      this.#simulation.work(() => clock.now() >= deadline || this.#hasLostScene);
    });
    this.#host.onProgress();
  }
}
