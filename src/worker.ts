export { serve } from './worker/runtime/serve.js';

export type { FrameEvent } from './player/events.js';
export type { Scene } from './player/scene.js';
export type { ServedScene, WorkerGame } from './worker/runtime/game.js';
