import { listen, Watch, type HostWindow, type Stop } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import { openContext } from '../../player/surface.js';
import { warn } from '../../player/warn.js';
import type { Feature, Hold } from '../feature.js';
import { isBeingParsed } from './parser.js';

/** Holds the first frame for the images in the `assets` slot, and for those still to be parsed. */
export class Assets implements Feature {
  readonly #director: Director;
  readonly #watch: Watch;
  readonly #reportedUrls = new WeakMap<HTMLImageElement, string>();
  #canLoad: boolean | undefined;
  #waiting: (() => void)[] = [];

  constructor(director: Director) {
    this.#director = director;
    this.#watch = new Watch(director.element, (window) => this.#watchChildren(window));
    // An image's events do not bubble, but can be captured on their way through the slot.
    for (const type of ['slotchange', 'load', 'error']) {
      director.tree.assetsSlot.addEventListener(type, () => this.#check(), true);
    }
    director.add(this);
  }

  get hold(): Hold | null {
    const { element, player } = this.#director;
    if (player.hasStarted || !this.#isPending) return null;
    // Where nothing can be drawn, as in jsdom, images never load either. A spare canvas is asked,
    // since opening the element's own context would settle its options.
    this.#canLoad ??= openContext(element.ownerDocument.createElement('canvas')) !== null;
    return this.#canLoad ? 'loading' : null;
  }

  whenReady(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#check();
    });
  }

  hostDisconnected(): void {
    // The parser may have been all that was left to wait for.
    this.#check();
  }

  get #isPending(): boolean {
    return isBeingParsed(this.#director.element) || this.#images().some((image) => !image.complete);
  }

  #watchChildren({ document, MutationObserver }: HostWindow): Stop[] {
    const { element } = this.#director;
    this.#attendToImages();
    const wasBeingParsed = isBeingParsed(element);
    const onProgress = (): void => {
      if (isBeingParsed(element)) return;
      // Starts again, without watching the whole document.
      if (wasBeingParsed) this.#watch.restart();
      this.#check();
    };
    const observer = new MutationObserver(onProgress);
    // No event tells that an image has begun to load.
    observer.observe(element, { attributeFilter: ['src', 'srcset'], subtree: true });
    if (wasBeingParsed) observer.observe(document, { childList: true, subtree: true });
    return [() => observer.disconnect(), listen(document, 'readystatechange', onProgress)];
  }

  #images(): HTMLImageElement[] {
    // By name, because `instanceof` fails for an image that was made in another window.
    return this.#director.tree.assetsSlot
      .assignedElements({ flatten: true })
      .filter((child): child is HTMLImageElement => child.localName === 'img');
  }

  #check(): void {
    this.#attendToImages();
    if (!this.#isPending) for (const resolve of this.#waiting.splice(0)) resolve();
    this.#director.sync();
  }

  #attendToImages(): void {
    for (const image of this.#images()) {
      // A lazy image that is not rendered would never load.
      if (image.loading === 'lazy') image.loading = 'eager';
      const url = image.currentSrc || image.src;
      const hasFailed = url !== '' && image.complete && image.naturalWidth === 0;
      if (hasFailed && this.#reportedUrls.get(image) !== url) {
        this.#reportedUrls.set(image, url);
        warn(`The image ${url} could not be loaded. The scene starts without it.`);
      }
    }
  }
}
