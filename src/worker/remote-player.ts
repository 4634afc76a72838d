import { activityOf, mayStep, updatesFlow, type Conditions } from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import type { Clock } from '../core/loop.js';
import { RateMeter } from '../core/rate-meter.js';
import { hasEnded, holdWithin, type Timeline } from '../core/timeline.js';
import {
  conditionsOf,
  isFigure,
  keyOfRun,
  positionAfterSeek,
  refuseSecondExport,
  timelineOf,
  type DrawCondition,
  type Exporter,
  type ExportSession,
  type KeptRun,
  type Player,
  type PlayerHost,
  type PlayerSettings,
  type RunControl,
  type SetupFailure,
  type TakeImage,
} from '../engine/player.js';
import type { InputSignal } from '../run/input/signals.js';
import type { Jump, OrderedCommand, PageState, Report, WorkerState } from './messages.js';
import { Outbox } from './outbox.js';
import { RunMirror } from './run-mirror.js';

type ElementState = Omit<PageState, 'settings' | 'layout'>;

/** Stands in on the page for the player in a worker. What it reports trails by a few frames. */
export class RemotePlayer implements Player, Exporter, RunControl {
  readonly outbox: Outbox;
  readonly exporter = this;
  time = 0;
  frame = 0;
  seeking = false;
  setupFailure: SetupFailure | null = null;
  isExporting = false;
  kept: KeptRun | null = null;
  desync: number | null = null;
  readonly #mirror = new RunMirror();
  /** Reports from before this batch are of a run that has since been loaded, replayed or taken over. */
  #runChangedIn = 0;
  readonly #host: PlayerHost;
  readonly #clock: Clock;
  readonly #draws = new RateMeter();
  #reportedFps = 0;
  #settings: PlayerSettings;
  #state: WorkerState | null = null;
  /** Reports from before the last of these have a time that has since been set. */
  #jumps = 0;
  /** Those that the worker has yet to answer, in order. */
  readonly #shots: { takeImage: TakeImage; resolve(): void; reject(error: unknown): void }[] = [];
  #closedBy: unknown;
  #catchingUp: { batch: number; resolve(): void }[] = [];

  constructor(
    host: PlayerHost,
    clock: Clock,
    settings: PlayerSettings,
    readElement: () => ElementState,
  ) {
    this.#host = host;
    this.#clock = clock;
    this.#settings = settings;
    this.outbox = new Outbox(() => ({
      ...readElement(),
      settings: this.#settings,
      layout: host.layout(false),
    }));
  }

