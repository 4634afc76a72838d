import type { Notes } from './hold-figures.js';

/**
 * Runs as text, like `holdFigures`. It keeps the page from redirecting, and notes its timers, since
 * one may add a figure. So a page without timers costs no wait.
 */
export function watchLoading(): void {
  const LONGEST_DELAY_MS = 2000;
  if (window !== top) return;
  const notes = Reflect.get(window, Symbol.for('game-canvas.notes')) as Notes;
  navigation.addEventListener('navigate', (event) => {
    if (!event.destination.sameDocument) event.preventDefault();
  });
  for (const name of ['setTimeout', 'setInterval'] as const) {
    window[name] = new Proxy(window[name], {
      apply(start, _, args: unknown[]) {
        const delay = Number(args[1]) || 0;
        const due = name === 'setInterval' ? Infinity : performance.now() + delay;
        if (delay <= LONGEST_DELAY_MS) notes.busyUntil = Math.max(notes.busyUntil, due);
        return Reflect.apply(start, window, args) as unknown;
      },
    }) as never;
  }
}
