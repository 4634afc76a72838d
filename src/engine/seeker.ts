import { mayDrawNow, type Conditions } from '../core/activity.js';
import { DRAW_ONLY } from '../core/loop.js';
import { nextTask } from './frame-clock.js';
import type { LocalPlayer } from './local-player.js';
import type { MaybeWait } from './player.js';
import type { Simulation } from './simulation.js';

/** With one update and the draw on top, a task stays under the 50 ms that make it a long one. */
const SLICE = 0.04;
/** What the page can spare of a refresh. */
const SLICE_IN_A_REFRESH = 0.01;
/** A seek that takes longer than this shows where it has come to, this often. */
const PICTURE_PERIOD = 0.1;

/** Spreads a simulation's seek over tasks. */
export class Seeker {
  readonly #simulation: Simulation;
  readonly #player: LocalPlayer;
  #isScheduled = false;
  /** Null unless a seek is under way. One that replaces it keeps the rhythm, so that a drag shows pictures. */
  #nextPictureAt: number | null = null;

  constructor(simulation: Simulation, player: LocalPlayer) {
    this.#simulation = simulation;
    this.#player = player;
  }

  /** Call after anything that may have begun a seek, or have let one go on. */
  schedule(): void {
    const isDue = this.#isDue;
    if (!isDue) this.#nextPictureAt = null;
    if (this.#isScheduled || !isDue) return;
    this.#isScheduled = true;
    void nextTask().then(() => {
      this.#isScheduled = false;
      if (!this.#isDue) return;
      this.#workAndShow();
      if (!this.#simulation.seeking) this.#arrive(true);
      this.schedule();
    });
  }

  /** For a seek that should show in the present refresh. A long one goes on as usual. */
  hurry(): void {
    if (!this.#isDue) return;
    this.#workFor(SLICE_IN_A_REFRESH);
    if (!this.#simulation.seeking) this.#arrive(false);
  }

  /** For a call that cannot wait. */
  finishNow(): void {
    if (this.#player.loop.isInFrame) return;
    this.#player.frameLayout(true);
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

  /** Null once the player has no use for this simulation. */
  get #conditions(): Conditions | null {
    return this.#player.simulation === this.#simulation ? this.#player.conditions : null;
  }

  get #hasWork(): boolean {
    return this.#simulation.seeking || !this.#simulation.isUpToDate(this.#player.layout);
  }

  get #isDue(): boolean {
    const conditions = this.#simulation.seeking && this.#conditions;
    // An export drives its own seek.
    return Boolean(
      conditions && conditions.connected && !conditions.asleep && mayDrawNow(conditions),
    );
  }

  /** A listener may replace the scene in the middle of a slice. An export goes on with the old one. */
  get #hasLostScene(): boolean {
    const conditions = this.#conditions;
    return !conditions || (conditions.sceneless && !conditions.exporting);
  }

  #workAndShow(): void {
    const { clock } = this.#player;
    const pictureAt = (this.#nextPictureAt ??= clock.now() + PICTURE_PERIOD);
    this.#workFor(Math.min(SLICE, pictureAt - clock.now()));
    if (!this.#isDue || clock.now() < pictureAt) return;
    this.#nextPictureAt = clock.now() + PICTURE_PERIOD;
    const { simulation, conditions } = this.#player.settings;
    const isShown = this.#simulation.isTravelling && !simulation?.keepsPicture;
    if (isShown && !conditions.tabHidden) this.#simulation.drawOnTheWay();
  }

  #arrive(measuresAfresh: boolean): void {
    const player = this.#player;
    if (!player.seeking && mayDrawNow(player.conditions)) {
      player.loop.dropDrawRequest();
      (measuresAfresh ? player : player.loop).shoot(DRAW_ONLY);
    }
    this.#simulation.stopWaiting();
    player.reportChange();
  }

  #workFor(seconds: number): void {
    const { stage, loop, clock } = this.#player;
    const deadline = clock.now() + seconds;
    loop.runAlone(() => {
      stage.begin(false);
      this.#simulation.work(() => clock.now() >= deadline || this.#hasLostScene);
    });
    this.#player.reportChange();
  }
}
