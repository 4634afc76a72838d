import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import { controlsStyles } from './styles.js';
import { offersPlay, togglePlaying } from './toggle.js';

/** Gives the visitor a way to stop the motion, and to start it. The button exists only while it is shown. */
export class PlayButton implements Feature {
  static readonly attributes = ['controls', 'play-label', 'pause-label'];
  static readonly styles = controlsStyles;
  readonly #director: Director;
  /** Null without `controls`. */
  #labels: { play: string; pause: string } | null = null;
  #button: HTMLButtonElement | null = null;

  static isUsed({ element }: Director): boolean {
    return element.controls;
  }

  constructor(director: Director) {
    this.#director = director;
  }

  readAttributes(): void {
    const { controls, playLabel, pauseLabel } = this.#director.element;
    this.#labels = controls ? { play: playLabel, pause: pauseLabel } : null;
  }

  synced(): void {
    if (!this.#labels || this.#director.isHeld('failed') || this.#director.isHeld('following')) {
      this.#button?.remove();
      this.#button = null;
      return;
    }
    const button = (this.#button ??= this.#create());
    const action = offersPlay(this.#director) ? 'play' : 'pause';
    if (button.className !== action) button.className = action;
    button.setAttribute('aria-label', this.#labels[action]);
  }

  #create(): HTMLButtonElement {
    const { overlaySlot } = this.#director.tree;
    const button = overlaySlot.ownerDocument.createElement('button');
    button.setAttribute('part', 'button');
    button.addEventListener('click', () => togglePlaying(this.#director));
    // Ahead of the seek bar, whichever was made first.
    overlaySlot.after(button);
    return button;
  }
}
