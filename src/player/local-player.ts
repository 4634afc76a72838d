import { mayDrawNow, mayStep, type Conditions } from '../core/activity.js';
import type { Clock } from '../core/clock.js';
import type { Layout } from '../core/fit.js';
import { Loop, type Shot } from '../core/loop.js';
import type { Canvas, Context } from './canvas.js';
import { FontWait } from './fonts.js';
import { NO_INPUT, type InputSignal } from './input/input.js';
import { InputState } from './input/input-state.js';
import { conditionsOf, refuseSecondRecording } from './player.js';
import type { Player, PlayerHost, PlayerSettings } from './player.js';
import { Stage } from './stage.js';
import { Surface, type Picture } from './surface.js';

const BYTES_PER_PIXEL = 4;

interface Recording {
  readonly layout: Layout;
  readonly livePicture: Picture | null;
  readonly fontWait: FontWait;
}

/** The player that runs frames on its own thread. */
export class LocalPlayer implements Player {
  readonly #host: PlayerHost;
  readonly #surface: Surface;
  readonly #stage: Stage;
  readonly #loop: Loop;
  #settings: PlayerSettings;
  #recording: Recording | null = null;
  /** Whether outside code has the canvas, and may have drawn on it or may read it at any time. */
  #isLent = false;
  #hasDrawn = false;
  #input: InputState | null = null;

  constructor(host: PlayerHost, canvas: Canvas, clock: Clock, settings: PlayerSettings) {
    this.#host = host;
    this.#settings = settings;
    this.#surface = new Surface(canvas, settings.context, (layout) => host.place(layout));
    this.#stage = new Stage(host.element, this.#surface, {
      layout: (afresh) => this.#recording?.layout ?? host.layout(afresh),
      input: () => (this.#recording ? NO_INPUT : (this.#input ?? NO_INPUT)),
      beforeUpdate: () => host.beforeUpdate(),
      onEnd: () => this.#reportChange(),
      onFrame: (didDraw) => this.#onFrame(didDraw),
    });
    this.#loop = new Loop(this.#stage, clock, this.#conditions, settings.pace);
    canvas.addEventListener('contextrestored', () => this.requestDraw());
  }

  get time(): number {
    return this.#stage.time;
  }

  get frame(): number {
    return this.#stage.frame;
  }

  get running(): boolean {
    return this.#loop.running;
  }

  get ended(): boolean {
    return this.#stage.ended;
  }

  get measuredFps(): number {
    return this.#loop.drawsInLastSecond;
  }

  get hasStarted(): boolean {
    return this.#loop.hasStarted;
  }

  get hasDrawn(): boolean {
    return this.#hasDrawn;
  }

  get hasBitmap(): boolean {
    return this.#surface.layout !== null;
  }

  get isRecording(): boolean {
    return this.#recording !== null;
  }

  get canDraw(): boolean {
    return this.#surface.ctx !== null;
  }

  get colorSpace(): PredefinedColorSpace {
    return this.#surface.options.colorSpace;
  }

  get spareBytes(): number {
    const { layout, canvas } = this.#surface;
    const mustKeep = this.#isLent || this.#recording || layout?.noClear;
    return mustKeep ? 0 : BYTES_PER_PIXEL * canvas.width * canvas.height;
  }

  get layout(): Layout {
    return this.#recording?.layout ?? this.#host.layout(false);
  }

  lendContext(): Context | null {
    this.#isLent = true;
    if (!this.#settings.conditions.asleep) this.#stage.prepareEarly();
    return this.#surface.ctx;
  }

  configure(settings: PlayerSettings): void {
    this.#settings = settings;
    this.#surface.setOptions(settings.context);
    const { time } = this;
    this.#stage.setTimeline(settings.timeline);
    this.#loop.configure(this.#conditions, settings.pace);
    if (this.time !== time) this.redrawAtRest();
  }

  feed(signal: InputSignal): void {
    (this.#input ??= new InputState()).feed(signal);
    // So that a paused figure can be dragged.
    if (['contact', 'move', 'over'].includes(signal.type)) this.redrawAtRest();
  }

  step(): void {
    if (mayStep(this.#conditions))
      this.#shootLive({ updates: 1, dt: this.#settings.pace.step, alpha: 1 });
  }

  seek(time: number): void {
    const { ended } = this;
    this.#stage.seek(time);
    this.redrawAtRest();
    if (this.ended !== ended) this.#reportChange();
  }

  reset(time: number): void {
    this.#hasDrawn = false;
    this.#stage.reset(time);
    this.#loop.restart();
    this.#reportChange();
  }

  requestDraw(): void {
    this.#loop.requestDraw();
  }

  redrawAtRest(): void {
    this.#loop.redrawAtRest();
  }

  redrawIfResized(): void {
    if (this.layout !== this.#surface.layout) this.requestDraw();
  }

  drawNow(): void {
    if (mayDrawNow(this.#conditions)) this.#shootLive({ updates: 0, dt: 0, alpha: null });
  }

  releaseBitmap(): void {
    this.#surface.release();
  }

  caughtUp(): Promise<void> {
    return Promise.resolve();
  }

  borrow(layout: Layout, keepPicture: boolean): void {
    if (this.#recording) refuseSecondRecording();
    const livePicture = this.#surface.copyPicture();
    this.#surface.rebuild(layout, keepPicture ? livePicture : null, { exactSize: true });
    this.#setRecording({ layout, livePicture, fontWait: new FontWait() });
  }

  async shoot(shot: Shot | null): Promise<CanvasImageSource> {
    if (!shot) return this.#surface.canvas;
    this.#loop.shoot(shot);
    const fonts = this.#recording?.fontWait.for(this.#host.fonts);
    if (fonts) {
      await fonts;
      // A second draw would be added to a picture that is kept.
      if (!this.layout.noClear) this.#loop.shoot({ ...shot, updates: 0 });
    }
    return this.#surface.canvas;
  }

  giveBack(): void {
    const picture = this.#recording?.livePicture;
    if (picture) this.#surface.rebuild(picture.wanted, picture);
    else this.#surface.release();
    this.#setRecording(null);
  }

  get #conditions(): Conditions {
    return conditionsOf(this.#settings, this);
  }

  #setRecording(recording: Recording | null): void {
    this.#recording = recording;
    this.#reportChange();
  }

  #reportChange(): void {
    this.configure(this.#settings);
    this.#host.sync();
  }

  #onFrame(didDraw: boolean): void {
    if (didDraw && !this.#hasDrawn && !this.#recording) {
      this.#hasDrawn = true;
      this.#host.sync();
    }
    this.#host.afterFrame(didDraw);
  }

  /** Off the clock, no observer has had the time to report a change of the box. */
  #shootLive(shot: Shot): void {
    this.#host.layout(true);
    this.#loop.shoot(shot);
  }
}
