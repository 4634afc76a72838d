import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import type { InputSource } from '../core/input.js';
import type { FrameSteps } from '../core/loop.js';
import type { Context } from './canvas.js';
import { FrameEvent, LagEvent } from './events.js';
import type { Surface } from './surface.js';

/** What a frame is made with. A recording has other answers than the screen. */
export interface StageSources {
  layout(afresh: boolean): Layout;
  input(): InputSource;
}

/** Keeps game time, and turns the loop's frames into events on a target. */
export class Stage implements FrameSteps {
  time = 0;
  frame = 0;
  readonly #target: EventTarget;
  readonly #surface: Surface;
  readonly #sources: StageSources;
  /** That of the latest frame. */
  #layout: Layout | null = null;
  #sinceDraw = 0;

  constructor(target: EventTarget, surface: Surface, sources: StageSources) {
    this.#target = target;
    this.#surface = surface;
    this.#sources = sources;
  }

  /** Sizes the bitmap for code that asks for it before the first frame. */
  prepareEarly(): void {
    if (this.#layout) return;
    const layout = this.#sources.layout(false);
    if (layout !== this.#surface.layout) this.#surface.prepare(layout, true);
  }

  lag(dropped: number): void {
    this.#target.dispatchEvent(new LagEvent('lag', { dropped }));
  }

  begin(willDraw: boolean): void {
    const before = this.#layout;
    // Until the first frame, no observer has reported what changed since an early measurement.
    const layout = this.#sources.layout(!before);
    this.#layout = layout;
    this.#surface.prepare(layout, layout.noClear || !willDraw);
    if (before && !isSameSize(before.scene, layout.scene))
      this.#target.dispatchEvent(new Event('resize'));
  }

  update(dt: number): void {
    this.time += dt;
    this.frame += 1;
    this.#sinceDraw += dt;
    const input = this.#sources.input();
    input.beginUpdate();
    this.#dispatchFrameEvent('update', dt, 1);
    input.endUpdate();
  }

  draw(alpha: number): boolean {
    if (!this.#surface.ctx) return false;
    const dt = this.#sinceDraw;
    this.#sinceDraw = 0;
    this.#dispatchFrameEvent('draw', dt, alpha);
    return true;
  }

  #dispatchFrameEvent(type: 'update' | 'draw', dt: number, alpha: number): void {
    const { time, frame } = this;
    const { scene, view } = this.#layout ?? this.#sources.layout(false);
    const { width, height } = scene;
    const input = this.#sources.input().state;
    // Null only where `draw` never fires, which is not worth a check in every user's listener.
    const ctx = this.#surface.ctx as Context;
    this.#target.dispatchEvent(
      new FrameEvent(type, { dt, ctx, time, frame, width, height, view, alpha, input }),
    );
  }
}
