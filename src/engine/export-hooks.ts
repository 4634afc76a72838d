// The names by which `recordVideo` reaches into the element. They are registered, because the two
// may come from two bundles, and from two releases.
import type { Size } from '../core/geometry.js';

/** The element's wait for its scene, its assets and every call so far. */
export const WHEN_READY = Symbol.for('game-canvas.when-ready');

/** An option of `frames()`. */
export const PREPARE = Symbol.for('game-canvas.prepare');

/** Runs in the export's turn, before the scene is touched. It resolves to the number of frames. */
export type Prepare = (scene: Size, countFrames: () => number | undefined) => Promise<number>;
