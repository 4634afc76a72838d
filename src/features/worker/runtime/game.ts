import type { Canvas, Context } from '../../../player/canvas.js';
import type { Scene } from '../../scene/run/scene.js';

/** What a scene's function gets in a worker. The element has all of these too. */
export interface WorkerGame {
  readonly canvas: Canvas | OffscreenCanvas;
  readonly ctx: Context;
  get time(): number;
  set time(value: number | string);
  readonly frame: number;
  readonly paused: boolean;
  readonly sceneWidth: number;
  readonly sceneHeight: number;
  readonly duration: number | null;
  readonly ended: boolean;
  /** Kept up to date. Writing to it does not reach the page. */
  readonly dataset: Readonly<Record<string, string | undefined>>;
  play(): void;
  pause(): void;
  restart(): void;
  requestDraw(): void;
  /** Sends the element a `CustomEvent` of the same type, with a copy of its `detail`. */
  dispatchEvent(event: Event): boolean;
}

/** A scene, or anything that leads to one: a function, a promise, or a module. */
export type ServedScene =
  | Scene
  | ((game: WorkerGame) => ServedScene)
  | PromiseLike<ServedScene>
  | { readonly default: ServedScene };
