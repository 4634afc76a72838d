import type { Layout, Size } from '../core/fit.js';
import { NO_INPUT, type InputSource } from '../core/input.js';
import { Loop, type FrameSteps } from '../core/loop.js';
import type { Pace } from '../core/pace.js';
import { FrameEvent, LagEvent } from './events.js';
import { Surface } from './surface.js';

/** The stage's link to wherever its canvas is shown. */
export interface Viewport {
  /** The same object for as long as nothing has changed. */
  readonly layout: Layout;
  /** Has the next use of `layout` measure again. */
  invalidate(): void;
  /** Called when the bitmap has been given a new layout. */
  place(layout: Layout): void;
}

export interface StageParts {
  readonly target: EventTarget;
  readonly canvas: HTMLCanvasElement;
  readonly viewport: Viewport;
  readonly input: InputSource;
  readonly pace: Pace;
}

/** Keeps game time, and turns the loop's frames into events on a target. */
export class Stage implements FrameSteps {
  readonly loop: Loop;
  readonly surface: Surface;
  time = 0;
  frame = 0;
  noClear = false;
  readonly #target: EventTarget;
  readonly #viewport: Viewport;
  readonly #input: InputSource;
  /** The scene's size in the latest frame. */
  #scene: Size | null = null;
  #sinceDraw = 0;
  #borrowedLayout: Layout | null = null;

  constructor({ target, canvas, viewport, input, pace }: StageParts) {
    this.#target = target;
    this.#viewport = viewport;
    this.#input = input;
    this.surface = new Surface(canvas);
    this.loop = new Loop(this, pace);
    canvas.addEventListener('contextrestored', () => this.loop.requestDraw());
  }

  get layout(): Layout {
    return this.#borrowedLayout ?? this.#viewport.layout;
  }

  /** Sizes the bitmap for code that asks for it before the first frame. */
  prepareEarly(): void {
    if (!this.#scene && this.layout !== this.surface.layout) this.#prepare(this.layout, true);
  }

  /**
   * Starts a blank picture with `layout`, out of reach of the screen and of input. Returns what
   * brings the live picture back.
   */
  borrow(layout: Layout): () => void {
    const live = this.surface.copyPicture();
    this.#borrowedLayout = layout;
    this.#prepare(layout, false);
    return () => {
      this.#borrowedLayout = null;
      if (!live) return this.surface.release();
      this.#viewport.place(live.layout);
      this.surface.rebuild(live.layout, live);
    };
  }

  step(): void {
    this.loop.runFrame(1, this.loop.pace.step);
  }

  drawNow(): void {
    this.loop.runFrame(0, 0);
  }

  lag(dropped: number): void {
    this.#target.dispatchEvent(new LagEvent('lag', { dropped }));
  }

  begin(willDraw: boolean): void {
    const before = this.#scene;
    // Until the first frame, no observer has reported what changed since an early measurement.
    if (!before) this.#viewport.invalidate();
    const { layout } = this;
    const { scene } = layout;
    this.#scene = scene;
    this.#prepare(layout, this.noClear || !willDraw);
    if (before && (before.width !== scene.width || before.height !== scene.height)) {
      this.#target.dispatchEvent(new Event('resize'));
    }
  }

  update(dt: number): void {
    this.time += dt;
    this.frame += 1;
    this.#sinceDraw += dt;
    if (!this.#borrowedLayout) this.#input.beginUpdate();
    this.#dispatchFrameEvent('update', dt, 1);
    this.#input.endUpdate();
  }

  draw(alpha: number): boolean {
    if (!this.surface.ctx) return false;
    const dt = this.#sinceDraw;
    this.#sinceDraw = 0;
    this.#dispatchFrameEvent('draw', dt, alpha);
    return true;
  }

  #prepare(layout: Layout, keepPicture: boolean): void {
    if (layout !== this.surface.layout) this.#viewport.place(layout);
    this.surface.prepare(layout, keepPicture);
  }

  #dispatchFrameEvent(type: 'update' | 'draw', dt: number, alpha: number): void {
    const { time, frame } = this;
    const { width, height } = this.#scene ?? this.layout.scene;
    const input = this.#borrowedLayout ? NO_INPUT : this.#input.state;
    // Null only where `draw` never fires, which is not worth a check in every user's listener.
    const ctx = this.surface.ctx as CanvasRenderingContext2D;
    this.#target.dispatchEvent(
      new FrameEvent(type, { dt, ctx, time, frame, width, height, alpha, input }),
    );
  }
}
