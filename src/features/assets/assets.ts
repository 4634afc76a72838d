import { warn } from '../../core/warn.js';
import type { Director } from '../../element/director.js';
import type { Feature, Hold } from '../../element/feature.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { Watch } from '../../element/page/watch.js';
import { openContext } from '../../engine/surface.js';
import {
  filesIn,
  hurry,
  isBeingParsed,
  isFileIn,
  isImage,
  progressOf,
  urlOf,
  type AssetFile,
} from './files.js';

/** No event tells media that will never be preloaded from media that are being decoded. */
const IDLE_MEDIA_WAIT_MS = 1000;

/** Holds the first frame for the files in the `assets` slot, and for those still to be parsed. */
export class Assets implements Feature {
  static readonly slot = { name: 'assets', isShown: false };
  readonly #slot: HTMLSlotElement;
  readonly #director: Director;
  readonly #watch: Watch;
  /** The address with which each file has settled. */
  readonly #settledUrls = new WeakMap<AssetFile, string>();
  readonly #idleMedia = new WeakSet<AssetFile>();
  /** The files as last listed, and those of them that `progress` has yet to count. */
  #files = new Set<AssetFile>();
  #uncounted = new Set<AssetFile>();
  #canLoad: boolean | undefined;
  #waiting: (() => void)[] = [];
  /** Follows the files for those who wait, also while the element is detached and unwatched. */
  #waitingObserver: MutationObserver | null = null;

  static isUsed({ element }: Director): boolean {
    return isBeingParsed(element);
  }

  constructor(director: Director) {
    const { element, features } = director;
    this.#director = director;
    this.#slot = features.slotOf(Assets);
    this.#watch = new Watch(element, (window) => this.#watchChildren(window));
    // A file's events do not bubble, but can be captured on their way through the slot.
    for (const type of ['load', 'error', 'canplay', 'suspend']) {
      this.#slot.addEventListener(type, ({ target }) => this.#onFileEvent(target as Element), true);
    }
  }

  get isPending(): boolean {
    const { element } = this.#director;
    if (!isBeingParsed(element) && !this.#hasPendingFile()) return false;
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

  slotChanged(): void {
    this.#watch.restart();
    this.#check();
  }

  hostDisconnected(): void {
    // The parser may have been all that was left to wait for.
    this.#check();
  }

  /** One pending file is proof enough. Only when none is known are they all listed again. */
  #hasPendingFile(): boolean {
    for (const file of this.#uncounted) {
      if (!this.#hasSettled(file) && isFileIn(this.#slot, file)) return true;
    }
    this.#list();
    return [...this.#uncounted].some((file) => !this.#hasSettled(file));
  }

  #list(): void {
    const files = filesIn(this.#slot);
    this.#files = new Set(files);
    this.#uncounted = new Set(
      files.filter((file) => !this.#isNoted(file) || !this.#hasSettled(file)),
    );
  }

  #isNoted(file: AssetFile): boolean {
    return this.#settledUrls.get(file) === urlOf(file);
  }

  #hasSettled(file: AssetFile): boolean {
    // Media that could play once still count while they seek or buffer.
    const wasSettled = !isImage(file) && this.#isNoted(file);
    return wasSettled || ['loaded', 'failed'].includes(progressOf(file));
  }

  #watchChildren({ document, MutationObserver }: HostWindow): Stop[] {
    const { element } = this.#director;
    filesIn(this.#slot).forEach(hurry);
    const wasBeingParsed = isBeingParsed(element);
    const onChange = (): void => {
      if (isBeingParsed(element)) return;
      // Starts again, without watching the whole document.
      if (wasBeingParsed) this.#watch.restart();
      this.#check();
    };
    const observer = new MutationObserver(onChange);
    this.#observeFiles(observer);
    if (wasBeingParsed) observer.observe(document, { childList: true, subtree: true });
    return [() => observer.disconnect(), listen(document, 'readystatechange', onChange)];
  }

  #observeFiles(observer: MutationObserver): void {
    // No event tells that a file has begun to load, or is no longer wanted. The overlay's children,
    // which may change on every frame, are not watched.
    const sources = { attributeFilter: ['src', 'srcset', 'preload'], subtree: true };
    observer.observe(this.#director.element, sources);
    for (const child of this.#slot.assignedElements({ flatten: true })) {
      observer.observe(child, { ...sources, childList: true });
    }
  }

  /** Looks at every file. */
  #check(): void {
    this.#list();
    this.#files.forEach(hurry);
    for (const file of [...this.#uncounted]) this.#checkFile(file);
    this.#conclude();
    if (this.#waiting.length === 0) return;
    this.#waitingObserver ??= new MutationObserver(() => this.#check());
    this.#observeFiles(this.#waitingObserver);
  }

  /** Looks at as few files as it can, since there are as many events as files. */
  #onFileEvent(target: Element): void {
    const file = (target.localName === 'source' ? target.parentElement : target) as AssetFile;
    if (!this.#files.has(file)) return this.#check();
    const isCounted = this.#isNoted(file) && !this.#uncounted.has(file);
    if (isCounted && this.#waiting.length === 0) return;
    this.#checkFile(file);
    // Files may settle long before their events come, and would be passed over again and again.
    for (const next of this.#uncounted) if (!this.#checkFile(next)) break;
    this.#conclude();
  }

  /** Returns whether it has settled. */
  #checkFile(file: AssetFile): boolean {
    const hasSettled = this.#hasSettled(file);
    if (hasSettled) this.#noteSettled(file);
    else if (progressOf(file) === 'idle') this.#giveUpLater(file);
    return hasSettled;
  }

  #conclude(): void {
    if (this.#waiting.length > 0 && !this.isPending) {
      this.#waitingObserver?.disconnect();
      for (const resolve of this.#waiting.splice(0)) resolve();
    }
    this.#director.sync();
  }

  #giveUpLater(file: AssetFile): void {
    if (this.#idleMedia.has(file)) return;
    this.#idleMedia.add(file);
    this.#director.clock.scope.setTimeout(() => {
      this.#idleMedia.delete(file);
      if (progressOf(file) === 'idle' && this.#files.has(file)) this.#noteSettled(file);
      this.#conclude();
    }, IDLE_MEDIA_WAIT_MS);
  }

  #noteSettled(file: AssetFile): void {
    this.#uncounted.delete(file);
    if (this.#isNoted(file)) return;
    this.#settledUrls.set(file, urlOf(file));
    if (progressOf(file) === 'failed') {
      warn(
        `The ${isImage(file) ? 'image' : file.localName} ${urlOf(file)} could not be loaded. The scene starts without it.`,
      );
    }
    const total = this.#files.size;
    const counts = { lengthComputable: true, loaded: total - this.#uncounted.size, total };
    this.#director.element.dispatchEvent(new ProgressEvent('progress', counts));
  }
}
