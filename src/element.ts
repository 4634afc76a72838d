export { GameCanvasElement } from './element/game-canvas.js';
export { FrameEvent, LagEvent } from './player/events.js';

export type { Point, Rect } from './core/geometry.js';
export type { GameCanvasAttributes } from './element/attributes/template.js';
export type { GameCanvasEventMap } from './element/event-map.js';
export type { SceneSource } from './element/scene-source.js';
export type { FramesOptions } from './features/export/frames.js';
export type { BlobOptions } from './features/export/picture.js';
export type { FrameDetail } from './player/events.js';
export type { Input, ListedPointer, PointerState, PrimaryPointer } from './player/input/input.js';
export type { Scene } from './player/scene.js';
