import type { Layout } from '../../core/fit.js';
import { isSameSize } from '../../core/geometry.js';
import type { Playhead } from '../../player/playhead.js';
import { warn } from '../../player/warn.js';
import {
  changedNames,
  NO_PARAMS,
  type FullSettings,
  type SetupFailure,
} from '../player/full-player.js';
import { nextTask } from '../player/next-task.js';
import { Performer, type Outside, type PerformerHost } from './performer.js';
import type { EventKind } from './run/random.js';
import type { RunRecord } from './run/run-record.js';
import type { Run } from './run/run.js';
import { keyOfSetup, lastStep, stepAt, type SimulationSettings } from './settings.js';

/** At 60 a second, this is 46 hours. `step()` could not get further without freezing the page. */
const MOST_STEPS_IN_A_SEEK = 10_000_000;

export interface SimulationHost extends PerformerHost {
  /** Called when it has begun to seek, has restarted, or has failed. */
  onChange(): void;
  /** Called when a change of its settings has made it seek, or start from 0. */
  onRunAgain(kind: 'second-run' | 'restart'): void;
}

/** The playhead of a simulation: its time is a number of steps, and the state is made to follow. */
export class Simulation implements Playhead {
  /** The step that is shown, or is being sought. */
  frame = 0;
  seeking = false;
  failure: SetupFailure | null = null;
  readonly #host: SimulationHost;
  #settings: FullSettings;
  #performer: Performer;
  /** Changes wait while a second run is on its way, so that a drag shows pictures all along. */
  #isSecondRun = false;
  /** That of the former scene, until the end of the task in which it was replaced. */
  #formerRecord: RunRecord<Outside> | null = null;
  #drewEveryStep = false;

  constructor(host: SimulationHost, settings: FullSettings, time: number) {
    this.#host = host;
    this.#settings = settings;
    this.#performer = this.#newPerformer();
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
      this.#run.isAt(this.frame) && !this.#isSecondRun && isSameSize(scene, this.#run.outside.size)
    );
  }

  configure(settings: FullSettings): void {
    const [before, time] = [this.#settings, this.time];
    const performer = this.#performer;
    this.#settings = settings;
    performer.settings = this.#own;
    if (this.failure && this.failure.key !== keyOfSetup(settings)) this.#retry();
    if (settings.seed !== before.seed || this.#fps !== before.simulation?.fps) {
      this.#run.invalidate();
      this.#run.restart();
      this.frame = stepAt(time, this.#fps, settings.timeline);
      if (this.#hasBegun) this.#runAgain(this.#hasDuration ? 'second-run' : 'restart');
      else this.#moveTo(time);
    } else if (this.frame > lastStep(this.#fps, settings.timeline)) {
      this.#moveTo(time);
    }
    if (settings.params !== before.params) this.#followOutside();
    const gainsDuration = this.#hasDuration && before.timeline.duration === null;
    // A listener that comes late, as from a framework, has missed the start.
    const gainsListener = performer.wasSetupHeard === false && this.#own.setupListener === 'yes';
    if (gainsListener) performer.wasSetupHeard = true;
    if (gainsListener || (gainsDuration && this.#run.record.setOutside(this.#run.outside))) {
      this.#run.invalidate();
      this.#runAgain('second-run');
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
    this.#performer = this.#newPerformer();
    this.failure = null;
    this.#moveTo(time);
  }

  /** `setup` comes with the next piece of work. */
  restart(): void {
    if (this.#run.step > 0) this.#performer.checkWayBack();
    this.#run.restart();
    this.#moveTo(0);
  }

  /** Under `no-clear`, for a picture that is blank or is of another moment. */
  drawAllAgain(): void {
    this.#run.leave();
    this.seeking = true;
  }

  update(dt: number): void {
    const { input, stage } = this.#host;
    const isLive = !this.#host.conditions().borrowed;
    if (!this.#prepare()) return;
    if (this.frame >= lastStep(this.#fps, this.#settings.timeline)) {
      this.restart();
      return void this.#prepare();
    }
    this.frame += 1;
    if (this.ended) stage.noteEnd();
    if (isLive) input.beginUpdate(dt);
    this.#run.advance(isLive ? input.seen : null);
    if (isLive) input.endUpdate();
  }

  draw(alpha: number): void {
    this.#prepare();
    // While it seeks, the frame that began the seek still shows the state that there is.
    if (this.#hasBegun && !this.failure) this.#performer.draw(this.#run.step === 0 ? 1 : alpha);
  }

  /** Works on a seek or a restart until it is done, or `isTimeUp`. */
  work(isTimeUp: () => boolean): void {
    this.#followOutside();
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
    this.#followOutside();
  }

  get #run(): Run<Outside> {
    return this.#performer.run;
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
    return this.#performer.wasSetupHeard !== null;
  }

  #newPerformer(): Performer {
    return new Performer(this.#host, this.#own, {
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
    this.#followOutside();
    if (!this.seeking && !this.#run.isValid) this.#moveRun();
    if (this.seeking) this.#host.onChange();
    return !this.seeking && !this.failure && this.#run.isValid;
  }

  #moveRun(): void {
    const performer = this.#performer;
    if (this.frame < performer.run.step) performer.checkWayBack();
    performer.isSeeking = this.seeking;
    performer.run.moveToward(this.frame);
    performer.isSeeking = false;
    if (!performer.failure || performer !== this.#performer) return;
    this.failure = { cause: performer.failure.cause, key: keyOfSetup(this.#settings) };
    this.seeking = false;
    this.#host.onChange();
  }

  #retry(): void {
    this.failure = null;
    this.#performer = this.#newPerformer();
    this.#moveTo(this.time);
  }

  #runAgain(kind: 'second-run' | 'restart'): void {
    if (kind === 'restart') this.restart();
    else this.seeking = this.#isSecondRun = true;
    this.#host.onRunAgain(kind);
  }

  #followOutside(): void {
    const run = this.#run;
    const { drawsEveryStep } = this.#performer;
    if (drawsEveryStep && !this.#drewEveryStep && this.#hasBegun) this.drawAllAgain();
    this.#drewEveryStep = drawsEveryStep;
    if (this.#isSecondRun && run.isValid) return;
    const before = run.outside;
    const size = this.#host.surface.layout?.scene ?? before.size;
    const params = (this.#settings.params ?? NO_PARAMS).values;
    const isResized = !isSameSize(size, before.size);
    if (!isResized && params === before.params) return;
    const names = changedNames(before.params, params);
    const isReadBy = (reader: EventKind): boolean => this.#performer.reads.isReadBy(reader, names);
    const changesUpdates = this.#hasBegun && (isResized || isReadBy('update'));
    if (changesUpdates && !this.#hasDuration) run.takeOver(this.frame);
    run.outside = { size, params };
    if (this.#hasDuration || (!this.#hasBegun && run.record.length === 0))
      run.record.setOutside(run.outside);
    if (isReadBy('setup') || (changesUpdates && this.#hasDuration)) {
      run.invalidate();
      this.#runAgain(this.#hasDuration ? 'second-run' : 'restart');
    } else if (drawsEveryStep && isReadBy('draw')) {
      run.leave();
      this.#runAgain('second-run');
    }
  }
}
