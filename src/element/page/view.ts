import type { HostWindow, Stop } from './listen.js';

/** How far ahead of scrolling in an element counts as near. */
const MARGIN = '150px';
/** Above 0, which a box that only touches the edge would meet. */
const LEAST_SHARE = 1e-6;

type OnChange = (isThere: boolean) => void;

/** Reports whether some of a box is in view, soon after the call and then on each change. */
export function watchInView(window: HostWindow, box: Element, onChange: OnChange): Stop {
  return observe(window, box, { threshold: LEAST_SHARE }, (entry) =>
    onChange(entry.intersectionRatio >= LEAST_SHARE),
  );
}

/** The same for a box that is in view, or about to scroll in. */
export function watchNearView(window: HostWindow, box: Element, onChange: OnChange): Stop {
  // The newer margin also reaches into scrolling boxes. Both together would add up.
  const margin =
    'scrollMargin' in window.IntersectionObserver.prototype ? 'scrollMargin' : 'rootMargin';
  return observe(window, box, { [margin]: MARGIN }, (entry) => onChange(entry.isIntersecting));
}

function observe(
  window: HostWindow,
  box: Element,
  options: IntersectionObserverInit,
  onReport: (entry: IntersectionObserverEntry) => void,
): Stop {
  const observer = new window.IntersectionObserver((entries) => {
    const latest = entries.at(-1);
    if (latest) onReport(latest);
  }, options);
  observer.observe(box);
  return () => observer.disconnect();
}
