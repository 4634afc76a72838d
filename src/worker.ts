export { serve } from './worker/serve.js';

// The other entries have these too, but need the DOM's types.
export type { Point, Rect } from './core/geometry.js';
export type { FrameDetail, FrameEvent } from './engine/events.js';
export type { Params } from './run/params.js';
export type {
  Input,
  ListedPointer,
  PadState,
  PointerState,
  PrimaryPointer,
} from './run/input/input.js';
export type { PlayOptions } from './engine/player.js';
export type { Scene } from './engine/scene.js';
export type { ServedScene, WorkerGame } from './worker/stand-in.js';
