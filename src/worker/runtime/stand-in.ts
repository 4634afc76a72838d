import type { Context } from '../../player/canvas.js';
import { warn } from '../../player/warn.js';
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
    get time() {
      return player.time;
    },
    set time(time) {
      if (Number.isFinite(Number(time))) player.seek(Number(time));
      else warn(`time="${time}" is not valid. Expected seconds. It is ignored.`);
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
    play: () => session.wish('play'),
    pause: () => session.wish('pause'),
    requestDraw: () => player.requestDraw(),
    dispatchEvent(event: Event) {
      const { type, detail, bubbles, composed } = event as CustomEvent<unknown>;
      session.tell({ type: 'custom', name: type, init: { detail, bubbles, composed } });
      return true;
    },
  });
}
