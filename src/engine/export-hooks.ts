// The names by which `recordVideo` and the command reach into the element. They are registered,
// because those may come from two bundles, and from two releases.
import type { Size } from '../core/geometry.js';

/** The element's wait for its scene, its assets and every call so far. */
export const WHEN_READY = Symbol.for('game-canvas.when-ready');

/** When an export last got any further, for the command's own time-out. */
export const PROGRESSED_AT = Symbol.for('game-canvas.progressed-at');

/** An option of `frames()`. */
export const PREPARE = Symbol.for('game-canvas.prepare');

/** Runs in the export's turn, before the scene is touched. It resolves to the number of frames. */
export type Prepare = (scene: Size, countFrames: () => number | undefined) => Promise<number>;
