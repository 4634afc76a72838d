/** The parser is past an element once anything follows it, or follows one of its ancestors. */
export function isBeingParsed(element: Element): boolean {
  const document = element.ownerDocument;
  if (document.readyState !== 'loading' || element.getRootNode() !== document) return false;
  // Browser extensions put nodes after the body, which say nothing of the parser.
  for (let node: Node | null = element; node && node !== document.body; node = node.parentNode) {
    if (node.nextSibling) return false;
  }
  return true;
}
