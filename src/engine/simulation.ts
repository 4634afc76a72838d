import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import { DRAW_ONLY } from '../core/loop.js';
import { lastStep, stepAt, type Timeline } from '../core/timeline.js';
import { warn } from '../core/warn.js';
import { effectOf, type Effect } from '../run/effect.js';
import { hasPress } from '../run/input/input-frame.js';
import { changedNames } from '../run/params.js';
import type { Environment, RunRecord } from '../run/record.js';
import type { Run } from '../run/run.js';
import { nextTask } from './frame-clock.js';
import type { LocalPlayer } from './local-player.js';
import {
  keyOfRun,
  keyOfSetup,
  NO_PARAMS,
  type PlayerSettings,
  type SetupFailure,
  type SimulationSettings,
} from './player.js';
import { SceneDriver } from './scene-driver.js';
import { Seeker } from './seeker.js';
import type { Playhead } from './stage.js';

/** At 60 a second, this is 46 hours. `step()` could not get further without freezing the page. */
const MOST_STEPS_IN_A_SEEK = 10_000_000;

const NO_ENVIRONMENT: Environment = { size: { width: 0, height: 0 }, params: NO_PARAMS.values };

/** The playhead of a simulation: its time is a number of steps, and the state is made to follow. */
export class Simulation implements Playhead {
  /** The step that is shown, or is being sought. */
  frame = 0;
  seeking = false;
  /** Whether the seek is to another moment, so that the way there is worth showing. */
  isTravelling = false;
  failure: SetupFailure | null = null;
  readonly seeker: Seeker;
  readonly #player: LocalPlayer;
  #settings: PlayerSettings;
  #driver: SceneDriver;
  /** The page's size and parameters, as far as they have been taken in. */
  #page = NO_ENVIRONMENT;
  /** Changes wait while a second run is on its way, so that a drag shows pictures all along. */
  #isSecondRun = false;
  /** That of the former scene, until the end of the task in which it was replaced. */
  #formerRecord: RunRecord | null = null;
  #drewEveryStep = false;

  constructor(player: LocalPlayer, time: number) {
    this.#player = player;
    this.#settings = player.settings;
    this.seeker = new Seeker(this, player);
    this.#driver = this.#newDriver();
    this.#moveTo(time);
  }

  get time(): number {
    return this.frame / this.#fps;
  }

  get ended(): boolean {
    return !this.#timeline.loop && this.frame >= this.#lastStep;
  }

  get state(): unknown {
    return this.#run.state;
  }

  get isSetUp(): boolean {
    return this.#run.isValid;
  }

  get canGoBack(): boolean {
    return this.#driver.canGoBack;
  }

  /** Whether the state, and a `no-clear` picture, are those of `frame` at this layout. */
  isUpToDate({ scene }: Layout): boolean {
    return this.#isThere && !this.#isSecondRun && isSameSize(scene, this.#page.size);
  }

  configure(settings: PlayerSettings): void {
    const [before, time, hasBegun] = [this.#settings, this.time, this.#hasBegun];
    this.#settings = settings;
    if (this.failure && this.failure.key !== keyOfSetup(settings)) {
      this.#replaceDriver();
      this.#moveTo(time);
    } else if (keyOfRun(settings) !== keyOfRun(before)) {
      this.#run.fps = this.#fps;
      this.#run.invalidate();
      this.#run.restart();
      this.#moveTo(time);
      if (hasBegun) this.#runAgain(effectOf({ isNewRun: true, hasDuration: this.#hasDuration }));
    } else if (this.frame > this.#lastStep) {
      this.#moveTo(time);
    }
    if (settings.params !== before.params) this.#followPage();
    const driver = this.#driver;
    const gainsDuration = this.#hasDuration && before.timeline.duration === null;
    // A listener that comes late, as from a framework, has missed the start.
    const gainsListener = driver.wasSetupHeard === false && this.#own.setupListener === 'yes';
    if (gainsListener) driver.wasSetupHeard = driver.canGoBack = true;
    if (gainsListener || (gainsDuration && this.#run.record.environments.length > 1)) {
      if (gainsDuration) this.#run.applyEnvironment(0);
      this.#run.invalidate();
      this.#runAgain('rerun');
    }
  }

  /** It warns if it does. */
  refusesSeek(time: number): boolean {
    const isTooFar = this.#stepAt(time) - this.#run.step > MOST_STEPS_IN_A_SEEK;
    if (isTooFar)
      warn(
        `time="${time}" is more than ${MOST_STEPS_IN_A_SEEK} steps of the simulation away. It is ignored.`,
      );
    return isTooFar;
  }

  seek(time: number): void {
    if (this.#formerRecord && !this.#hasBegun) this.#run.record = this.#formerRecord;
    this.frame = this.#stepAt(time);
    this.seeking = this.isTravelling = true;
  }

  reset(time: number): void {
    if (this.#run.record.end > 0) {
      const record = (this.#formerRecord = this.#run.record);
      void nextTask().then(() => this.#formerRecord === record && (this.#formerRecord = null));
    }
    this.#replaceDriver();
    this.#moveTo(time);
  }

  /** `setup` comes with the next piece of work. */
  restart(): void {
    this.#driver.scrubber.abandon();
    this.#run.restart();
    this.#moveTo(0);
  }

  /** Under `no-clear`, for a picture that is blank or is of another moment. */
  drawAllAgain(): void {
    this.#driver.scrubber.abandon();
    this.seeking = true;
  }

  advance(dt: number): void {
    const { input, stage, isExporting } = this.#player;
    const { scrubber } = this.#driver;
    if (!this.#prepare()) return;
    this.#driver.drawWatch.endGap();
    if (!scrubber.visit()) this.#mend();
    if (this.seeking || !this.#isThere) return;
    if (this.frame >= this.#lastStep) {
      scrubber.leave();
      this.restart();
      return void this.#prepare();
    }
    if (!isExporting) input.beginUpdate(dt);
    if (!isExporting && hasPress(input.frame)) this.#run.cut(this.frame);
    this.frame += 1;
    if (this.ended) stage.noteEnd();
    scrubber.advance(isExporting ? null : input.frame);
    if (!isExporting) input.endUpdate();
  }

  draw(alpha: number): void {
    this.#prepare();
    // While it seeks, the frame that began the seek still shows the state that there is.
    if (!this.#hasBegun || this.failure) return;
    if (!this.#driver.draw(this.#run.step === 0 ? 1 : alpha)) this.#mend();
  }

  /** Shows the moment that a long seek has come to. */
  drawOnTheWay(): void {
    const run = this.#run;
    run.isSeeking = true;
    this.#player.loop.shoot({ ...DRAW_ONLY, alpha: 1 });
    run.isSeeking = false;
  }

  /** Works on a seek or a restart until it is done, or `isTimeUp`. */
  work(isTimeUp: () => boolean): void {
    this.#followPage();
    // A listener may seek, restart or replace the scene at any step.
    while (!this.#isThere && !this.failure) {
      this.#moveRun();
      if (isTimeUp()) return;
    }
    this.seeking = this.isTravelling = false;
  }

  /** Takes in the changes that have waited for a second run. */
  stopWaiting(): void {
    this.#isSecondRun = false;
    this.#followPage();
  }

  get #run(): Run {
    return this.#driver.run;
  }

  get #own(): SimulationSettings {
    return this.#settings.simulation as SimulationSettings;
  }

  get #fps(): number {
    return this.#own.fps;
  }

  get #timeline(): Timeline {
    return this.#settings.timeline;
  }

  get #lastStep(): number {
    return lastStep(this.#fps, this.#timeline);
  }

  get #hasDuration(): boolean {
    return this.#settings.timeline.duration !== null;
  }

  get #hasBegun(): boolean {
    return this.#driver.wasSetupHeard !== null;
  }

  get #isThere(): boolean {
    return this.#driver.scrubber.isAt(this.frame);
  }

  #stepAt(time: number): number {
    return stepAt(time, this.#fps, this.#timeline);
  }

  #newDriver(): SceneDriver {
    return new SceneDriver(this.#player, this.#fps, this.#page);
  }

  #replaceDriver(): void {
    this.#driver = this.#newDriver();
    this.failure = null;
  }

  #moveTo(time: number): void {
    this.frame = this.#stepAt(time);
    this.seeking = this.isTravelling = this.frame > 0 || this.#run.isValid;
    this.#isSecondRun = false;
  }

