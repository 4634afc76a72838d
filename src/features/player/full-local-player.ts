import {
  activityOf,
  mayDraw,
  mayDrawNow,
  mayStep,
  updatesFlow,
  type Conditions,
} from '../../core/activity.js';
import type { Clock } from '../../core/clock.js';
import type { Layout } from '../../core/fit.js';
import type { Canvas, Context } from '../../player/canvas.js';
import type { InputSource } from '../../player/input.js';
import { LocalPlayer } from '../../player/local-player.js';
import {
  conditionsOf,
  type DrawCondition,
  type PlayerHost,
  type PlayerSettings,
} from '../../player/player.js';
import { FreePlayhead } from '../../player/playhead.js';
import type { FrameType, OpenDetail } from '../../player/stage.js';
import { DRAW_ONLY, Lender } from '../export/lender.js';
import { InputState } from '../input/state/input-state.js';
import type { InputSignal } from '../input/state/signals.js';
import { Random } from '../simulation/run/random.js';
import { Seeker } from '../simulation/seeker.js';
import { Simulation } from '../simulation/simulation.js';
import {
  NO_PARAMS,
  type Develop,
  type FullPlayer,
  type FullPlayerHost,
  type FullSettings,
  type Loan,
  type MaybeWait,
  type SetupFailure,
} from './full-player.js';

const BYTES_PER_PIXEL = 4;

/** The local player, with input, exports and simulations plugged in. */
export class FullLocalPlayer extends LocalPlayer implements FullPlayer {
  declare protected readonly host: FullPlayerHost;
  declare protected settings: FullSettings;
  hasDrawn = false;
  /** `due` until a draw begins that shows the latest seek, and `drawn` from then to the frame's end. */
  seekToTell: 'due' | 'drawn' | null = null;
  readonly #clock: Clock;
  readonly #lender: Lender;
  /** Whether outside code has the canvas, and may have drawn on it or may read it at any time. */
  #isContextLent = false;
  #input: InputState | null = null;
  #random: Random | null = null;
  #simulation: Simulation | null = null;
  #seeker: Seeker | null = null;
  /** That of a simulation that has been turned off. */
  #leftState: unknown;
  #mustRestart = false;

