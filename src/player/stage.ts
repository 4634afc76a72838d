import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import type { FrameSteps } from '../core/loop.js';
import { advance, hasEnded, holdWithin, type Timeline } from '../core/timeline.js';
import type { Context } from './canvas.js';
import { FrameEvent, LagEvent } from './events.js';
import type { InputSource } from './input/input.js';
import type { Surface } from './surface.js';

/** What a frame is made with, and who hears of it. A recording has other answers than the screen. */
export interface StageOwner {
  layout(afresh: boolean): Layout;
  input(): InputSource;
  beforeUpdate(): void;
  /** Called as soon as an update has reached the end of the timeline. */
  onEnd(): void;
  onFrame(didDraw: boolean): void;
}

/** Keeps game time, and turns the loop's frames into events on a target. */
export class Stage implements FrameSteps {
  time = 0;
  frame = 0;
  readonly #target: EventTarget;
  readonly #surface: Surface;
  readonly #owner: StageOwner;
  /** That of the latest frame. */
  #layout: Layout | null = null;
  #timeline: Timeline = { duration: null, loop: false };
  #sinceDraw = 0;
  #didDraw = false;
  #didEnd = false;

  constructor(target: EventTarget, surface: Surface, owner: StageOwner) {
    this.#target = target;
    this.#surface = surface;
    this.#owner = owner;
  }

  get ended(): boolean {
    return hasEnded(this.time, this.#timeline);
  }

  setTimeline(timeline: Timeline): void {
    this.#timeline = timeline;
    this.seek(this.time);
  }

  seek(time: number): void {
    this.time = holdWithin(time, this.#timeline);
  }

  /** Starts again with a blank picture, for another scene. */
  reset(time: number): void {
    this.seek(time);
    this.frame = this.#sinceDraw = 0;
    this.#didDraw = this.#didEnd = false;
    this.#layout = null;
    const { layout } = this.#surface;
    if (layout) this.#surface.rebuild(layout, null);
  }

  /** Sizes the bitmap for code that asks for it before the first frame. */
  prepareEarly(): void {
    if (this.#layout) return;
    const layout = this.#owner.layout(false);
    if (layout !== this.#surface.layout) this.#surface.prepare(layout, true);
  }

  lag(dropped: number): void {
    this.#target.dispatchEvent(new LagEvent('lag', { dropped }));
  }

  begin(willDraw: boolean): void {
    const before = this.#layout;
    // Until the first frame, no observer has reported what changed since an early measurement.
    const layout = this.#owner.layout(!before);
    this.#layout = layout;
    this.#surface.prepare(layout, layout.noClear || !willDraw);
    if (before && !isSameSize(before.scene, layout.scene))
      this.#target.dispatchEvent(new Event('resize'));
  }

  update(dt: number): void {
    if (this.ended) return;
    this.#owner.beforeUpdate();
    this.time = advance(this.time, dt, this.#timeline);
    this.frame += 1;
    this.#sinceDraw += dt;
    if (this.ended) {
      this.#didEnd = true;
      this.#owner.onEnd();
    }
    const input = this.#owner.input();
    input.beginUpdate(dt);
    this.#dispatchFrameEvent('update', dt, 1);
    input.endUpdate();
  }

  draw(alpha: number): boolean {
    if (!this.#surface.ctx) return false;
    const dt = this.#sinceDraw;
    this.#sinceDraw = 0;
    this.#didDraw = true;
    // The last step is shown whole.
    this.#dispatchFrameEvent('draw', dt, this.ended ? 1 : alpha);
    return true;
  }

  end(): void {
    const didEnd = this.#didEnd;
    this.#owner.onFrame(this.#didDraw);
    this.#didDraw = this.#didEnd = false;
    if (didEnd) this.#target.dispatchEvent(new Event('ended'));
  }

  #dispatchFrameEvent(type: 'update' | 'draw', dt: number, alpha: number): void {
    const { time, frame } = this;
    const { scene, view } = this.#layout ?? this.#owner.layout(false);
    const { width, height } = scene;
    const input = this.#owner.input().state;
    // Null only where `draw` never fires, which is not worth a check in every user's listener.
    const ctx = this.#surface.ctx as Context;
    this.#target.dispatchEvent(
      new FrameEvent(type, { dt, ctx, time, frame, width, height, view, alpha, input }),
    );
  }
}
