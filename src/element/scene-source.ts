import type { Scene } from '../player/scene.js';
import type { GameCanvasElement } from './game-canvas.js';

/** A scene, or anything that leads to one: a function, a promise, or a module. */
export type SceneSource =
  | Scene
  | ((game: GameCanvasElement) => SceneSource)
  | PromiseLike<SceneSource>
  | { readonly default: SceneSource };
