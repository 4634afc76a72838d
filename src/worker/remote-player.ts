import { activityOf, mayStep, updatesFlow, type Conditions } from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import type { Clock } from '../core/loop.js';
import { RateMeter } from '../core/rate-meter.js';
import { hasEnded, holdWithin } from '../core/timeline.js';
import {
  conditionsOf,
  keyOfRun,
  positionAfterSeek,
  refuseSecondExport,
  type DrawCondition,
  type Exporter,
  type ExportSession,
  type Player,
  type PlayerHost,
  type PlayerSettings,
  type SetupFailure,
  type TakeImage,
} from '../engine/player.js';
import type { InputSignal } from '../run/input/signals.js';
import type { Jump, OrderedCommand, PageState, Report, WorkerState } from './messages.js';
import { Outbox } from './outbox.js';

type ElementState = Omit<PageState, 'settings' | 'layout'>;

/** Stands in on the page for the player in a worker. What it reports trails by a few frames. */
export class RemotePlayer implements Player, Exporter {
  readonly outbox: Outbox;
  readonly exporter = this;
  time = 0;
  frame = 0;
  seeking = false;
  setupFailure: SetupFailure | null = null;
  isExporting = false;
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
    return hasEnded(this.time, this.#settings.timeline);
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
    const isHeldBack = this.time > (settings.timeline.duration ?? Infinity);
    const isNewRun = settings.simulation && keyOfRun(settings) !== keyOfRun(before);
    const restarts =
      isNewRun && before.simulation && settings.timeline.duration === null && this.hasDrawn;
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
    this.#jump('reset', time);
  }

  restart(): void {
    this.#jump('restart', 0);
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
    if (isPresent) {
      this.time = holdWithin(state.time, this.#settings.timeline);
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
    return [this.ended, this.hasDrawn, this.seeking, this.canGoBack, this.setupFailure?.key].join();
  }

  get #conditions(): Conditions {
    return conditionsOf(this.#settings, this.ended, this.isExporting);
  }

  #jump(name: Jump, time: number): void {
    const before = this.#status;
    const startsOver = name === 'reset' || name === 'restart';
    const position = positionAfterSeek(time, startsOver ? 0 : this.frame, this.#settings);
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
