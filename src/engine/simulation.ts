import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import { DRAW_ONLY } from '../core/loop.js';
import { lastStep, stepAt, type Timeline } from '../core/timeline.js';
import { warn } from '../core/warn.js';
import { effectOf, type Effect } from '../run/effect.js';
import type { InputLog } from '../run/input-log.js';
import { takeInChange } from '../run/page-change.js';
import { isSameFraming, MOST_STEPS, type Environment, type Framing } from '../run/record.js';
import type { Run } from '../run/run.js';
import type { LocalPlayer } from './local-player.js';
import {
  isFigure,
  keyOfRun,
  keyOfSetup,
  NO_PARAMS,
  timelineOf,
  type KeptRun,
  type PlayerSettings,
  type RunControl,
  type SetupFailure,
  type SimulationSettings,
} from './player.js';
import { SceneDriver } from './scene-driver.js';
import { Seeker } from './seeker.js';
import type { Playhead } from './stage.js';

const NO_ENVIRONMENT: Environment = { size: { width: 0, height: 0 }, params: NO_PARAMS.values };

/** The playhead of a simulation: its time is a number of steps, and the state is made to follow. */
export class Simulation implements Playhead, RunControl {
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
  /** Whether the run has come from `loadRun()`, and keeps its own size and parameters. */
  #isLoaded = false;
  #isReplaying = false;
  #wantsTakeOver = false;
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

  get replayLength(): number | null {
    return this.#isReplaying ? this.#run.record.end / this.#fps : null;
  }

  get desync(): number | null {
    const { desyncStep } = this.#run;
    return desyncStep && desyncStep / this.#fps;
  }

