import {
  activityOf,
  mayDraw,
  mayDrawNow,
  mayStep,
  updatesFlow,
  type Conditions,
} from '../core/activity.js';
import type { Layout } from '../core/fit.js';
import { DRAW_ONLY, Loop, type Clock, type Shot } from '../core/loop.js';
import type { InputState } from '../run/input/input-state.js';
import { NO_INPUT, type InputSource } from '../run/input/input.js';
import type { InputSignal } from '../run/input/signals.js';
import type { Random } from '../run/random.js';
import type { LocalExporter } from './exporter.js';
import type { advanceToward } from './goal.js';
import {
  conditionsOf,
  DEFAULT_SETTINGS,
  type DrawCondition,
  type Exporter,
  type Player,
  type PlayerHost,
  type PlayerSettings,
  type Position,
  type RunControl,
  type SetupFailure,
} from './player.js';
import type { Simulation } from './simulation.js';
import { FreePlayhead, Stage } from './stage.js';
import { Surface, type Canvas, type Context } from './surface.js';

/** What a player can be given. The core has none of the optional ones, and never asks for them. */
export interface PlayerParts {
  readonly Random: new (element: EventTarget) => Pick<Random, 'setSeed' | 'beginEvent' | 'next'>;
  readonly InputState?: typeof InputState;
  readonly Exporter?: typeof LocalExporter;
  readonly Simulation?: typeof Simulation;
  readonly advanceToward?: typeof advanceToward;
}

/** The player that runs frames on its own thread. Its parts reach one another through it. */
export class LocalPlayer implements Player {
  readonly host: PlayerHost;
  readonly clock: Clock;
  readonly parts: Required<PlayerParts>;
  readonly surface: Surface;
  readonly stage = new Stage(this);
  readonly loop: Loop;
  readonly random: InstanceType<PlayerParts['Random']>;
  settings = DEFAULT_SETTINGS;
  simulation: Simulation | null = null;
  /** That of a simulation that has been turned off. */
  leftState: unknown;
  hasDrawn = false;
  /** That of the export which has the player. */
  exportLayout: Layout | null = null;
  /** The moment that a `no-clear` picture shows. Null when a new one has been asked for. */
  keptMoment: Pick<Position, 'time' | 'frame'> | null = null;
  /** Whether outside code has the canvas, and may have drawn on it or may read it at any time. */
  isContextExposed = false;
  /** `due` until a draw begins that shows the latest seek, and `drawn` from then to the frame's end. */
  seekToTell: 'due' | 'drawn' | null = null;
  #input: InputState | null = null;
  #mustRestart = false;

  constructor(host: PlayerHost, canvas: Canvas, clock: Clock, parts: PlayerParts) {
    const { context, pace } = this.settings;
    this.host = host;
    this.clock = clock;
    this.parts = parts as Required<PlayerParts>;
    this.random = new parts.Random(host.element);
    this.surface = new Surface(canvas, context, (layout) => host.place(layout));
    this.loop = new Loop(this.stage, clock, this.conditions, pace);
    canvas.addEventListener('contextrestored', () => this.requestDraw());
  }

  get time(): number {
    return this.stage.playhead.time;
  }

  get frame(): number {
    return this.stage.playhead.frame;
  }

  get ended(): boolean {
    return this.stage.playhead.ended;
  }

  /** A seek stops the loop, but the scene keeps its keys meanwhile. */
  get running(): boolean {
    return this.seeking ? updatesFlow(activityOf(this.conditions)) : this.loop.running;
  }

  get seeking(): boolean {
    return this.simulation?.seeking ?? false;
  }

  get canGoBack(): boolean {
    return this.simulation?.canGoBack ?? true;
  }

  get runControl(): RunControl | null {
    return this.simulation;
  }

  get replayLength(): number | null {
    return this.simulation?.replayLength ?? null;
  }

  get setupFailure(): SetupFailure | null {
    return this.simulation?.failure ?? null;
  }

  get hasStarted(): boolean {
    return this.loop.hasStarted;
  }

  get measuredFps(): number {
    return this.loop.drawsInLastSecond;
  }

  get layout(): Layout {
    return this.frameLayout(false);
  }

  get isExporting(): boolean {
    return this.exportLayout !== null;
  }

  get exporter(): Exporter {
    return new this.parts.Exporter(this);
  }

