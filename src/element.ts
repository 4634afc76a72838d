export { GameCanvasElement } from './features/game-canvas.js';
export { FrameEvent, LagEvent } from './player/events.js';

export type { Point, Rect } from './core/geometry.js';
export type { GameCanvasAttributes } from './features/template.js';
export type { GameCanvasEventMap, SceneSource } from './features/game-canvas.js';
export type { FramesOptions } from './features/export/frames.js';
export type { BlobOptions } from './features/export/to-blob.js';
export type { FrameDetail, Params } from './player/events.js';
export type {
  Input,
  ListedPointer,
  PadState,
  PointerState,
  PrimaryPointer,
} from './player/input.js';
export type { Scene } from './features/scene/run/scene.js';
