import type { Layout } from '../core/fit.js';
import { isSameSize } from '../core/geometry.js';
import type { FrameSteps } from '../core/loop.js';
import type { Context } from './canvas.js';
import { FrameEvent, LagEvent, type FrameDetail } from './events.js';
import type { Input, InputSource } from './input.js';
import type { Position } from './player.js';
import { FreePlayhead, type Playhead } from './playhead.js';
import type { Surface } from './surface.js';

const NOTHING = Object.freeze({});

export type FrameType = ConstructorParameters<typeof FrameEvent>[0];
export type OpenDetail = { -readonly [Name in keyof FrameDetail]: FrameDetail[Name] };

/** What a frame is made with, and who hears of it. */
export interface StageOwner {
  frameLayout(afresh: boolean): Layout;
  frameInput(): InputSource;
  /** Fills in what the core knows nothing of. */
  complete?(type: FrameType, detail: OpenDetail): void;
  beforeFrame(): void;
  beforeDraw?(): void;
  /** Called as soon as an update has reached the end of the timeline. */
  reportChange(): void;
  afterFrame(didDraw: boolean): void;
  /** Called when the frame's last event is over. */
  frameIsOver?(): void;
}

/** Turns the loop's frames into events on a target, with the surface ready for them. */
export class Stage implements FrameSteps {
  playhead: Playhead = new FreePlayhead(this);
  readonly #target: EventTarget;
  readonly #surface: Surface;
  readonly #owner: StageOwner;
  /** That of the latest frame. */
  #layout: Layout | null = null;
  #didDraw = false;
  #didEnd = false;

  constructor(target: EventTarget, surface: Surface, owner: StageOwner) {
    this.#target = target;
    this.#surface = surface;
    this.#owner = owner;
  }

  get input(): InputSource {
    return this.#owner.frameInput();
  }

  /** Starts again with a blank picture. */
  reset(): void {
    this.#didDraw = this.#didEnd = false;
    this.#layout = null;
    const { layout } = this.#surface;
    if (layout) this.#surface.rebuild(layout, null);
  }

  /** Sizes the bitmap for code that asks for it before the first frame. */
  prepareEarly(): void {
    if (this.#layout) return;
    const layout = this.#owner.frameLayout(false);
    if (layout !== this.#surface.layout) this.#surface.prepare(layout, true);
  }

  lag(dropped: number): void {
    this.#target.dispatchEvent(new LagEvent('lag', { dropped }));
  }

  begin(willDraw: boolean): void {
    this.#owner.beforeFrame();
    const before = this.#layout;
    // Until the first frame, no observer has reported what changed since an early measurement.
    const layout = this.#owner.frameLayout(!before);
    this.#layout = layout;
    this.#surface.prepare(layout, layout.noClear || !willDraw);
    if (before && !isSameSize(before.scene, layout.scene))
      this.#target.dispatchEvent(new Event('resize'));
  }

  update(dt: number): void {
    if (!this.playhead.ended) this.playhead.update(dt);
  }

  draw(alpha: number): boolean {
    if (!this.#surface.ctx) return false;
    this.#didDraw = true;
    this.#owner.beforeDraw?.();
    // The last step is shown whole.
    this.playhead.draw(this.playhead.ended ? 1 : alpha);
    return true;
  }

  /** Call as soon as an update has reached the end of the timeline. */
  noteEnd(): void {
    this.#didEnd = true;
    this.#owner.reportChange();
  }

  end(): void {
    const didEnd = this.#didEnd;
    this.#owner.afterFrame(this.#didDraw);
    this.#didDraw = this.#didEnd = false;
    if (didEnd) this.#target.dispatchEvent(new Event('ended'));
  }

  done(): void {
    this.#owner.frameIsOver?.();
  }

  detailOf(
    type: FrameType,
    dt: number,
    { time, frame }: Pick<Position, 'time' | 'frame'>,
    alpha: number,
    input: Input,
  ): OpenDetail {
    const { scene, view } = this.#layout ?? this.#owner.frameLayout(false);
    const { width, height } = scene;
    // Null only where `draw` never fires, which is not worth a check in every user's listener.
    const ctx = this.#surface.ctx as Context;
    const detail = {
      dt,
      ctx,
      time,
      frame,
      width,
      height,
      view,
      alpha,
      input,
      state: undefined,
      random: Math.random,
      seeking: false,
      params: NOTHING,
    };
    this.#owner.complete?.(type, detail);
    return detail;
  }

  send(type: FrameType, detail: FrameDetail): void {
    this.#target.dispatchEvent(new FrameEvent(type, detail));
  }
}