  get kept(): KeptRun | null {
    if (this.#isBlank) return null;
    const { savableUpTo } = this.#run;
    const data = this.#run.dataOf(this.#settings.seed ?? '0');
    return { data, savableUpTo, isLoaded: this.#isLoaded, isReplaying: this.#isReplaying };
  }

  /** The worker's session sends the page only what has changed of it. */
  get inputLog(): InputLog {
    return this.#run.record.input;
  }

  /** Whether the state, and a `no-clear` picture, are those of `frame` at this layout. */
  isUpToDate(layout: Layout): boolean {
    return this.#isThere && !this.#isSecondRun && isSameFraming(framingOf(layout), this.#page);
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
      this.#dropRun();
      this.#moveTo(time);
      if (hasBegun) this.#runAgain(effectOf({ isNewRun: true, isFigure: isFigure(settings) }));
    } else if (this.frame > this.#lastStep) {
      this.#moveTo(time);
    }
    if (settings.params !== before.params) this.#followPage();
    const driver = this.#driver;
    const isWatched = this.#isLoaded || this.#isReplaying;
    const becomesFigure = isFigure(settings) && !isFigure(before) && !isWatched;
    // A listener that comes late, as from a framework, has missed the start.
    const gainsListener = driver.wasSetupHeard === false && this.#own.setupListener === 'yes';
    if (gainsListener) driver.wasSetupHeard = driver.canGoBack = true;
    if (gainsListener || (becomesFigure && this.#run.record.environments.length > 1)) {
      if (becomesFigure) this.#run.applyEnvironment(0);
      this.#run.invalidate();
      this.#runAgain('rerun');
    }
  }

  /** It warns if it does. */
  refusesSeek(time: number): boolean {
    const isTooFar = this.#stepAt(time) - this.#run.step > MOST_STEPS;
    if (isTooFar)
      warn(
        `time="${time}" is more than ${MOST_STEPS} steps of the simulation away. It is ignored.`,
      );
    return isTooFar;
  }

  seek(time: number): void {
    this.frame = this.#stepAt(time);
    this.seeking = this.isTravelling = true;
  }

  reset(time: number): void {
    this.#replaceDriver();
    this.#moveTo(time);
  }

  /** `setup` comes with the next piece of work. */
  restart(keepsRun = false): void {
    this.#driver.scrubber.abandon();
    if (!keepsRun || !(this.#isLoaded || this.#isReplaying)) this.#dropRun();
    this.#moveTo(0);
  }

  load({ data, isLoaded, isReplaying }: KeptRun): void {
    const run = this.#run;
    this.#driver.scrubber.abandon();
    this.#isSecondRun = this.#wantsTakeOver = false;
    // What the page has changed so far is no change to this run.
    this.#page = run.environment = this.#presentPage();
    run.load(data);
    this.#isLoaded = isLoaded;
    this.#isReplaying = isReplaying;
    if (isLoaded) run.environment = run.record.environmentAt(Infinity);
  }

  replay(): void {
    this.#isReplaying = true;
    this.#wantsTakeOver = false;
  }

  takeOver(): void {
    this.#wantsTakeOver = this.seeking;
    if (this.seeking) return;
    const changesStatus = this.#isReplaying || this.#isLoaded;
    this.#isLoaded = this.#isReplaying = false;
    this.#run.environment = this.#page;
    this.#run.cut(this.frame);
    if (changesStatus) this.#player.reportChange();
  }

  /** Under `no-clear`, for a picture that is blank or is of another moment. */
  drawAllAgain(): void {
    this.#driver.scrubber.abandon();
    this.seeking = true;
  }

  advance(dt: number): void {
    const { input, stage, isExporting } = this.#player;
    const { scrubber, drawWatch } = this.#driver;
    const isPlayed = !isExporting && !this.#isReplaying;
    if (isPlayed && input.hasNewPress && !this.seeking) this.takeOver();
    if (!this.#prepare()) return;
    drawWatch.endGap();
    if (!scrubber.visit()) this.#mend();
    if (this.seeking || !this.#isThere) return;
    if (this.frame >= this.#lastStep) {
      scrubber.leave();
      // To film a run is not to play it again, so its record stays.
      if (isExporting) this.#moveTo(0);
      else this.restart(true);
      return void this.#prepare();
    }
    this.frame += 1;
    if (this.ended) stage.noteEnd();
    // A replay uses presses up too, so that they do not wait for its end.
    if (!isExporting) input.beginUpdate(dt);
    scrubber.advance(isPlayed ? input.frame : null);
    if (!isExporting) input.endUpdate();
    // An export has no second chance to put a wrong picture right.
    const isRight = this.#run.isValid && (!isExporting || scrubber.visit());
    if (!isRight && !this.seeking && this.frame > 0) this.#mend();
  }

  draw(alpha: number): void {
    this.#prepare();
    // While it seeks, the frame that began the seek still shows the state that there is.
    if (!this.#hasBegun || this.failure) return;
    if (this.#driver.draw(this.#run.step === 0 ? 1 : alpha)) return;
    this.seeking = true;
    this.#player.reportChange();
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
    if (this.#wantsTakeOver) this.takeOver();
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
    return timelineOf(this.#settings, this.replayLength);
  }

  get #lastStep(): number {
    return lastStep(this.#fps, this.#timeline);
  }

  get #hasBegun(): boolean {
    return this.#driver.wasSetupHeard !== null;
  }

  get #isBlank(): boolean {
    return !this.#hasBegun && !this.#isLoaded && this.#run.record.end === 0;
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
    this.#isLoaded = this.#isReplaying = this.#wantsTakeOver = false;
  }

  #dropRun(): void {
    this.#isLoaded = this.#isReplaying = this.#wantsTakeOver = false;
    this.#run.environment = this.#page;
    this.#run.restart();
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

  /** Seeks the present step again, since it has come out otherwise than before. A frame off the clock cannot wait. */
  #mend(): void {
    this.seeking = true;
    if (this.#player.loop.running) this.#player.reportChange();
    else this.work(() => false);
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
    const { drawsEveryStep } = this.#driver;
    if (drawsEveryStep !== this.#drewEveryStep) this.#driver.scrubber.forgetFrom(0);
    if (drawsEveryStep && !this.#drewEveryStep && this.#hasBegun) this.drawAllAgain();
    this.#drewEveryStep = drawsEveryStep;
    if (this.#isSecondRun && this.#run.isValid) return;
    const page = this.#presentPage();
    if (page === this.#page) return;
    const effect = takeInChange(this.#run, this.#page, page, {
      step: this.frame,
      isBlank: this.#isBlank,
      isLoaded: this.#isLoaded,
      isReplaying: this.#isReplaying,
      isFigure: isFigure(this.#settings),
      drawsEveryStep,
    });
    if (effect === 'wait') return;
    this.#page = page;
    if (this.#hasBegun && (effect === 'rerun' || effect === 'restart')) this.#runAgain(effect);
  }

  #presentPage(): Environment {
    const known = this.#page;
    const { layout } = this.#player.surface;
    const framing = layout ? framingOf(layout) : known;
    const params = (this.#settings.params ?? NO_PARAMS).values;
    return isSameFraming(framing, known) && params === known.params
      ? known
      : { ...framing, params };
  }
}

function framingOf({ scene, view, liveView = view }: Layout): Framing {
  return { size: scene, view: isSameSize(liveView, scene) ? undefined : liveView };
}
