import type { ReactiveElement } from 'lit';
import { warn } from './warn.js';
import { listen, WindowController, type HostWindow, type Stop } from './window-controller.js';

/** Follows the images in the `assets` slot, and those that the parser has yet to put there. */
export class AssetsController extends WindowController {
  readonly #slot: HTMLSlotElement;
  readonly #reportedUrls = new WeakMap<HTMLImageElement, string>();
  #waiting: (() => void)[] = [];

  constructor(host: ReactiveElement, slot: HTMLSlotElement, onChange: () => void) {
    super(host, onChange);
    this.#slot = slot;
    // An image's events do not bubble, but can be captured on their way through the slot.
    for (const type of ['slotchange', 'load', 'error']) {
      slot.addEventListener(type, () => this.#check(), true);
    }
  }

  get pending(): boolean {
    return isBeingParsed(this.host) || this.#images().some((image) => !image.complete);
  }

  /** Resolves when every image has loaded or failed. */
  settled(): Promise<void> {
    return new Promise((resolve) => {
      this.#waiting.push(resolve);
      this.#check();
    });
  }

  override hostDisconnected(): void {
    super.hostDisconnected();
    // The parser may have been all that was left to wait for.
    this.#check();
  }

  protected start({ document, MutationObserver }: HostWindow): Stop {
    this.#attendToImages();
    const wasBeingParsed = isBeingParsed(this.host);
    const onProgress = (): void => {
      if (isBeingParsed(this.host)) return;
      // Starts again, without watching the whole document.
      if (wasBeingParsed) this.restart();
      this.#check();
    };
    const observer = new MutationObserver(onProgress);
    // No event tells that an image has begun to load.
    observer.observe(this.host, { attributeFilter: ['src', 'srcset'], subtree: true });
    if (wasBeingParsed) observer.observe(document, { childList: true, subtree: true });
    const stopListening = listen(document, 'readystatechange', onProgress);
    return () => {
      observer.disconnect();
      stopListening();
    };
  }

  #images(): HTMLImageElement[] {
    // By name, because `instanceof` fails for an image that was made in another window.
    return this.#slot
      .assignedElements({ flatten: true })
      .filter((child): child is HTMLImageElement => child.localName === 'img');
  }

  #check(): void {
    this.#attendToImages();
    if (!this.pending) for (const resolve of this.#waiting.splice(0)) resolve();
    this.onChange();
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

/** The parser is past an element once anything follows it, or follows one of its ancestors. */
function isBeingParsed(element: Element): boolean {
  const document = element.ownerDocument;
  if (document.readyState !== 'loading' || element.getRootNode() !== document) return false;
  // Browser extensions put nodes after the body, which say nothing of the parser.
  for (let node: Node | null = element; node && node !== document.body; node = node.parentNode) {
    if (node.nextSibling) return false;
  }
  return true;
}
