import type { Context } from './canvas.js';

/**
 * The state stack cannot be inspected, and `reset()` also wipes the pixels. So the clean state at
 * the bottom of the stack is marked by a mitre limit that nobody would choose.
 */
const CLEAN_STATE_MARK = 10 + 1 / 1024;
const DEFAULT_MITER_LIMIT = 10;
const DEEPEST_UNWIND = 64;

/** Marks the present state as the clean one, and opens a frame on it. */
export function markCleanState(ctx: Context): void {
  ctx.miterLimit = CLEAN_STATE_MARK;
  openFrameState(ctx);
}

export function openFrameState(ctx: Context): void {
  ctx.save();
  ctx.miterLimit = DEFAULT_MITER_LIMIT;
  // A spare level, so that a stray `restore()` does not reach the clean state.
  ctx.save();
  ctx.beginPath();
}

/** Returns false if the clean state is gone, or may have been changed. */
export function unwindToCleanState(ctx: Context): boolean {
  const wasExposedByStrayRestore = ctx.miterLimit === CLEAN_STATE_MARK;
  if (wasExposedByStrayRestore) return false;
  for (let depth = 0; depth < DEEPEST_UNWIND; depth += 1) {
    ctx.restore();
    if (ctx.miterLimit === CLEAN_STATE_MARK) return true;
  }
  return false;
}
