import { readTime } from '../core/parsers.js';
import type { PlayOptions } from '../engine/player.js';
import type { Scene } from '../engine/scene.js';
import type { Canvas, Context } from '../engine/surface.js';
import type { Session } from './session.js';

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
  readonly replaying: boolean;
  /** Kept up to date. Writing to it does not reach the page. */
  readonly dataset: Readonly<Record<string, string | undefined>>;
  play(options?: PlayOptions): void;
  pause(): void;
  restart(): void;
  takeOver(): void;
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

/** The stand-in for the element. It is frozen, so that setting anything but `time` is an error. */
export function createStandIn(session: Session, canvas: OffscreenCanvas): WorkerGame {
  const { player } = session;
  return Object.freeze({
    get canvas() {
      player.exposeContext();
      return canvas;
    },
    get ctx() {
      return player.exposeContext() as Context;
    },
    get time(): number {
      return player.time;
    },
    set time(time: number | string) {
      session.seek(readTime(time, player.time));
    },
    get frame() {
      return player.frame;
    },
    get paused() {
      return session.paused;
    },
    get sceneWidth() {
      return player.layout.scene.width;
    },
    get sceneHeight() {
      return player.layout.scene.height;
    },
    get duration() {
      return session.duration;
    },
    get ended() {
      return player.ended;
    },
    get replaying() {
      return player.replayLength !== null;
    },
    dataset: session.dataset,
    play: (options?: PlayOptions) => session.play(options),
    pause: () => session.pause(),
    restart: () => session.restart(),
    takeOver: () => player.simulation?.takeOver(),
    requestDraw: () => player.requestDraw(),
    dispatchEvent(event: Event) {
      session.sendEvent(event as CustomEvent<unknown>);
      return true;
    },
  });
}
