import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import { lastStep, stepAt } from '../core/timeline.js';
import { warn } from '../core/warn.js';
import { effectOf, type Effect } from '../run/effect.js';
import { changedNames } from '../run/params.js';
import type { RunRecord } from '../run/run-record.js';
import type { Run } from '../run/run.js';
import { nextTask } from './frame-clock.js';
import type { LocalPlayer } from './local-player.js';
import {
  keyOfSetup,
  NO_PARAMS,
  type PlayerSettings,
  type SetupFailure,
  type SimulationSettings,
} from './player.js';
import { SceneDriver, type Environment } from './scene-driver.js';
import { Seeker } from './seeker.js';
import type { Playhead } from './stage.js';

/** At 60 a second, this is 46 hours. `step()` could not get further without freezing the page. */
const MOST_STEPS_IN_A_SEEK = 10_000_000;

/** The playhead of a simulation: its time is a number of steps, and the state is made to follow. */
export class Simulation implements Playhead {
  /** The step that is shown, or is being sought. */
  frame = 0;
  seeking = false;
  failure: SetupFailure | null = null;
  readonly seeker: Seeker;
  readonly #player: LocalPlayer;
  #settings: PlayerSettings;
  #driver: SceneDriver;
  /** Changes wait while a second run is on its way, so that a drag shows pictures all along. */
  #isSecondRun = false;
  /** That of the former scene, until the end of the task in which it was replaced. */
  #formerRecord: RunRecord<Environment> | null = null;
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
    const { timeline } = this.#settings;
    return !timeline.loop && this.frame >= lastStep(this.#fps, timeline);
  }

  get state(): unknown {
    return this.#run.state;
  }

  get isSetUp(): boolean {
    return this.#run.isValid;
  }

