import type { Layout } from '../core/fit.js';
import type { Canvas, Context } from './canvas.js';

/**
 * The state stack cannot be inspected, and `reset()` also wipes the pixels. So the clean state at
 * the bottom of the stack is marked by a mitre limit that nobody would choose.
 */
const CLEAN_STATE_MARK = 10 + 1 / 1024;
const DEFAULT_MITER_LIMIT = 10;
const DEEPEST_UNWIND = 64;

/** A copy of the bitmap, with the layout that gives its pixels their scene coordinates. */
export interface Picture {
  readonly image: OffscreenCanvas;
  readonly layout: Layout;
}

/** Owns the 2D context: its size, its clearing and its state at the start of a frame. */
export class Surface {
  readonly canvas: Canvas;
  readonly #onRebuild: (layout: Layout) => void;
  #ctx: Context | null | undefined;
  #layout: Layout | null = null;

  constructor(canvas: Canvas, onRebuild: (layout: Layout) => void) {
    this.#onRebuild = onRebuild;
    this.canvas = canvas;
    this.release();
  }

  /** Null where the platform cannot draw, as in jsdom. */
  get ctx(): Context | null {
    if (this.#ctx === undefined) this.#ctx = openContext(this.canvas);
    return this.#ctx;
  }

  get layout(): Layout | null {
    return this.#layout;
  }

  /** Gives the context its default state and the scene's transform, whatever was left in it. */
  prepare(layout: Layout, keepPicture: boolean): void {
    const { ctx } = this;
    if (ctx && layout === this.#layout && unwindToCleanState(ctx)) {
      if (!keepPicture) clear(ctx, layout);
      openFrameState(ctx);
    } else {
      this.rebuild(layout, keepPicture ? this.copyPicture() : null);
    }
  }

  /** Makes a new bitmap, with `picture` on it at the same scene coordinates as before. */
  rebuild(layout: Layout, picture: Picture | null): void {
    const { canvas, ctx } = this;
    const { bitmap, view, pixelated } = layout;
    this.#layout = layout;
    this.#onRebuild(layout);
    // Emptied first: the new width with the old height could be over the size limit.
    canvas.height = 0;
    canvas.width = bitmap.width;
    canvas.height = bitmap.height;
    if (!ctx) return;
    const scaleX = bitmap.width / view.width;
    const scaleY = bitmap.height / view.height;
    ctx.setTransform(scaleX, 0, 0, scaleY, 0 - view.x * scaleX, 0 - view.y * scaleY);
    ctx.imageSmoothingEnabled = !pixelated;
    if (picture) {
      const { x, y, width, height } = picture.layout.view;
      ctx.drawImage(picture.image, x, y, width, height);
    }
    ctx.miterLimit = CLEAN_STATE_MARK;
    openFrameState(ctx);
  }

  copyPicture(): Picture | null {
    const { canvas, layout } = this;
    const hasPixels = this.ctx && canvas.width > 0 && canvas.height > 0;
    if (!layout || !hasPixels || typeof OffscreenCanvas === 'undefined') return null;
    const image = new OffscreenCanvas(canvas.width, canvas.height);
    image.getContext('2d')?.drawImage(canvas, 0, 0);
    return { image, layout };
  }

  /** Gives the bitmap's memory back. */
  release(): void {
    this.#layout = null;
    this.canvas.width = 0;
    this.canvas.height = 0;
  }
}

function openContext(canvas: Canvas): Context | null {
  try {
    return canvas.getContext('2d') ?? null;
  } catch {
    // Some stand-ins for the DOM throw, or lack the method, where others return null.
    return null;
  }
}

function openFrameState(ctx: Context): void {
  ctx.save();
  ctx.miterLimit = DEFAULT_MITER_LIMIT;
  // A spare level, so that a stray `restore()` does not reach the clean state.
  ctx.save();
  ctx.beginPath();
}

/** Returns false if the clean state is gone, or may have been changed. */
function unwindToCleanState(ctx: Context): boolean {
  const wasExposedByStrayRestore = ctx.miterLimit === CLEAN_STATE_MARK;
  if (wasExposedByStrayRestore) return false;
  for (let depth = 0; depth < DEEPEST_UNWIND; depth += 1) {
    ctx.restore();
    if (ctx.miterLimit === CLEAN_STATE_MARK) return true;
  }
  return false;
}

function clear(ctx: Context, { view }: Layout): void {
  // With room to spare, so that rounding leaves no trace along an edge.
  ctx.clearRect(view.x - view.width, view.y - view.height, 3 * view.width, 3 * view.height);
}
