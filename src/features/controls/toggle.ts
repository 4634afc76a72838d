// What the button, the seek bar's Space and the pause keys share.
import type { Director } from '../../element/director.js';

/** Whether they would start the scene rather than stop it. */
export function offersPlay(director: Director): boolean {
  const { paused, ended } = director.element;
  return paused || ended || director.isHeld('awaiting-play');
}

export function togglePlaying(director: Director): void {
  if (offersPlay(director)) director.element.play();
  else director.element.pause();
}
