export { GameCanvasElement } from './features/game-canvas.js';
export { FrameEvent, LagEvent } from './engine/events.js';

export type { Point, Rect } from './core/geometry.js';
export type { GameCanvasAttributes } from './features/template.js';
export type { GameCanvasEventMap, SceneSource } from './features/game-canvas.js';
export type { FramesOptions } from './features/export/frames.js';
export type { PlayOptions } from './engine/player.js';
export type { ReplayOptions } from './features/scene/runs.js';
export type { BlobOptions } from './features/export/to-blob.js';
export type { FrameDetail } from './engine/events.js';
export type { Params } from './run/params.js';
export type {
  Input,
  ListedPointer,
  PadState,
  PointerState,
  PrimaryPointer,
} from './run/input/input.js';
export type { Scene } from './engine/scene.js';
