import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { ancestry } from '../../element/page/shadow-trees.js';
import type { TimeSource } from './time-source.js';

/** A stretch of the window from top to bottom, in CSS pixels. */
interface Span {
  readonly top: number;
  readonly bottom: number;
}

/** An element's way through the box that scrolls it, as a time from 0 to a duration. */
export class ScrollTime implements TimeSource {
  readonly duration = null;
  readonly #subject: Element;
  readonly #window: HostWindow;
  readonly #length: () => number;

  constructor(subject: Element, window: HostWindow, length: () => number) {
    this.#subject = subject;
    this.#window = window;
    this.#length = length;
  }

  get time(): number | null {
    const subject = this.#subject.getBoundingClientRect();
    const isShown = subject.width > 0 || subject.height > 0;
    return isShown ? containedShare(subject, this.#port()) * this.#length() : null;
  }

  watch(onChange: (isDue: boolean) => void): Stop[] {
    // A scroll event does not leave its shadow tree.
    const roots = new Set(ancestry(this.#subject).map((element) => element.getRootNode()));
    const onMove = (): void => onChange(true);
    return [
      ...[...roots].map((root) => listen(root, 'scroll', onMove, { capture: true })),
      listen(this.#window, 'resize', onMove),
    ];
  }

  /** What the nearest scrolling box shows, less its `scroll-padding`. */
  #port(): Span {
    const { document } = this.#window;
    const page = document.documentElement;
    const box = ancestry(this.#subject)
      .slice(1)
      .find((element) => this.#scrolls(element)) as HTMLElement | undefined;
    const height = (box ?? document.scrollingElement ?? page).clientHeight;
    const { scrollPaddingTop, scrollPaddingBottom } = this.#window.getComputedStyle(box ?? page);
    const top = pixelsOf(scrollPaddingTop, height);
    const bottom = height - pixelsOf(scrollPaddingBottom, height);
    if (!box) return { top, bottom };
    const rect = box.getBoundingClientRect();
    // `offsetHeight` is rounded, which is no scale.
    const scale = Math.abs(rect.height - box.offsetHeight) < 1 ? 1 : rect.height / box.offsetHeight;
    const inWindow = (y: number): number => rect.top + scale * (box.clientTop + y);
    return { top: inWindow(top), bottom: inWindow(bottom) };
  }

  /** A box that only scrolls sideways has `overflow-y: auto` too, so it must also have more than it shows. */
  #scrolls(element: Element): boolean {
    const { documentElement, body } = element.ownerDocument;
    const overflowOf = (box: Element): string => this.#window.getComputedStyle(box).overflowY;
    // The overflow of these two is the window's.
    if (element === documentElement) return false;
    if (element === body && overflowOf(documentElement) === 'visible') return false;
    return /auto|scroll/.test(overflowOf(element)) && element.scrollHeight > element.clientHeight;
  }
}

/** From 0 to 1 while the one span lies wholly within the other, whichever is the longer. */
function containedShare(subject: Span, port: Span): number {
  const [byTop, byBottom] = [port.top - subject.top, port.bottom - subject.bottom];
  const [gone, left] = [Math.max(byTop, byBottom), -Math.min(byTop, byBottom)];
  if (left <= 0) return 1;
  return gone <= 0 ? 0 : gone / (gone + left);
}

/** A computed length is `auto`, pixels, a percentage, or a `calc()` of the two. */
function pixelsOf(length: string, whole: number): number {
  const terms = [...length.replaceAll('- ', '-').matchAll(/(-?[\d.]+)(px|%)/g)];
  return terms.reduce(
    (sum, [, number, unit]) => sum + Number(number) * (unit === '%' ? whole / 100 : 1),
    0,
  );
}