  /** Returns whether the state is that of `frame`. At the start, `setup` is all that it takes. */
  #prepare(): boolean {
    if (this.seeking || this.failure) return false;
    this.#followPage();
    if (!this.seeking && !this.#run.isValid) this.#moveRun();
    if (this.seeking) this.#player.reportChange();
    return !this.seeking && !this.failure && this.#run.isValid;
  }

  /** Seeks the present step again, since it has come out otherwise than before. */
  #mend(): void {
    this.seeking = true;
    this.#player.reportChange();
  }

  #moveRun(): void {
    const driver = this.#driver;
    driver.run.isSeeking = this.seeking;
    driver.scrubber.moveToward(this.frame);
    driver.run.isSeeking = false;
    if (!driver.failure || driver !== this.#driver) return;
    this.failure = { cause: driver.failure.cause, key: keyOfSetup(this.#settings) };
    this.seeking = this.#player.hasDrawn = false;
    this.#player.stage.reset();
    this.#player.reportChange();
  }

  #runAgain(effect: Effect): void {
    const player = this.#player;
    player.seekToTell = effect === 'restart' ? null : 'due';
    if (effect === 'restart') {
      this.restart();
      player.loop.restart();
    } else {
      this.#driver.scrubber.abandon();
      this.seeking = this.#isSecondRun = true;
      this.isTravelling = false;
    }
  }

  /** Takes in a change of the size or of the parameters. */
  #followPage(): void {
    const run = this.#run;
    const { drawsEveryStep } = this.#driver;
    if (drawsEveryStep !== this.#drewEveryStep) this.#driver.scrubber.forgetFrom(0);
    if (drawsEveryStep && !this.#drewEveryStep && this.#hasBegun) this.drawAllAgain();
    this.#drewEveryStep = drawsEveryStep;
    if (this.#isSecondRun && run.isValid) return;
    const before = this.#page;
    const size = this.#player.surface.layout?.scene ?? before.size;
    const params = (this.#settings.params ?? NO_PARAMS).values;
    const isResized = !isSameSize(size, before.size);
    if (!isResized && params === before.params) return;
    const names = changedNames(before.params, params);
    const effect = effectOf({
      isResized,
      isReadBySetup: run.reads.isReadBy('setup', names),
      isReadByUpdate: run.reads.isReadBy('update', names),
      isInsideRecord: this.frame < run.record.end,
      hasDuration: this.#hasDuration,
    });
    if (effect === 'wait') return;
    this.#page = run.environment = { size, params };
    const isBlank = !this.#hasBegun && run.record.end === 0;
    if (isBlank || effect === 'rerun') run.applyEnvironment(0);
    else if (effect === 'record') run.applyEnvironment(Math.max(this.frame, run.record.end) + 1);
    else if (effect === 'redraw') run.record.setParams(names, run.environment);
    if (!this.#hasBegun) return;
    if (effect === 'rerun' || effect === 'restart') this.#runAgain(effect);
    else if (drawsEveryStep && run.reads.isReadBy('draw', names)) this.#runAgain('rerun');
  }
}
