export { FrameEvent, LagEvent } from './canvas/events.js';
export { GameCanvasElement } from './element/game-canvas.js';
