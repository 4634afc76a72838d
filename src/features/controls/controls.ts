import type { Director } from '../../element/director.js';
import type { Feature } from '../feature.js';
import { PlayButton } from './play-button.js';
import { ReducedMotion } from './reduced-motion.js';

/** Gives the visitor a way to stop the motion, and to start it. */
export class Controls implements Feature {
  readonly #director: Director;
  readonly #motion: ReducedMotion;
  readonly #button: PlayButton;

  constructor(director: Director) {
    this.#director = director;
    this.#motion = new ReducedMotion(director);
    this.#button = new PlayButton(director.tree.box, () => this.toggle());
    director.add(this);
  }

  toggle(): void {
    const { element } = this.#director;
    if (this.#offersPlay) element.play();
    else element.pause();
  }

  synced(): void {
    const { element } = this.#director;
    if (!element.controls || this.#director.isHeld('failed')) this.#button.hide();
    else if (this.#offersPlay) this.#button.show('play', element.playLabel);
    else this.#button.show('pause', element.pauseLabel);
  }

  get #offersPlay(): boolean {
    const { paused, ended } = this.#director.element;
    return paused || ended || this.#motion.hold !== null;
  }
}
