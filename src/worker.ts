export { serve } from './features/worker/runtime/serve.js';

// The other entries have these too, but need the DOM's types.
export type { Point, Rect } from './core/geometry.js';
export type { FrameDetail, FrameEvent, Params } from './player/events.js';
export type {
  Input,
  ListedPointer,
  PadState,
  PointerState,
  PrimaryPointer,
} from './player/input.js';
export type { Scene } from './features/scene/run/scene.js';
export type { ServedScene, WorkerGame } from './features/worker/runtime/game.js';
