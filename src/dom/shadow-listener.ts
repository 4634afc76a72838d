import { listen, type Stop } from './watch.js';

const DOCUMENT_FRAGMENT_NODE = 11;

/** Hears an event that does not leave the shadow tree that it is in, which a listener outside would miss. */
export class ShadowListener {
  readonly #type: string;
  readonly #listener: (event: Event) => void;
  readonly #stops = new Map<EventTarget, Stop>();

  constructor(type: string, listener: (event: Event) => void) {
    this.#type = type;
    this.#listener = listener;
  }

  /** Listens from now on in the shadow trees that another event has passed through. */
  listenAlong(path: readonly EventTarget[]): void {
    for (const node of path) {
      if ((node as Node).nodeType !== DOCUMENT_FRAGMENT_NODE || this.#stops.has(node)) continue;
      this.#stops.set(node, listen(node, this.#type, this.#listener, { capture: true }));
    }
  }

  stop(): void {
    for (const stop of this.#stops.values()) stop();
    this.#stops.clear();
  }
}
