/**
 * Names the element's wait for what an export needs, which `recordVideo` must be able to give up
 * before it has touched the scene. It is registered, because the two may come from two bundles.
 */
export const WHEN_READY = Symbol.for('game-canvas.when-ready');
