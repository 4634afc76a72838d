/** The focused element. The tree of `node` is asked first, as the document cannot see into a closed one. */
export function focusedAround(node: Element): Element | null {
  return deepFocus(node.getRootNode() as Document | ShadowRoot) ?? deepFocus(node.ownerDocument);
}

function deepFocus({ activeElement }: DocumentOrShadowRoot): Element | null {
  return (activeElement?.shadowRoot && deepFocus(activeElement.shadowRoot)) ?? activeElement;
}
