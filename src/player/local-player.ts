import { mayDrawNow, mayStep, type Conditions } from '../core/activity.js';
import type { Clock } from '../core/clock.js';
import type { Layout } from '../core/fit.js';
import { NO_INPUT_SOURCE } from '../core/input.js';
import { Loop, type Shot } from '../core/loop.js';
import type { Canvas, Context } from './canvas.js';
import type { Player, PlayerHost, PlayerSettings } from './player.js';
import { Stage } from './stage.js';
import { Surface, type Picture } from './surface.js';

const BYTES_PER_PIXEL = 4;

interface Recording {
  readonly layout: Layout;
  readonly livePicture: Picture | null;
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

  constructor(host: PlayerHost, canvas: Canvas, clock: Clock, settings: PlayerSettings) {
    this.#host = host;
    this.#settings = settings;
    this.#surface = new Surface(canvas, settings.context, (layout) => host.place(layout));
    this.#stage = new Stage(host.element, this.#surface, {
      layout: (afresh) => this.#recording?.layout ?? host.layout(afresh),
      input: () => (this.#recording ? NO_INPUT_SOURCE : host.input),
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

  get measuredFps(): number {
    return this.#loop.drawsInLastSecond;
  }

  get hasStarted(): boolean {
    return this.#loop.pacedFrames > 0;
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

  /** For code that asks for the context, perhaps before the first frame. */
  lendContext(): Context | null {
    this.#isLent = true;
    if (!this.#settings.conditions.lazy) this.#stage.prepareEarly();
    return this.#surface.ctx;
  }

  configure(settings: PlayerSettings): void {
    this.#settings = settings;
    this.#surface.setOptions(settings.context);
    this.#loop.configure(this.#conditions, settings.pace);
  }

  step(): void {
    if (mayStep(this.#conditions))
      this.#shootLive({ updates: 1, dt: this.#settings.pace.step, alpha: 1 });
  }

  seek(time: number): void {
    this.#stage.time = time;
    this.redrawAtRest();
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

  borrow(layout: Layout): void {
    if (this.#recording)
      throw new Error('<game-canvas>: A recording is already running. End it first.');
    this.#setRecording({ layout, livePicture: this.#surface.copyPicture() });
    this.#surface.rebuild(layout, null);
  }

  shoot(shot: Shot): CanvasImageSource {
    this.#loop.shoot(shot);
    return this.#surface.canvas;
  }

  giveBack(): void {
    const picture = this.#recording?.livePicture;
    if (picture) this.#surface.rebuild(picture.wanted, picture);
    else this.#surface.release();
    this.#setRecording(null);
  }

  get #conditions(): Conditions {
    return { ...this.#settings.conditions, recording: this.#recording !== null };
  }

  #setRecording(recording: Recording | null): void {
    this.#recording = recording;
    this.configure(this.#settings);
  }

  /** Off the clock, no observer has had the time to report a change of the box. */
  #shootLive(shot: Shot): void {
    this.#host.layout(true);
    this.#loop.shoot(shot);
  }
}