  constructor(host: PlayerHost, canvas: Canvas, clock: Clock, settings: PlayerSettings) {
    super(host, canvas, clock, settings);
    this.#clock = clock;
    this.#lender = new Lender(this, {
      surface: this.surface,
      loop: this.loop,
      fonts: () => this.host.fonts,
      simulation: () => this.#simulation,
      finishSeek: (isWanted) => this.#seeker?.finish(isWanted),
    });
  }

  get hasStarted(): boolean {
    return this.loop.hasStarted;
  }

  get isInFrame(): boolean {
    return this.loop.isInFrame;
  }

  get isBorrowed(): boolean {
    return this.#lender.layout !== null;
  }

  get seeking(): boolean {
    return this.#simulation?.seeking ?? false;
  }

  /** A seek stops the loop, but the scene keeps its keys meanwhile. */
  override get running(): boolean {
    return this.seeking ? updatesFlow(activityOf(this.#conditionsButSeeking)) : super.running;
  }

  get setupFailure(): SetupFailure | null {
    return this.#simulation?.failure ?? null;
  }

  /** False where the platform has no 2D context, as in jsdom. Reading it opens the context. */
  get canDraw(): boolean {
    return this.surface.ctx !== null;
  }

  /** The memory that `releaseBitmap` would free. It is 0 if the picture must be kept. */
  get spareBytes(): number {
    const { layout, canvas } = this.surface;
    const mustKeep = this.#isContextLent || this.isBorrowed || layout?.noClear;
    return mustKeep ? 0 : BYTES_PER_PIXEL * canvas.width * canvas.height;
  }

  override lendContext(): Context | null {
    this.#isContextLent = true;
    return super.lendContext();
  }

  override configure(settings: FullSettings): void {
    if (settings.seed !== this.settings.seed) {
      this.#random?.setSeed(settings.seed ?? '0');
      this.requestDraw('if-at-rest');
    }
    if (Boolean(settings.simulation) !== Boolean(this.#simulation)) this.#changePlayhead(settings);
    super.configure(settings);
    this.#seeker?.schedule();
  }

  override step(): void {
    if (!mayStep(this.conditions) || this.isInFrame) return;
    this.#finishSeek();
    if (!this.ended) this.#input?.pressWhatIsNew();
    super.step();
  }

  override seek(time: number): void {
    if (this.#simulation?.refusesSeek(time)) return;
    this.seekToTell = 'due';
    super.seek(time);
    if (this.#simulation) this.reportChange();
  }

  feed(signal: InputSignal): void {
    (this.#input ??= new InputState()).feed(signal);
    // So that a paused figure can be dragged.
    if (['contact', 'move', 'over'].includes(signal.type)) this.requestDraw('if-at-rest');
  }

  reset(time: number): void {
    this.hasDrawn = false;
    this.#leftState = undefined;
    if (time === 0) this.seekToTell = null;
    this.stage.playhead.reset(time);
    this.#startAfresh();
  }

  restart(): void {
    this.seekToTell = null;
    if (this.#simulation) this.#simulation.restart();
    else this.stage.playhead.reset(0);
    this.#mustRestart = true;
    if (this.isInFrame) this.loop.cutShort();
    else this.#finishRestart();
  }

  override requestDraw(condition: DrawCondition = 'always'): void {
    if (condition === 'always') this.#lender.notePicture(null);
    super.requestDraw(condition);
  }

  cutFrameShort(): void {
    this.loop.cutShort();
  }

  drawNow(): void {
    if (!mayDrawNow(this.#conditionsButSeeking)) return;
    this.#finishSeek();
    this.shoot(DRAW_ONLY);
  }

  /** Frees the bitmap until the next frame. */
  releaseBitmap(): void {
    this.surface.release();
  }

  caughtUp(): undefined {
    return undefined;
  }

  borrow(layout: Layout): Loan {
    return this.#lender.lend(layout);
  }

  takeStill(layout: Layout, develop: Develop): MaybeWait {
    return this.#lender.takeStill(layout, develop);
  }

  override frameLayout(afresh: boolean): Layout {
    return this.#lender.layout ?? super.frameLayout(afresh);
  }

  override frameInput(): InputSource {
    return (!this.isBorrowed && this.#input) || super.frameInput();
  }

  complete(type: FrameType, detail: OpenDetail): void {
    this.#random ??= new Random(this.settings.seed ?? '0');
    this.#random.beginEvent(type, detail.frame);
    detail.random = this.#random.next;
    detail.state = this.#leftState;
    detail.params = (this.settings.params ?? NO_PARAMS).values;
  }

  beforeDraw(): void {
    if (this.seekToTell && !this.seeking) this.seekToTell = 'drawn';
  }

  override afterFrame(didDraw: boolean): void {
    if (didDraw && !this.isBorrowed && !this.setupFailure) {
      if (this.surface.layout?.noClear) this.#lender.notePicture(this);
      if (!this.hasDrawn && !this.seeking) {
        this.hasDrawn = true;
        this.host.sync();
      }
    }
    super.afterFrame(didDraw);
    if (this.seekToTell !== 'drawn' || this.seeking) return;
    this.seekToTell = null;
    this.host.element.dispatchEvent(new Event('seeked'));
  }

  frameIsOver(): void {
    if (this.#mustRestart) this.#finishRestart();
    this.host.frameIsOver?.();
  }

  protected override get conditions(): Conditions {
    const conditions = this.#conditionsButSeeking;
    // Being still also drops the time that is owed.
    return this.seeking ? { ...conditions, loading: true, still: true } : conditions;
  }

  get #conditionsButSeeking(): Conditions {
    const conditions = conditionsOf(this.settings, this.ended, this.isBorrowed);
    return this.setupFailure ? { ...conditions, sceneless: true } : conditions;
  }

  #changePlayhead(settings: FullSettings): void {
    const { time, frame, stage, surface, loop, host } = this;
    this.#leftState = this.#simulation?.state;
    if (!settings.simulation) {
      this.#simulation = this.#seeker = null;
      stage.playhead = Object.assign(new FreePlayhead(stage), { time, frame });
      return;
    }
    const conditions = (): Conditions => this.#conditionsButSeeking;
    const simulation = new Simulation(
      {
        target: host.element,
        stage,
        surface,
        input: (this.#input ??= new InputState()),
        conditions,
        onChange: () => this.#noteSimulationChange(),
        onRunAgain: (kind) => {
          this.seekToTell = kind === 'second-run' ? 'due' : null;
          if (kind === 'restart') loop.restart();
        },
      },
      settings,
      time,
    );
    stage.playhead = this.#simulation = simulation;
    this.#seeker = new Seeker(simulation, {
      stage,
      loop,
      clock: this.#clock,
      conditions: () => (this.#simulation === simulation ? conditions() : null),
      layout: () => this.layout,
      onProgress: () => this.reportChange(),
      onArrival: () => this.#drawArrival(),
    });
    this.requestDraw('if-at-rest');
  }

  #noteSimulationChange(): void {
    if (this.setupFailure) {
      this.hasDrawn = false;
      this.stage.reset();
    }
    this.reportChange();
  }

  #drawArrival(): void {
    if (!mayDrawNow(this.conditions)) return;
    this.loop.dropDrawRequest();
    this.shoot(DRAW_ONLY);
  }

  #finishSeek(): void {
    if (!this.#seeker || this.isInFrame) return;
    this.frameLayout(true);
    this.#seeker.finishNow();
  }

  #startAfresh(): void {
    this.#lender.notePicture(null);
    this.stage.reset();
    this.loop.restart();
    this.reportChange();
  }

  #finishRestart(): void {
    this.#mustRestart = false;
    // A simulation that was restarted in a listener may have drawn its new start already.
    if (this.#simulation?.isSetUp) this.loop.restart();
    else this.#startAfresh();
    if (!this.#simulation) this.host.remakeScene();
    else if (!this.seeking && mayDraw(activityOf(this.conditions))) this.#finishSeek();
    this.reportChange();
  }
}
