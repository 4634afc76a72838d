import { listen, Watch, type HostWindow, type Stop } from '../../dom/watch.js';
import type { Director } from '../../element/director.js';
import { openContext } from '../../player/surface.js';
import { warn } from '../../player/warn.js';
import type { Feature, Hold } from '../feature.js';
import { filesIn, hurry, isImage, progressOf, urlOf, type AssetFile } from './files.js';
import { isBeingParsed } from './parser.js';

/** No event tells media that will never be preloaded from media that are being decoded. */
const IDLE_MEDIA_WAIT_MS = 1000;

/** Holds the first frame for the files in the `assets` slot, and for those still to be parsed. */
export class Assets implements Feature {
  readonly #director: Director;
  readonly #watch: Watch;
  /** The address with which each file has settled. */
  readonly #settledUrls = new WeakMap<AssetFile, string>();
  readonly #idleMedia = new WeakSet<AssetFile>();
  #canLoad: boolean | undefined;
  #waiting: (() => void)[] = [];

  constructor(director: Director) {
    const { element, tree } = director;
    this.#director = director;
    this.#watch = new Watch(element, (window) => this.#watchChildren(window));
    tree.assetsSlot.addEventListener('slotchange', () => this.#watch.restart());
    // A file's events do not bubble, but can be captured on their way through the slot.
    for (const type of ['slotchange', 'load', 'error', 'canplay', 'suspend']) {
      tree.assetsSlot.addEventListener(type, () => this.#check(), true);
    }
    director.add(this);
  }

  get isPending(): boolean {
    const { element } = this.#director;
    if (!isBeingParsed(element) && this.#files.every((file) => this.#hasSettled(file)))
      return false;
    // Where nothing can be drawn, as in jsdom, files never load either. A spare canvas is asked,
    // since opening the element's own context would settle its options.
    return (this.#canLoad ??= openContext(element.ownerDocument.createElement('canvas')) !== null);
  }

  get hold(): Hold | null {
    return !this.#director.player.hasStarted && this.isPending ? 'loading' : null;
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

  get #files(): AssetFile[] {
    return filesIn(this.#director.tree.assetsSlot);
  }

  #hasSettled(file: AssetFile): boolean {
    // Media that could play once still count while they seek or buffer.
    const wasSettled = !isImage(file) && this.#settledUrls.get(file) === urlOf(file);
    return wasSettled || ['loaded', 'failed'].includes(progressOf(file));
  }

  #watchChildren({ document, MutationObserver }: HostWindow): Stop[] {
    const { element, tree } = this.#director;
    this.#files.forEach(hurry);
    const wasBeingParsed = isBeingParsed(element);
    const onChange = (): void => {
      if (isBeingParsed(element)) return;
      // Starts again, without watching the whole document.
      if (wasBeingParsed) this.#watch.restart();
      this.#check();
    };
    const observer = new MutationObserver(onChange);
    // No event tells that a file has begun to load. The overlay's children, which may change on
    // every frame, are not watched.
    const sources = { attributeFilter: ['src', 'srcset'], subtree: true };
    observer.observe(element, sources);
    for (const child of tree.assetsSlot.assignedElements({ flatten: true })) {
      observer.observe(child, { ...sources, childList: true });
    }
    if (wasBeingParsed) observer.observe(document, { childList: true, subtree: true });
    return [() => observer.disconnect(), listen(document, 'readystatechange', onChange)];
  }

  #check(): void {
    const files = this.#files;
    for (const file of files) {
      hurry(file);
      if (this.#hasSettled(file)) this.#noteSettled(file, files);
      else if (progressOf(file) === 'idle') this.#giveUpLater(file);
    }
    if (!this.isPending) for (const resolve of this.#waiting.splice(0)) resolve();
    this.#director.sync();
  }

  #giveUpLater(file: AssetFile): void {
    if (this.#idleMedia.has(file)) return;
    this.#idleMedia.add(file);
    this.#director.clock.scope.setTimeout(() => {
      this.#idleMedia.delete(file);
      const files = this.#files;
      if (progressOf(file) === 'idle' && files.includes(file)) this.#noteSettled(file, files);
      this.#check();
    }, IDLE_MEDIA_WAIT_MS);
  }

  #noteSettled(file: AssetFile, files: readonly AssetFile[]): void {
    const isNoted = (each: AssetFile): boolean => this.#settledUrls.get(each) === urlOf(each);
    if (isNoted(file)) return;
    this.#settledUrls.set(file, urlOf(file));
    if (progressOf(file) === 'failed') {
      warn(
        `The ${isImage(file) ? 'image' : file.localName} ${urlOf(file)} could not be loaded. The scene starts without it.`,
      );
    }
    const counts = {
      lengthComputable: true,
      loaded: files.filter(isNoted).length,
      total: files.length,
    };
    this.#director.element.dispatchEvent(new ProgressEvent('progress', counts));
  }
}
