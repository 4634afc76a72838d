import type { Director } from '../../element/director.js';
import type { Feature } from '../../element/feature.js';
import type { HostWindow, Stop } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import { posterStyles } from './styles.js';

/** Shows the `poster` slot for as long as there is no picture. */
export class Poster implements Feature {
  static readonly attributes = ['width', 'height', 'fit', 'pixelated', 'poster-time', 'paused'];
  static readonly styles = posterStyles;
  static readonly slot = { name: 'poster', isShown: true };
  readonly #slot: HTMLSlotElement;
  #fitsByIntegers = false;
  readonly #director: Director;
  /** For `fit="integer"`, the one fit that `object-fit` cannot express. */
  readonly #sizeWatch: Watch;

  constructor(director: Director) {
    this.#director = director;
    this.#slot = director.features.slotOf(Poster);
    this.#sizeWatch = new Watch(director.element, (window) => this.#watchSize(window), {
      enabled: false,
    });
  }

  readAttributes(): void {
    const { element } = this.#director;
    this.#fitsByIntegers = element.fit === 'integer';
    this.#slot.className = `poster ${element.fit} ${element.pixelated ? 'pixelated' : ''}`;
    this.#choosePrint();
    // A new observer always reports, and the scene's size may have changed without the box's.
    this.#sizeWatch.restart();
  }

  slotChanged(): void {
    this.#choosePrint();
  }

  synced(): void {
    const { player } = this.#director;
    this.#slot.toggleAttribute('hidden', player.hasDrawn);
    this.#sizeWatch.enabled = this.#fitsByIntegers && !player.hasDrawn;
  }

  /** A reader who has paused a figure wants that moment on paper. Any other is a matter of chance. */
  #choosePrint(): void {
    const director = this.#director;
    const hasPoster = this.#slot.assignedElements({ flatten: true }).length > 0;
    const printsPoster =
      hasPoster && director.element.posterTime !== null && !director.element.paused;
    director.tree.picture.classList.toggle('prints-poster', printsPoster);
  }

  #watchSize(window: HostWindow): Stop[] {
    if (!window.ResizeObserver) return [];
    const observer = new window.ResizeObserver(() => {
      const { x, y, width, height } = this.#director.box.knownLayout().sceneInBox;
      this.#slot.style.gridTemplate = `${tracksAround(y, height)} / ${tracksAround(x, width)}`;
    });
    observer.observe(this.#director.tree.box);
    return [() => observer.disconnect(), () => (this.#slot.style.gridTemplate = '')];
  }
}

/** The bar before the scene, the scene and the bar after it, from fractions of the box. */
function tracksAround(start: number, length: number): string {
  return `${100 * start}% ${100 * length}% minmax(0, 1fr)`;
}
