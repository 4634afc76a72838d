import { WindowController, type HostWindow, type Stop } from './window-controller.js';

/** How far ahead of scrolling in the element wakes. */
const MARGIN = '150px';

/** Follows whether the host is rendered in or near the view. */
export class InViewController extends WindowController {
  inView = false;

  protected start(window: HostWindow): Stop | null {
    // Without an observer nothing would ever wake the element.
    this.inView = !window.IntersectionObserver;
    if (this.inView) return null;
    const observer = new window.IntersectionObserver(
      (entries) => {
        this.inView = entries.at(-1)?.isIntersecting ?? false;
        this.onChange();
      },
      // The second margin reaches into scrolling boxes, in browsers that know it.
      { rootMargin: MARGIN, scrollMargin: MARGIN },
    );
    observer.observe(this.host);
    return () => observer.disconnect();
  }
}
