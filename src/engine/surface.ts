import type { Layout } from '../core/fit.js';
import { keepingPixels } from '../core/keep-pixels.js';
import { warn } from '../core/warn.js';

/** One of the platform's classes, where the library that is being compiled against has it. */
type InstanceOf<Name extends string, Otherwise> =
  typeof globalThis extends Record<Name, { prototype: infer Instance }> ? Instance : Otherwise;

/** `CanvasRenderingContext2D` on a page, and its offscreen twin in a worker. */
export type Context = InstanceOf<'CanvasRenderingContext2D', OffscreenCanvasRenderingContext2D>;

/** `HTMLCanvasElement` on a page, and `OffscreenCanvas` in a worker. */
export type Canvas = InstanceOf<'HTMLCanvasElement', OffscreenCanvas>;

export interface ContextOptions {
  readonly willReadFrequently: boolean;
  readonly colorSpace: PredefinedColorSpace;
}

const ATTRIBUTE_OF_OPTION = [
  ['willReadFrequently', 'will-read-frequently'],
  ['colorSpace', 'color-space'],
] as const;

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
  readonly wanted: Layout;
}

/** Owns the 2D context: its size, its clearing and its state at the start of a frame. */
export class Surface {
  readonly canvas: Canvas;
  readonly #onRebuild: (layout: Layout) => void;
  readonly #reportedLate = new Set<string>();
  #options: ContextOptions;
  #ctx: Context | null | undefined;
  /** The layout that was asked for, and the one in use, which may be finer to keep a picture. */
  #layouts: { readonly wanted: Layout; readonly layout: Layout } | null = null;

  constructor(canvas: Canvas, options: ContextOptions, onRebuild: (layout: Layout) => void) {
    this.canvas = canvas;
    this.#options = options;
    this.#onRebuild = onRebuild;
    this.release();
  }

  /** Null where the platform cannot draw, as in jsdom. */
  get ctx(): Context | null {
    if (this.#ctx === undefined) this.#ctx = openContext(this.canvas, this.#options);
    return this.#ctx;
  }

  get options(): ContextOptions {
    return this.#options;
  }

  /** The layout that the bitmap was last made for. */
  get layout(): Layout | null {
    return this.#layouts?.wanted ?? null;
  }

  setOptions(options: ContextOptions): void {
    if (!this.#ctx) this.#options = options;
    for (const [option, attribute] of ATTRIBUTE_OF_OPTION) {
      if (options[option] === this.#options[option] || this.#reportedLate.has(option)) continue;
      this.#reportedLate.add(option);
      warn(
        `${attribute} was changed after the 2D context was opened, and is ignored. ` +
          'Set it before the first frame, and before reading canvas or ctx.',
      );
    }
  }

  /** Gives the context its default state and the scene's transform, whatever was left in it. */
  prepare(layout: Layout, keepPicture: boolean): void {
    const { ctx } = this;
    if (ctx && layout === this.layout && unwindToCleanState(ctx)) {
      if (!keepPicture) clear(ctx, this.#layouts?.layout ?? layout);
      openFrameState(ctx);
    } else {
      this.rebuild(layout, keepPicture ? this.copyPicture() : null);
    }
  }

  /** Makes a new bitmap, with `picture` on it at the same scene coordinates as before. */
  rebuild(wanted: Layout, picture: Picture | null, { exactSize = false } = {}): void {
    const { canvas, ctx } = this;
    // A scene that turns pixelated must come down to one pixel a unit.
    const turnsPixelated = wanted.pixelated && !picture?.layout.pixelated;
    const keepsPixels = picture && wanted.noClear && !turnsPixelated && !exactSize;
    const layout = keepsPixels ? keepingPixels(wanted, picture.layout) : wanted;
    const { bitmap, held, pixelated } = layout;
    this.#layouts = { wanted, layout };
    // Emptied first: the new width with the old height could be over the size limit.
    canvas.height = 0;
    canvas.width = bitmap.width;
    canvas.height = bitmap.height;
    this.#onRebuild(layout);
    if (!ctx) return;
    const scaleX = bitmap.width / held.width;
    const scaleY = bitmap.height / held.height;
    ctx.setTransform(scaleX, 0, 0, scaleY, 0 - held.x * scaleX, 0 - held.y * scaleY);
    if (picture) {
      const { x, y, width, height } = picture.layout.held;
      ctx.imageSmoothingEnabled = !pixelated && layout === wanted;
      ctx.drawImage(picture.image, x, y, width, height);
    }
    ctx.imageSmoothingEnabled = !pixelated;
    markCleanState(ctx);
  }

  copyPicture(): Picture | null {
    const { canvas } = this;
    const hasPixels = this.ctx && canvas.width > 0 && canvas.height > 0;
    if (!this.#layouts || !hasPixels || typeof OffscreenCanvas === 'undefined') return null;
    const image = new OffscreenCanvas(canvas.width, canvas.height);
    image.getContext('2d', { colorSpace: this.#options.colorSpace })?.drawImage(canvas, 0, 0);
    return { image, ...this.#layouts };
  }

  /** Gives the bitmap's memory back. */
  release(): void {
    this.#layouts = null;
    this.canvas.width = 0;
    this.canvas.height = 0;
  }
}

export function openContext(canvas: Canvas, options?: ContextOptions): Context | null {
  // A plain "false" would stop a browser from noticing frequent reads by itself.
  const settings = { ...options, willReadFrequently: options?.willReadFrequently || undefined };
  try {
    return (canvas.getContext('2d', settings) ?? null) as Context | null;
  } catch {
    // Some stand-ins for the DOM throw, or lack the method, where others return null.
    return null;
  }
}

function clear(ctx: Context, { held }: Layout): void {
  // With room to spare, so that rounding leaves no trace along an edge.
  ctx.clearRect(held.x - held.width, held.y - held.height, 3 * held.width, 3 * held.height);
}

/** Marks the present state as the clean one, and opens a frame on it. */
function markCleanState(ctx: Context): void {
  ctx.miterLimit = CLEAN_STATE_MARK;
  openFrameState(ctx);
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
