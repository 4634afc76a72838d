/**
 * A window's origin. A script's own `var origin` replaces the global of that name, so that is read
 * only for a page without an address of its own, such as a `srcdoc` frame.
 */
export function originOfPage(window: Window): string {
  return window.location.origin === 'null' ? window.origin : window.location.origin;
}
