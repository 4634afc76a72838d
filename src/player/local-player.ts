import { mayStep, type Conditions } from '../core/activity.js';
import type { Clock } from '../core/clock.js';
import type { Layout } from '../core/fit.js';
import { Loop, type Shot } from '../core/loop.js';
import type { Canvas, Context } from './canvas.js';
import { NO_INPUT, type InputSource } from './input.js';
import {
  conditionsOf,
  type DrawCondition,
  type Player,
  type PlayerHost,
  type PlayerSettings,
} from './player.js';
import { Stage, type StageOwner } from './stage.js';
import { Surface } from './surface.js';

/** The player that runs frames on its own thread. A subclass plugs more in. */
export class LocalPlayer implements Player, StageOwner {
  protected readonly host: PlayerHost;
  protected readonly surface: Surface;
  protected readonly stage: Stage;
  protected readonly loop: Loop;
  protected settings: PlayerSettings;

  constructor(host: PlayerHost, canvas: Canvas, clock: Clock, settings: PlayerSettings) {
    this.host = host;
    this.settings = settings;
    this.surface = new Surface(canvas, settings.context, (layout) => host.place(layout));
    this.stage = new Stage(host.element, this.surface, this);
    this.loop = new Loop(this.stage, clock, conditionsOf(settings, false, false), settings.pace);
    canvas.addEventListener('contextrestored', () => this.requestDraw());
  }

  get time(): number {
    return this.stage.playhead.time;
  }

  get frame(): number {
    return this.stage.playhead.frame;
  }

  get running(): boolean {
    return this.loop.running;
  }

  get ended(): boolean {
    return this.stage.playhead.ended;
  }

  get measuredFps(): number {
    return this.loop.drawsInLastSecond;
  }

  get layout(): Layout {
    return this.frameLayout(false);
  }

  lendContext(): Context | null {
    if (!this.settings.conditions.asleep) this.stage.prepareEarly();
    return this.surface.ctx;
  }

  configure(settings: PlayerSettings): void {
    this.settings = settings;
    this.surface.setOptions(settings.context);
    const { time } = this;
    this.stage.playhead.configure(settings);
    this.loop.configure(this.conditions, settings.pace);
    if (this.time !== time) this.requestDraw('if-at-rest');
  }

  step(): void {
    if (mayStep(this.conditions)) this.shoot({ updates: 1, dt: this.settings.pace.step, alpha: 1 });
  }

  seek(time: number): void {
    const { ended } = this;
    this.stage.playhead.seek(time);
    this.requestDraw('if-at-rest');
    if (this.ended !== ended) this.reportChange();
  }

  requestDraw(condition: DrawCondition = 'always'): void {
    if (condition === 'if-at-rest') this.loop.redrawAtRest();
    else if (condition === 'always' || this.layout !== this.surface.layout) this.loop.requestDraw();
  }

  frameLayout(afresh: boolean): Layout {
    return this.host.layout(afresh);
  }

  frameInput(): InputSource {
    return NO_INPUT;
  }

  beforeFrame(): void {
    this.host.beforeFrame();
  }

  afterFrame(didDraw: boolean): void {
    this.host.afterFrame(didDraw);
  }

  reportChange(): void {
    this.configure(this.settings);
    this.host.sync();
  }

  protected get conditions(): Conditions {
    return conditionsOf(this.settings, this.ended, false);
  }

  /** Off the clock, no observer has had the time to report a change of the box. */
  protected shoot(shot: Shot): void {
    this.frameLayout(true);
    this.loop.shoot(shot);
  }
}
