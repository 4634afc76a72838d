// Ways to hear of something. Each returns what ends it.

export type HostWindow = Window & typeof globalThis;
export type Stop = () => void;

export function listen<Fired extends Event>(
  target: EventTarget,
  type: string,
  listener: (event: Fired) => void,
  options?: AddEventListenerOptions,
): Stop {
  target.addEventListener(type, listener as EventListener, options);
  return () => target.removeEventListener(type, listener as EventListener, options);
}

export type Timers = Pick<WindowOrWorkerGlobalScope, 'setTimeout' | 'clearTimeout'>;

/** Calls back once, unless it is stopped first. */
export function delay(scope: Timers, milliseconds: number, callback: () => void): Stop {
  const timer = scope.setTimeout(callback, milliseconds);
  return () => scope.clearTimeout(timer);
}

interface Audience {
  readonly listeners: Set<() => void>;
  readonly stops: readonly Stop[];
}

/**
 * Follows a window once, however many elements listen: browsers take longer to add each listener
 * the more there are.
 */
export function sharedSignal(
  start: (window: HostWindow, notify: () => void) => Stop[],
): (window: HostWindow, listener: () => void) => Stop {
  // By document, because an iframe keeps its window when it navigates.
  const pages = new WeakMap<Document, Audience>();
  function begin(window: HostWindow): Audience {
    const listeners = new Set<() => void>();
    return { listeners, stops: start(window, () => [...listeners].forEach((each) => each())) };
  }
  return (window, listener) => {
    const { document } = window;
    const page = pages.get(document) ?? begin(window);
    pages.set(document, page);
    page.listeners.add(listener);
    return () => {
      page.listeners.delete(listener);
      if (page.listeners.size > 0) return;
      pages.delete(document);
      for (const stop of page.stops) stop();
    };
  };
}

/**
 * Calls back when an iframe or a pop-up goes for good, of which its elements hear nothing. A page of
 * its own is not watched, since nothing outlives it.
 */
export function onWindowClosed(window: HostWindow, callback: () => void): Stop {
  const isWatched = window.parent !== window || window.opener || window !== globalThis.window;
  if (!isWatched) return () => undefined;
  return listen<PageTransitionEvent>(
    window,
    'pagehide',
    ({ persisted }) => persisted || callback(),
  );
}

/** Calls back at once, and again when the preference changes. */
export function followReducedMotion(
  window: HostWindow,
  callback: (isPreferred: boolean, isChange: boolean) => void,
): Stop[] {
  const query = window.matchMedia?.('(prefers-reduced-motion: reduce)');
  callback(query?.matches ?? false, false);
  return query ? [listen(query, 'change', () => callback(query.matches, true))] : [];
}
