import type { Director } from '../element/director.js';
import type { Feature } from './feature.js';

/** Shows the `poster` slot for as long as there is no picture. */
export class Poster implements Feature {
  readonly hears = 'layout';
  readonly #director: Director;

  constructor(director: Director) {
    this.#director = director;
    director.add(this);
  }

  applyAttributes(): void {
    const { element, tree } = this.#director;
    tree.posterSlot.className = `poster ${element.fit} ${element.pixelated ? 'pixelated' : ''}`;
  }

  synced(): void {
    const { tree, player } = this.#director;
    tree.posterSlot.toggleAttribute('hidden', player.hasDrawn);
  }
}
