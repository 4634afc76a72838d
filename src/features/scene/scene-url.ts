/** Their origin may be the page's, but their content can come from anywhere. */
const UNSERVED_PROTOCOLS = ['data:', 'blob:', 'filesystem:'];

/** The address of a `src`. Markup must not be able to run foreign code, so it throws for any. */
export function ownOriginUrl(src: string, element: Element): string {
  const url = new URL(src, element.baseURI);
  if (url.protocol === 'file:') {
    throw new Error(
      'Browsers load no modules from file://. Serve the folder, and open it by http://. ' +
        'Or set the scene property from a classic script: game.scene = { update, draw }.',
    );
  }
  const window = element.ownerDocument.defaultView;
  const origin = window && originOfPage(window);
  if (origin === 'null' && url.host && window?.location.protocol === 'about:') {
    throw new Error(
      'A sandboxed frame without an address has no origin for src to match. Add allow-same-origin to the sandbox, ' +
        'or serve the module with CORS and set the scene property: game.scene = () => import(url).',
    );
  }
  if (origin === 'null' || originOf(url) !== origin || UNSERVED_PROTOCOLS.includes(url.protocol)) {
    throw new Error(
      "src takes only a URL of the page's own origin. " +
        'For code that you trust, set the scene property: game.scene = () => import(url).',
    );
  }
  return url.href;
}

/** The same for a message: it is given back as it is if it is no URL. */
export function shownUrl(src: string, element: Element): string {
  try {
    return new URL(src, element.baseURI).href;
  } catch {
    return src;
  }
}

/**
 * A window's origin. A script's own `var origin` replaces the global of that name, so that is read
 * only for a page without an address of its own, such as a `srcdoc` frame.
 */
export function originOfPage(window: Window): string {
  const origin = originOf(window.location);
  return origin === 'null' ? window.origin : origin;
}

/** An address of an app's own scheme, such as `capacitor:`, may have a host and yet name no origin. */
export function originOf({ origin, protocol, host }: URL | Location): string {
  return origin === 'null' && host ? `${protocol}//${host}` : origin;
}
