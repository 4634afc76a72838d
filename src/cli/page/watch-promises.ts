import type { Notes } from './hold-figures.js';

/**
 * Runs as text, like `holdFigures`. An async `draw` fails as an unhandled rejection, which does not
 * say whose it is, so this notes the promises that the listeners of frames return.
 */
export function watchPromises(): void {
  const { promises } = Reflect.get(window, Symbol.for('game-canvas.notes')) as Notes;
  const wrappers = new WeakMap<EventListener, EventListener>();
  function wrap(listener: EventListener): EventListener {
    const wrapper =
      wrappers.get(listener) ??
      function (this: EventTarget, event: Event): void {
        const result: unknown = listener.call(this, event);
        if (!(result instanceof Promise) || !event.target) return;
        const known = promises.get(event.target) ?? new Set();
        // It takes over a rejection, which so stays unhandled.
        const promise: Promise<unknown> = result.then(() => known.delete(promise));
        promises.set(event.target, known.add(promise));
      };
    wrappers.set(listener, wrapper);
    return wrapper;
  }
  for (const name of ['addEventListener', 'removeEventListener'] as const) {
    const original = EventTarget.prototype[name];
    EventTarget.prototype[name] = function (type, listener, options) {
      const isOfFrames =
        typeof listener === 'function' && ['setup', 'update', 'draw'].includes(type);
      original.call(this, type, isOfFrames ? wrap(listener) : listener, options);
    };
  }
}
