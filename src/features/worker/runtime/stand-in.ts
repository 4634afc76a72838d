import { readTime } from '../../../element/attributes/values.js';
import type { Context } from '../../../player/canvas.js';
import type { WorkerGame } from './game.js';
import type { Session } from './session.js';

/** The stand-in for the element. It is frozen, so that setting anything but `time` is an error. */
export function createStandIn(session: Session, canvas: OffscreenCanvas): WorkerGame {
  const { player } = session;
  return Object.freeze({
    get canvas() {
      player.lendContext();
      return canvas;
    },
    get ctx() {
      return player.lendContext() as Context;
    },
    get time(): number {
      return player.time;
    },
    set time(time: number | string) {
      player.seek(readTime(time, player.time));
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
    dataset: session.dataset,
    play: () => session.playOrPause('play'),
    pause: () => session.playOrPause('pause'),
    restart: () => player.restart(),
    requestDraw: () => player.requestDraw(),
    dispatchEvent(event: Event) {
      session.sendEvent(event as CustomEvent<unknown>);
      return true;
    },
  });
}
