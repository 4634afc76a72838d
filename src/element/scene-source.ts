import type { Scene } from '../player/scene.js';
import type { GameCanvasElement } from './game-canvas.js';

/** A scene, or anything that leads to one: a function, a promise, a module, or a worker that serves one. */
export type SceneSource =
  | Scene
  | Worker
  | ((game: GameCanvasElement) => SceneSource)
  | PromiseLike<SceneSource>
  | { readonly default: SceneSource };
