export type AssetFile = HTMLImageElement | HTMLMediaElement;

/** `idle` media are not being fetched: they are about to play, or the browser will not preload. */
export type Progress = 'loading' | 'idle' | 'loaded' | 'failed';

const KINDS = 'img, audio, video';

/** The images and media in a slot, at any depth, that have something to load. */
export function filesIn(slot: HTMLSlotElement): AssetFile[] {
  return slot
    .assignedElements({ flatten: true })
    .flatMap((child) => [child, ...child.querySelectorAll(KINDS)])
    .filter((element): element is AssetFile => element.matches(KINDS) && hasSource(element));
}

/** Whether `filesIn` would list a file, without looking at the others. */
export function isFileIn(slot: HTMLSlotElement, file: AssetFile): boolean {
  let node: Element | null = file;
  while (node && node !== slot) node = node.assignedSlot ?? node.parentElement;
  return node === slot && hasSource(file);
}

function hasSource(file: Element): boolean {
  if (['src', 'srcset'].some((name) => file.getAttribute(name)?.trim())) return true;
  const holder = file.parentElement?.localName === 'picture' ? file.parentElement : file;
  return holder.querySelector('source') !== null;
}

/** By name, because `instanceof` fails for an element that was made in another window. */
export function isImage(file: AssetFile): file is HTMLImageElement {
  return file.localName === 'img';
}

export function urlOf(file: AssetFile): string {
  return file.currentSrc || file.src;
}

/** Left to itself, a file that is not shown might never load. */
export function hurry(file: AssetFile): void {
  if (file.getAttribute('loading')?.toLowerCase() === 'lazy') file.setAttribute('loading', 'eager');
  if (!isImage(file) && !file.hasAttribute('preload')) file.preload = 'auto';
  // An image that has only its picture's sources would call itself complete from the start.
  if (isImage(file) && !file.getAttribute('src') && !file.hasAttribute('srcset')) file.srcset = '';
}

export function progressOf(file: AssetFile): Progress {
  if (isImage(file)) {
    if (!file.complete) return 'loading';
    return file.naturalWidth === 0 && urlOf(file) ? 'failed' : 'loaded';
  }
  if (file.readyState >= file.HAVE_FUTURE_DATA || file.preload === 'none') return 'loaded';
  if (file.error || (file.networkState === file.NETWORK_NO_SOURCE && file.currentSrc))
    return 'failed';
  return file.networkState === file.NETWORK_LOADING ? 'loading' : 'idle';
}

/** The parser is past an element once anything follows it, or follows one of its ancestors. */
export function isBeingParsed(element: Element): boolean {
  const document = element.ownerDocument;
  if (document.readyState !== 'loading' || element.getRootNode() !== document) return false;
  // Browser extensions put nodes after the body, which say nothing of the parser.
  for (let node: Node | null = element; node && node !== document.body; node = node.parentNode) {
    if (node.nextSibling) return false;
  }
  return true;
}
