/** Backs a property such as `ondraw`, which keeps its place among the listeners when replaced. */
export class HandlerProperty<Target extends EventTarget, Fired extends Event> {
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

  readonly #listener = (event: Event): void => {
    this.#handler?.call(this.#target, event as Fired);
  };
}