  get running(): boolean {
    return updatesFlow(activityOf(this.#conditions));
  }

  get ended(): boolean {
    return hasEnded(this.time, this.#timeline);
  }

  get measuredFps(): number {
    // The page's count falls when frames stop, but is too high when reports have queued up.
    return Math.min(this.#draws.count(this.#clock.now()), this.#reportedFps);
  }

  get hasStarted(): boolean {
    return this.#state?.hasStarted ?? false;
  }

  get hasDrawn(): boolean {
    return this.#state?.hasDrawn ?? false;
  }

  get runControl(): RunControl | null {
    return this.#settings.simulation ? this : null;
  }

  get replayLength(): number | null {
    const { kept } = this;
    return kept?.isReplaying && this.#settings.simulation ? kept.data.end / kept.data.fps : null;
  }

  get canGoBack(): boolean {
    return this.#state?.canGoBack ?? true;
  }

  /** Whether something waits for the worker's answer. */
  get isAwaited(): boolean {
    return this.#shots.length > 0 || this.#catchingUp.length > 0;
  }

  get layout(): Layout {
    return this.#host.layout(false);
  }

  exposeContext(): null {
    return null;
  }

  configure(settings: PlayerSettings): void {
    const before = this.#settings;
    this.#settings = settings;
    // The worker would never see these settings, if others followed at once.
    const isHeldBack = this.time > (this.#timeline.duration ?? Infinity);
    const isNewRun = settings.simulation && keyOfRun(settings) !== keyOfRun(before);
    const restarts = isNewRun && before.simulation && !isFigure(settings) && this.hasDrawn;
    if (isNewRun) this.#expectRun(null);
    if (isHeldBack || isNewRun) this.#jump('configure', restarts ? 0 : this.time);
    if (!settings.conditions.connected) this.#draws.clear();
    this.outbox.sendSoon();
  }

  feed(signal: InputSignal): void {
    this.outbox.add({ name: 'feed', signal });
  }

  step(): void {
    if (!mayStep(this.#conditions)) return;
    this.#host.layout(true);
    this.outbox.addOrdered({ name: 'step' });
  }

  seek(time: number): void {
    this.#jump('seek', time);
  }

  reset(time: number): void {
    this.#expectRun(null);
    this.#jump('reset', time);
  }

  restart(keepsRun = false): void {
    if (!keepsRun) this.#expectRun(null);
    this.#jump(keepsRun ? 'rewind' : 'restart', 0);
  }

  load(run: KeptRun): void {
    this.desync = null;
    this.#expectRun(run);
    this.outbox.addOrdered({ name: 'load', run });
  }

  replay(): void {
    this.#expectRun(this.kept && { ...this.kept, isReplaying: true });
    this.outbox.addOrdered({ name: 'replay' });
  }

  takeOver(): void {
    if (!this.seeking)
      this.#expectRun(this.kept && { ...this.kept, isReplaying: false, isLoaded: false });
    this.outbox.addOrdered({ name: 'takeOver' });
    this.#host.sync();
  }

  requestDraw(condition: DrawCondition = 'always'): void {
    this.outbox.add({ name: 'requestDraw', condition });
  }

  caughtUp(): Promise<void> {
    this.outbox.sendSoon();
    return new Promise((resolve) =>
      this.#catchingUp.push({ batch: this.outbox.nextNumber, resolve }),
    );
  }

  beginExport(layout: Layout): ExportSession {
    if (this.isExporting) refuseSecondExport();
    const setExporting = (isExporting: boolean, command: OrderedCommand): void => {
      this.isExporting = isExporting;
      this.outbox.addOrdered(command);
      this.#host.sync();
    };
    setExporting(true, { name: 'beginExport', layout });
    return {
      shoot: (shot, takeImage) => this.#askForImage({ name: 'shoot', shot }, takeImage),
      end: () => setExporting(false, { name: 'endExport' }),
    };
  }

  takeStill(layout: Layout, takeImage: TakeImage): Promise<void> {
    if (this.isExporting) refuseSecondExport();
    return this.#askForImage({ name: 'takeStill', layout }, takeImage);
  }

  /** Takes in a report. Returns false for news that is not the player's. */
  hear({ state, news }: Report): boolean {
    const before = this.#status;
    const isPresent = state.jump === this.#jumps;
    this.#state = state;
    const kept = state.run && this.#mirror.apply(state.run);
    if (state.batch >= this.#runChangedIn) {
      this.kept = kept;
      this.desync = state.desync;
    }
    if (isPresent) {
      this.time = holdWithin(state.time, this.#timeline);
      this.frame = state.frame;
      this.seeking = state.seeking;
    }
    if (state.setupFailure?.key !== this.setupFailure?.key) this.setupFailure = state.setupFailure;
    if (this.#status !== before) this.#host.sync();
    switch (news.type) {
      case 'done':
        this.#release(state.batch);
        this.outbox.noteDone(state.batch);
        return true;
      case 'frame':
        this.#reportedFps = news.measuredFps;
        if (news.didDraw && this.#settings.conditions.connected) this.#draws.add(this.#clock.now());
        this.#host.afterFrame(news.didDraw, this.#clock.now());
        return true;
      case 'changed':
        return true;
      case 'seeked':
        // A newer seek has replaced it.
        return !isPresent;
      case 'placed':
        this.#host.place(news.layout);
        return true;
      case 'image':
        this.#shots[0]?.takeImage(news.image, news.colorSpace);
        // Its memory would otherwise wait for the garbage collector.
        news.image.close();
        this.#shots.shift()?.resolve();
        return true;
      case 'no-image':
        this.#shots.shift()?.reject(new DOMException(news.message, news.name));
        return true;
      default:
        return false;
    }
  }

  close(cause: unknown): void {
    this.outbox.close();
    this.#closedBy =
      cause ?? new DOMException('<game-canvas>: The worker ended during the export.', 'AbortError');
    for (const { reject } of this.#shots.splice(0)) reject(this.#closedBy);
    this.#release(Infinity);
  }

  /** All that the features must hear of when it changes. */
  get #status(): string {
    const { ended, hasDrawn, seeking, canGoBack, replayLength, setupFailure } = this;
    const isAtStart = this.time === 0;
    return [isAtStart, ended, hasDrawn, seeking, canGoBack, replayLength, setupFailure?.key].join();
  }

  get #timeline(): Timeline {
    return timelineOf(this.#settings, this.replayLength);
  }

  /** Answers with this until the worker has carried out what is sent now. */
  #expectRun(run: KeptRun | null): void {
    this.kept = run && structuredClone(run);
    if (!run) this.desync = null;
    this.#runChangedIn = this.outbox.nextNumber;
  }

  get #conditions(): Conditions {
    return conditionsOf(this.#settings, this.ended, this.isExporting);
  }

  #jump(name: Jump, time: number): void {
    const before = this.#status;
    const startsOver = name !== 'seek' && name !== 'configure';
    const position = positionAfterSeek(
      time,
      startsOver ? 0 : this.frame,
      this.#settings,
      this.replayLength,
    );
    this.time = position.time;
    this.frame = position.frame;
    this.seeking = Boolean(this.#settings.simulation) && (name === 'seek' || this.frame > 0);
    this.outbox.addOrdered({ name, time, number: (this.#jumps += 1) });
    if (this.#status !== before) this.#host.sync();
  }

  #release(done: number): void {
    for (const { batch, resolve } of this.#catchingUp) if (batch <= done) resolve();
    this.#catchingUp = this.#catchingUp.filter(({ batch }) => batch > done);
  }

  #askForImage(command: OrderedCommand, takeImage: TakeImage): Promise<void> {
    if (this.#closedBy) return Promise.reject(this.#closedBy);
    this.outbox.addOrdered(command);
    return new Promise((resolve, reject) => this.#shots.push({ takeImage, resolve, reject }));
  }
}
