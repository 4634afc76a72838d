// Focus, places and events, followed through the borders of shadow trees.
import type { Point } from '../../core/geometry.js';
import { listen, type Stop } from './listen.js';

const ELEMENT_NODE = 1;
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

/** The focused element. The tree of `node` is asked first, as the document cannot see into a closed one. */
export function focusedAround(node: Element): Element | null {
  return deepFocus(node.getRootNode() as Document | ShadowRoot) ?? deepFocus(node.ownerDocument);
}

function deepFocus({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && deepFocus(activeElement.shadowRoot)) ?? activeElement;
}

/** An element and all that it is shown within, through slots and hosts. Empty for any other target. */
export function ancestry(target: EventTarget | null | undefined): Element[] {
  const element = target as Element | null | undefined;
  if (element?.nodeType !== ELEMENT_NODE) return [];
  const { assignedSlot, parentElement, parentNode } = element;
  return [
    element,
    ...ancestry(assignedSlot ?? parentElement ?? (parentNode as ShadowRoot | null)?.host),
  ];
}

/** Every tree up to the document is asked, because in Firefox each sees only its own elements. */
export function isTopmostAt(element: Element, inWindow: Point): boolean {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  if (root.elementFromPoint?.(inWindow.x, inWindow.y) !== element) return false;
  return root.host ? isTopmostAt(root.host, inWindow) : true;
}

/** As `contains`, but also into shadow trees. */
export function holds(ancestor: Element, node: Node): boolean {
  const { host } = node.getRootNode() as Partial<ShadowRoot>;
  return (
    Node.prototype.contains.call(ancestor, node) || (host !== undefined && holds(ancestor, host))
  );
}

/** Looks in the document or shadow tree that `host` is in, or else in its detached tree. */
export function findById(host: Element, id: string): Element | null {
  const root = host.getRootNode() as Document | ShadowRoot | Element;
  if ('getElementById' in root) return root.getElementById(id);
  const candidates = [root, ...root.querySelectorAll('[id]')];
  return candidates.find((each) => each.getAttribute('id') === id) ?? null;
}
