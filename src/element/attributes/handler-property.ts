let callsHandlers: boolean | undefined;

/** Some stand-ins for the DOM, such as happy-dom, call any `on…` property that an element has. */
function callsHandlersItself(document: Document): boolean {
  let wasCalled = false;
  const probe = Object.assign(document.createElement('div'), { onprobe: () => (wasCalled = true) });
  probe.dispatchEvent(new Event('probe'));
  return wasCalled;
}

/** Backs a property such as `ondraw`, which keeps its place among the listeners when replaced. */
export class HandlerProperty<Target extends Element, Fired extends Event> {
  readonly #target: Target;
  readonly #type: string;
  #handler: ((this: Target, event: Fired) => void) | null = null;

  constructor(target: Target, type: string) {
    this.#target = target;
    this.#type = type;
  }

  get value(): ((this: Target, event: Fired) => void) | null {
    return this.#handler;
  }

  set value(handler: unknown) {
    this.#handler = typeof handler === 'function' ? (handler as (event: Fired) => void) : null;
    if (this.#handler) this.#target.addEventListener(this.#type, this.#listener);
    else this.#target.removeEventListener(this.#type, this.#listener);
  }

  /** Returns what the handler does, by which the command knows of an async one's failure. */
  readonly #listener = (event: Event): void => {
    callsHandlers ??= callsHandlersItself(this.#target.ownerDocument);
    if (!callsHandlers) return this.#handler?.call(this.#target, event as Fired);
  };
}
