export { serve } from './worker/runtime/serve.js';

// The other entries have these too, but need the DOM's types.
export type { Point, Rect } from './core/geometry.js';
export type { FrameDetail, FrameEvent } from './player/events.js';
export type { Input, ListedPointer, PointerState, PrimaryPointer } from './player/input/input.js';
export type { Scene } from './player/scene.js';
export type { ServedScene, WorkerGame } from './worker/runtime/game.js';