  get input(): InputState {
    return (this.#input ??= new this.parts.InputState());
  }

  /** The input of a frame, which an export is kept from. */
  get liveInput(): InputSource {
    return (!this.exportLayout && this.#input) || NO_INPUT;
  }

  /** Those of the host and the player's own, but for a seek. */
  get conditions(): Conditions {
    const conditions = conditionsOf(this.settings, this.ended, this.isExporting);
    return this.setupFailure ? { ...conditions, sceneless: true } : conditions;
  }

  exposeContext(): Context | null {
    this.isContextExposed = true;
    if (!this.settings.conditions.asleep) this.stage.prepareEarly();
    return this.surface.ctx;
  }

  configure(settings: PlayerSettings): void {
    const isReseeded = settings.seed !== this.settings.seed;
    this.settings = settings;
    if (isReseeded) {
      this.random.setSeed(settings.seed ?? '0');
      this.requestDraw('if-at-rest');
    }
    if (Boolean(settings.simulation) !== Boolean(this.simulation)) this.#changePlayhead();
    this.surface.setOptions(settings.context);
    const { time } = this;
    this.stage.playhead.configure(settings);
    // Being still also drops the time that is owed.
    const forSeek = this.seeking && { loading: true, still: true };
    this.loop.configure({ ...this.conditions, ...forSeek }, settings.pace);
    if (this.time !== time) this.requestDraw('if-at-rest');
    this.simulation?.seeker.schedule();
  }

  feed(signal: InputSignal): void {
    this.input.feed(signal);
    // So that a paused figure can be dragged.
    if (['contact', 'move', 'over'].includes(signal.type)) this.requestDraw('if-at-rest');
  }

  step(): void {
    if (!mayStep(this.conditions) || this.loop.isInFrame) return;
    this.simulation?.seeker.finishNow();
    if (!this.ended) this.#input?.pressWhatIsNew();
    this.shoot({ updates: 1, dt: this.settings.pace.step, alpha: 1 });
  }

  seek(time: number): void {
    if (this.simulation?.refusesSeek(time)) return;
    const { ended } = this;
    this.seekToTell = 'due';
    this.stage.playhead.seek(time);
    this.requestDraw('if-at-rest');
    if (this.simulation || this.ended !== ended) this.reportChange();
  }

  reset(time: number): void {
    this.hasDrawn = false;
    this.leftState = undefined;
    this.#input?.forgetEdges();
    if (time === 0) this.seekToTell = null;
    this.stage.playhead.reset(time);
    this.#startAfresh();
  }

  restart(keepsRun = false): void {
    this.#input?.forgetEdges();
    this.seekToTell = null;
    if (this.simulation) this.simulation.restart(keepsRun);
    else this.stage.playhead.reset(0);
    this.#mustRestart = true;
    if (this.loop.isInFrame) this.loop.cutShort();
    else this.#finishRestart();
  }

  requestDraw(condition: DrawCondition = 'always'): void {
    if (condition === 'always') this.keptMoment = null;
    if (condition === 'if-at-rest') this.loop.redrawAtRest();
    else if (condition === 'always' || this.layout !== this.surface.layout) this.loop.requestDraw();
  }

  /** For printing, which cannot wait for a refresh. */
  drawNow(): void {
    if (!mayDrawNow(this.conditions)) return;
    this.simulation?.seeker.finishNow();
    this.shoot(DRAW_ONLY);
  }

  /** Makes a frame off the clock, when no observer has had the time to report a change of the box. */
  shoot(shot: Shot): void {
    this.frameLayout(true);
    this.loop.shoot(shot);
  }

  frameLayout(afresh: boolean): Layout {
    return this.exportLayout ?? this.host.layout(afresh);
  }

  afterFrame(didDraw: boolean, timestamp: number): void {
    if (didDraw && !this.exportLayout && !this.setupFailure) {
      if (this.surface.layout?.noClear) this.keptMoment = { time: this.time, frame: this.frame };
      if (!this.hasDrawn && !this.seeking) {
        this.hasDrawn = true;
        this.host.sync();
      }
    }
    this.host.afterFrame(didDraw, timestamp);
  }

  frameIsOver(): void {
    if (this.#mustRestart) this.#finishRestart();
    this.host.frameIsOver?.();
  }

  reportChange(): void {
    this.configure(this.settings);
    this.host.sync();
  }

  #changePlayhead(): void {
    const { time, stage } = this;
    // A seek for a scene that proves to be no simulation has run no updates.
    const frame = this.seeking && !this.hasDrawn ? 0 : this.frame;
    this.leftState = this.simulation?.state;
    this.simulation = this.settings.simulation ? new this.parts.Simulation(this, time) : null;
    stage.playhead = this.simulation ?? Object.assign(new FreePlayhead(stage), { time, frame });
    if (this.simulation) this.requestDraw('if-at-rest');
  }

  #startAfresh(): void {
    this.keptMoment = null;
    this.stage.reset();
    this.loop.restart();
    this.reportChange();
  }

  #finishRestart(): void {
    const { simulation } = this;
    this.#mustRestart = false;
    // A simulation that was restarted in a listener may have drawn its new start already.
    if (simulation?.isSetUp) this.loop.restart();
    else this.#startAfresh();
    if (!simulation) this.host.remakeScene();
    else if (!this.seeking && mayDraw(activityOf(this.conditions))) simulation.seeker.finishNow();
    this.reportChange();
  }
}
