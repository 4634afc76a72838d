import { activityOf, mayStep, updatesFlow, type Conditions } from '../../../core/activity.js';
import type { Clock } from '../../../core/clock.js';
import type { Layout } from '../../../core/fit.js';
import { RateMeter } from '../../../core/rate-meter.js';
import { hasEnded, holdWithin } from '../../../core/timeline.js';
import { conditionsOf, type DrawCondition, type PlayerHost } from '../../../player/player.js';
import type { InputSignal } from '../../input/state/signals.js';
import {
  positionAfterSeek,
  refuseSecondLoan,
  type Develop,
  type FullPlayer,
  type FullSettings,
  type Loan,
  type SetupFailure,
} from '../../player/full-player.js';
import { keyOfRun } from '../../simulation/settings.js';
import type { Jump, OrderedCommand, PageState, Report, WorkerState } from '../messages.js';
import { Outbox } from './outbox.js';

type ElementState = Omit<PageState, 'settings' | 'layout'>;

/** Stands in on the page for the player in a worker. What it reports trails by a few frames. */
export class RemotePlayer implements FullPlayer {
  readonly outbox: Outbox;
  time = 0;
  frame = 0;
  seeking = false;
  setupFailure: SetupFailure | null = null;
  isBorrowed = false;
  readonly #host: PlayerHost;
  readonly #clock: Clock;
  readonly #draws = new RateMeter();
  #reportedFps = 0;
  #settings: FullSettings;
  #state: WorkerState | null = null;
  /** Reports from before the last of these have a time that has since been set. */
  #jumps = 0;
  /** Those that the worker has yet to answer, in order. */
  readonly #shots: { develop: Develop; resolve(): void; reject(error: unknown): void }[] = [];
  #closedBy: unknown;
  #catchingUp: { batch: number; resolve(): void }[] = [];

  constructor(
    host: PlayerHost,
    clock: Clock,
    settings: FullSettings,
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

  /** Whether something waits for the worker's answer. */
  get isAwaited(): boolean {
    return this.#shots.length > 0 || this.#catchingUp.length > 0;
  }

  get layout(): Layout {
    return this.#host.layout(false);
  }

  lendContext(): null {
    return null;
  }

  configure(settings: FullSettings): void {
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

  borrow(layout: Layout): Loan {
    if (this.isBorrowed) refuseSecondLoan();
    const setBorrowed = (isBorrowed: boolean, command: OrderedCommand): void => {
      this.isBorrowed = isBorrowed;
      this.outbox.addOrdered(command);
      this.#host.sync();
    };
    setBorrowed(true, { name: 'borrow', layout });
    return {
      shoot: (shot, develop) => this.#askForImage({ name: 'shoot', shot }, develop),
      end: () => setBorrowed(false, { name: 'endLoan' }),
    };
  }

  takeStill(layout: Layout, develop: Develop): Promise<void> {
    if (this.isBorrowed) refuseSecondLoan();
    return this.#askForImage({ name: 'takeStill', layout }, develop);
  }

  /** Takes in a report. Returns false for news that is not the player's. */
  hear({ state, news }: Report): boolean {
    const [ended, hasDrawn, setupFailure] = [this.ended, this.hasDrawn, this.setupFailure];
    const isPresent = state.jump === this.#jumps;
    this.#state = state;
    if (isPresent) {
      this.time = holdWithin(state.time, this.#settings.timeline);
      this.frame = state.frame;
      this.seeking = state.seeking;
    }
    if (state.setupFailure?.key !== setupFailure?.key) this.setupFailure = state.setupFailure;
    if (this.ended !== ended || this.hasDrawn !== hasDrawn || this.setupFailure !== setupFailure)
      this.#host.sync();
    switch (news.type) {
      case 'done':
        this.#release(state.batch);
        this.outbox.noteDone(state.batch);
        return true;
      case 'frame':
        this.#reportedFps = news.measuredFps;
        if (news.didDraw && this.#settings.conditions.connected) this.#draws.add(this.#clock.now());
        this.#host.afterFrame(news.didDraw);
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
        this.#shots[0]?.develop(news.image, news.colorSpace);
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

  get #conditions(): Conditions {
    return conditionsOf(this.#settings, this.ended, this.isBorrowed);
  }

  #jump(name: Jump, time: number): void {
    const { ended } = this;
    const startsOver = name === 'reset' || name === 'restart';
    const position = positionAfterSeek(time, startsOver ? 0 : this.frame, this.#settings);
    this.time = position.time;
    this.frame = position.frame;
    this.seeking = Boolean(this.#settings.simulation) && (name === 'seek' || this.frame > 0);
    this.outbox.addOrdered({ name, time, number: (this.#jumps += 1) });
    if (this.ended !== ended) this.#host.sync();
  }

  #release(done: number): void {
    for (const { batch, resolve } of this.#catchingUp) if (batch <= done) resolve();
    this.#catchingUp = this.#catchingUp.filter(({ batch }) => batch > done);
  }

  #askForImage(command: OrderedCommand, develop: Develop): Promise<void> {
    if (this.#closedBy) return Promise.reject(this.#closedBy);
    this.outbox.addOrdered(command);
    return new Promise((resolve, reject) => this.#shots.push({ develop, resolve, reject }));
  }
}