  /** Whether the state, and a `no-clear` picture, are those of `frame` at this layout. */
  isUpToDate({ scene }: Layout): boolean {
    return (
      this.#run.isAt(this.frame) &&
      !this.#isSecondRun &&
      isSameSize(scene, this.#run.environment.size)
    );
  }

  configure(settings: PlayerSettings): void {
    const [before, time] = [this.#settings, this.time];
    const driver = this.#driver;
    this.#settings = settings;
    driver.settings = this.#own;
    if (this.failure && this.failure.key !== keyOfSetup(settings)) this.#retry();
    if (settings.seed !== before.seed || this.#fps !== before.simulation?.fps) {
      this.#run.invalidate();
      this.#run.restart();
      this.frame = stepAt(time, this.#fps, settings.timeline);
      if (this.#hasBegun)
        this.#runAgain(effectOf({ isNewRun: true, hasDuration: this.#hasDuration }));
      else this.#moveTo(time);
    } else if (this.frame > lastStep(this.#fps, settings.timeline)) {
      this.#moveTo(time);
    }
    if (settings.params !== before.params) this.#followEnvironment();
    const gainsDuration = this.#hasDuration && before.timeline.duration === null;
    // A listener that comes late, as from a framework, has missed the start.
    const gainsListener = driver.wasSetupHeard === false && this.#own.setupListener === 'yes';
    if (gainsListener) driver.wasSetupHeard = true;
    if (
      gainsListener ||
      (gainsDuration && this.#run.record.setEnvironment(this.#run.environment))
    ) {
      this.#run.invalidate();
      this.#runAgain('rerun');
    }
  }

  /** It warns if it does. */
  refusesSeek(time: number): boolean {
    const isTooFar =
      stepAt(time, this.#fps, this.#settings.timeline) - this.#run.step > MOST_STEPS_IN_A_SEEK;
    if (isTooFar)
      warn(
        `time="${time}" is more than ${MOST_STEPS_IN_A_SEEK} steps of the simulation away. It is ignored.`,
      );
    return isTooFar;
  }

  seek(time: number): void {
    if (this.#formerRecord && !this.#hasBegun) this.#run.record = this.#formerRecord;
    this.frame = stepAt(time, this.#fps, this.#settings.timeline);
    this.seeking = true;
  }

  reset(time: number): void {
    if (this.#run.record.length > 0) {
      const record = (this.#formerRecord = this.#run.record);
      void nextTask().then(() => this.#formerRecord === record && (this.#formerRecord = null));
    }
    this.#driver = this.#newDriver();
    this.failure = null;
    this.#moveTo(time);
  }

  /** `setup` comes with the next piece of work. */
  restart(): void {
    if (this.#run.step > 0) this.#driver.checkWayBack();
    this.#run.restart();
    this.#moveTo(0);
  }

  /** Under `no-clear`, for a picture that is blank or is of another moment. */
  drawAllAgain(): void {
    this.#run.leave();
    this.seeking = true;
  }

  advance(dt: number): void {
    const { input, stage } = this.#player;
    const isLive = !this.#player.isExporting;
    if (!this.#prepare()) return;
    if (this.frame >= lastStep(this.#fps, this.#settings.timeline)) {
      this.restart();
      return void this.#prepare();
    }
    this.frame += 1;
    if (this.ended) stage.noteEnd();
    if (isLive) input.beginUpdate(dt);
    this.#run.advance(isLive ? input.frame : null);
    if (isLive) input.endUpdate();
  }

  draw(alpha: number): void {
    this.#prepare();
    // While it seeks, the frame that began the seek still shows the state that there is.
    if (this.#hasBegun && !this.failure) this.#driver.draw(this.#run.step === 0 ? 1 : alpha);
  }

  /** Works on a seek or a restart until it is done, or `isTimeUp`. */
  work(isTimeUp: () => boolean): void {
    this.#followEnvironment();
    // A listener may seek, restart or replace the scene at any step.
    while (!this.#run.isAt(this.frame) && !this.failure) {
      this.#moveRun();
      if (isTimeUp()) return;
    }
    this.seeking = false;
  }

  /** Takes in the changes that have waited for a second run. */
  stopWaiting(): void {
    this.#isSecondRun = false;
    this.#followEnvironment();
  }

  get #run(): Run<Environment> {
    return this.#driver.run;
  }

  get #own(): SimulationSettings {
    return this.#settings.simulation as SimulationSettings;
  }

  get #fps(): number {
    return this.#own.fps;
  }

  get #hasDuration(): boolean {
    return this.#settings.timeline.duration !== null;
  }

  get #hasBegun(): boolean {
    return this.#driver.wasSetupHeard !== null;
  }

  #newDriver(): SceneDriver {
    return new SceneDriver(this.#player, this.#own, {
      size: { width: 0, height: 0 },
      params: NO_PARAMS.values,
    });
  }

  #moveTo(time: number): void {
    this.frame = stepAt(time, this.#fps, this.#settings.timeline);
    this.seeking = this.frame > 0 || this.#run.isValid;
    this.#isSecondRun = false;
  }

  /** Returns whether the state is that of `frame`. At the start, `setup` is all that it takes. */
  #prepare(): boolean {
    if (this.seeking || this.failure) return false;
    this.#followEnvironment();
    if (!this.seeking && !this.#run.isValid) this.#moveRun();
    if (this.seeking) this.#player.reportChange();
    return !this.seeking && !this.failure && this.#run.isValid;
  }

  #moveRun(): void {
    const driver = this.#driver;
    if (this.frame < driver.run.step) driver.checkWayBack();
    driver.isSeeking = this.seeking;
    driver.run.moveToward(this.frame);
    driver.isSeeking = false;
    if (!driver.failure || driver !== this.#driver) return;
    this.failure = { cause: driver.failure.cause, key: keyOfSetup(this.#settings) };
    this.seeking = false;
    this.#player.hasDrawn = false;
    this.#player.stage.reset();
    this.#player.reportChange();
  }

  #retry(): void {
    this.failure = null;
    this.#driver = this.#newDriver();
    this.#moveTo(this.time);
  }

  #runAgain(kind: Effect): void {
    if (kind === 'restart') this.restart();
    else this.seeking = this.#isSecondRun = true;
    this.#player.seekToTell = kind === 'rerun' ? 'due' : null;
    if (kind === 'restart') this.#player.loop.restart();
  }

  #followEnvironment(): void {
    const run = this.#run;
    const { drawsEveryStep } = this.#driver;
    if (drawsEveryStep && !this.#drewEveryStep && this.#hasBegun) this.drawAllAgain();
    this.#drewEveryStep = drawsEveryStep;
    if (this.#isSecondRun && run.isValid) return;
    const before = run.environment;
    const size = this.#player.surface.layout?.scene ?? before.size;
    const params = (this.#settings.params ?? NO_PARAMS).values;
    const isResized = !isSameSize(size, before.size);
    if (!isResized && params === before.params) return;
    const names = changedNames(before.params, params);
    const { reads } = this.#driver;
    const effect = effectOf({
      isResized: isResized && this.#hasBegun,
      isReadBySetup: reads.isReadBy('setup', names),
      isReadByUpdate: reads.isReadBy('update', names),
      hasDuration: this.#hasDuration,
    });
    if (effect === 'record') run.takeOver(this.frame);
    run.environment = { size, params };
    if (this.#hasDuration || (!this.#hasBegun && run.record.length === 0))
      run.record.setEnvironment(run.environment);
    if (effect === 'rerun' || effect === 'restart') {
      run.invalidate();
      this.#runAgain(effect);
    } else if (drawsEveryStep && reads.isReadBy('draw', names)) {
      run.leave();
      this.#runAgain('rerun');
    }
  }
}
