import type { Point } from '../core/geometry.js';

/** Every tree up to the document is asked, because in Firefox each sees only its own elements. */
export function isTopmostAt(element: Element, inWindow: Point): boolean {
  const root = element.getRootNode() as Partial<ShadowRoot>;
  if (root.elementFromPoint?.(inWindow.x, inWindow.y) !== element) return false;
  return root.host ? isTopmostAt(root.host, inWindow) : true;
}
