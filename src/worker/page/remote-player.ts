import { activityOf, mayStep, updatesFlow, type Conditions } from '../../core/activity.js';
import type { Clock } from '../../core/clock.js';
import type { Layout } from '../../core/fit.js';
import type { Shot } from '../../core/loop.js';
import { RateMeter } from '../../core/rate-meter.js';
import { hasEnded, holdWithin } from '../../core/timeline.js';
import type { InputSignal } from '../../player/input/input.js';
import {
  conditionsOf,
  refuseSecondRecording,
  type Player,
  type PlayerHost,
  type PlayerSettings,
} from '../../player/player.js';
import type { PageState, Report, WorkerState } from '../messages.js';
import { Outbox } from './outbox.js';

type ElementState = Omit<PageState, 'settings' | 'layout'>;

/** Stands in on the page for the player in a worker. What it reports trails by a few frames. */
export class RemotePlayer implements Player {
  readonly outbox: Outbox;
  readonly canDraw = true;
  /** A worker cannot draw in time for printing, so its picture is kept. */
  readonly spareBytes = 0;
  time = 0;
  isRecording = false;
  readonly #host: PlayerHost;
  readonly #clock: Clock;
  readonly #readElement: () => ElementState;
  readonly #draws = new RateMeter();
  #reportedFps = 0;
  #settings: PlayerSettings;
  #state: WorkerState | null = null;
  /** Reports from before this batch have a time that has since been set. */
  #lastSeekBatch = 0;
  #image: ImageBitmap | null = null;
  #shot: { resolve(image: ImageBitmap): void; reject(error: Error): void } | null = null;
  #catchingUp: { batch: number; resolve(): void }[] = [];

  constructor(
    host: PlayerHost,
    clock: Clock,
    settings: PlayerSettings,
    readElement: () => ElementState,
  ) {
    this.#host = host;
    this.#clock = clock;
    this.#readElement = readElement;
    this.#settings = settings;
    this.outbox = new Outbox(() => ({
      ...readElement(),
      settings: this.#settings,
      layout: host.layout(false),
    }));
  }

  get frame(): number {
    return this.#state?.frame ?? 0;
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

  get hasBitmap(): boolean {
    return this.#state?.hasBitmap ?? false;
  }

  get colorSpace(): PredefinedColorSpace {
    return (this.#state ?? this.#settings.context).colorSpace;
  }

  get layout(): Layout {
    return this.#host.layout(false);
  }

  lendContext(): null {
    return null;
  }

  configure(settings: PlayerSettings): void {
    this.#settings = settings;
    this.time = holdWithin(this.time, settings.timeline);
    if (!settings.conditions.connected) this.#draws.clear();
    this.outbox.sendSoon();
  }

  feed(signal: InputSignal): void {
    this.outbox.add({ name: 'feed', signal });
  }

  step(): void {
    if (!mayStep(this.#conditions)) return;
    this.#host.layout(true);
    // The dataset may have changed again by the time that the batch is sent.
    this.outbox.add({ name: 'step', dataset: this.#readElement().dataset });
  }

  seek(time: number): void {
    this.#setTime('seek', time);
  }

  reset(time: number): void {
    this.#setTime('reset', time);
  }

  requestDraw(): void {
    this.outbox.add({ name: 'requestDraw' });
  }

  redrawAtRest(): void {
    this.outbox.add({ name: 'redrawAtRest' });
  }

  redrawIfResized(): void {
    this.outbox.add({ name: 'redrawIfResized' });
  }

  drawNow(): void {
    // The page would be printed before the worker had heard of it.
  }

  releaseBitmap(): void {
    // It has none to spare.
  }

  caughtUp(): Promise<void> {
    this.outbox.sendSoon();
    return new Promise((resolve) =>
      this.#catchingUp.push({ batch: this.outbox.nextNumber, resolve }),
    );
  }

  borrow(layout: Layout, keepPicture: boolean): void {
    if (this.isRecording) refuseSecondRecording();
    this.isRecording = true;
    this.outbox.add({ name: 'borrow', layout, keepPicture });
    this.#host.sync();
  }

  shoot(shot: Shot | null): Promise<CanvasImageSource> {
    this.outbox.add({ name: 'shoot', shot });
    return new Promise((resolve, reject) => (this.#shot = { resolve, reject }));
  }

  giveBack(): void {
    this.#keepImage(null);
    this.isRecording = false;
    this.outbox.add({ name: 'giveBack' });
    this.#host.sync();
  }

  /** Takes in a report. Returns false for news that is not the player's. */
  hear({ state, news }: Report): boolean {
    const [ended, hasDrawn] = [this.ended, this.hasDrawn];
    this.#state = state;
    if (state.batch >= this.#lastSeekBatch)
      this.time = holdWithin(state.time, this.#settings.timeline);
    if (this.ended !== ended || this.hasDrawn !== hasDrawn) this.#host.sync();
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
      case 'placed':
        this.#host.place(news.layout);
        return true;
      case 'image':
        this.#keepImage(news.image);
        this.#shot?.resolve(news.image);
        return true;
      case 'no-image':
        this.#shot?.reject(new DOMException(news.message, news.name));
        return true;
      default:
        return false;
    }
  }

  close(): void {
    this.outbox.close();
    this.#release(Infinity);
  }

  get #conditions(): Conditions {
    return conditionsOf(this.#settings, this);
  }

  #setTime(name: 'seek' | 'reset', time: number): void {
    const { ended } = this;
    this.time = holdWithin(time, this.#settings.timeline);
    this.#lastSeekBatch = this.outbox.nextNumber;
    this.outbox.add({ name, time });
    if (this.ended !== ended) this.#host.sync();
  }

  #release(done: number): void {
    for (const { batch, resolve } of this.#catchingUp) if (batch <= done) resolve();
    this.#catchingUp = this.#catchingUp.filter(({ batch }) => batch > done);
  }

  /** A bitmap's memory would otherwise wait for the garbage collector. */
  #keepImage(image: ImageBitmap | null): void {
    this.#image?.close();
    this.#image = image;
  }
}
