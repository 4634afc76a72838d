/** What `holdFigures` leaves on the window, for the agent. */
export interface Notes {
  /** The classes that the page has defined for the element, subclasses too. */
  readonly classes: CustomElementConstructor[];
  readonly errors: (ErrorEvent | PromiseRejectionEvent)[];
  /** What each target's async listeners have returned for its frames, until they succeed. */
  readonly promises: WeakMap<EventTarget, Set<Promise<unknown>>>;
  /** When the last of the page's short timers is due, by `performance.now()`. */
  busyUntil: number;
}

/**
 * Runs before the page's own scripts, as text, so it can use nothing outside itself. Every figure
 * takes its tab for hidden, and waits: that stops draws as well as updates, and leaves `paused` alone.
 */
export function holdFigures(): void {
  const notes: Notes = { classes: [], errors: [], promises: new WeakMap(), busyUntil: -Infinity };
  Reflect.set(window, Symbol.for('game-canvas.notes'), notes);
  addEventListener('error', (event) => notes.errors.push(event));
  addEventListener('unhandledrejection', (event) => notes.errors.push(event));
  Object.defineProperty(document, 'visibilityState', { get: () => 'hidden' });
  const { define } = CustomElementRegistry.prototype;
  CustomElementRegistry.prototype.define = function (name, Class, options) {
    if ('toScene' in Class.prototype && 'whenHidden' in Class.prototype) {
      notes.classes.push(Class);
      // The other two imply fixed steps, which must stay.
      const hasFixedSteps = (element: Element): boolean =>
        /catch-up|run/i.test(element.getAttribute('when-hidden') ?? '');
      const inherited = Object.getPrototypeOf(Class.prototype) as object;
      const override = (property: string, get: (this: Element) => unknown): unknown =>
        Object.defineProperty(Class.prototype, property, {
          configurable: true,
          get,
          set(this: Element, value: unknown) {
            Reflect.set(inherited, property, value, this);
          },
        });
      override('whenHidden', () => 'wait');
      override('frameSkip', function () {
        return hasFixedSteps(this) || Reflect.get(inherited, 'frameSkip', this);
      });
    }
    define.call(this, name, Class, options);
  };
}

export function notesOfPage(): Notes {
  return Reflect.get(window, Symbol.for('game-canvas.notes')) as Notes;
}
