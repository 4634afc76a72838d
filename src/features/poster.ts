import { Watch, type HostWindow, type Stop } from '../dom/watch.js';
import type { Director } from '../element/director.js';
import type { Feature } from './feature.js';

/** Shows the `poster` slot for as long as there is no picture. */
export class Poster implements Feature {
  readonly hears = 'layout';
  readonly #director: Director;
  /** For `fit="integer"`, the one fit that `object-fit` cannot express. */
  readonly #sizeWatch: Watch;

  constructor(director: Director) {
    this.#director = director;
    this.#sizeWatch = new Watch(director.element, (window) => this.#watchSize(window), {
      enabled: false,
    });
    director.add(this);
  }

  applyAttributes(): void {
    const { element, tree } = this.#director;
    tree.posterSlot.className = `poster ${element.fit} ${element.pixelated ? 'pixelated' : ''}`;
    // A new observer always reports, and the scene's size may have changed without the box's.
    this.#sizeWatch.restart();
  }

  synced(): void {
    const { element, tree, player } = this.#director;
    tree.posterSlot.toggleAttribute('hidden', player.hasDrawn);
    this.#sizeWatch.enabled = element.fit === 'integer' && !player.hasDrawn;
  }

  #watchSize(window: HostWindow): Stop[] {
    if (!window.ResizeObserver) return [];
    const { box, posterSlot } = this.#director.tree;
    const observer = new window.ResizeObserver(() => {
      const { x, y, width, height } = this.#director.box.layout.sceneInBox;
      posterSlot.style.gridTemplate = `${tracksAround(y, height)} / ${tracksAround(x, width)}`;
    });
    observer.observe(box);
    return [() => observer.disconnect(), () => (posterSlot.style.gridTemplate = '')];
  }
}

/** The bar before the scene, the scene and the bar after it, from fractions of the box. */
function tracksAround(start: number, length: number): string {
  return `${100 * start}% ${100 * length}% minmax(0, 1fr)`;
}
