import { originOfPage } from '../../dom/origin.js';

/** Their origin may be the page's, but their content can come from anywhere. */
const UNSERVED_PROTOCOLS = ['data:', 'blob:', 'filesystem:'];

/** The address of a `src`. Markup must not be able to run foreign code, so it throws for any. */
export function ownOriginUrl(src: string, element: Element): string {
  const url = new URL(src, element.baseURI);
  if (url.protocol === 'file:') {
    throw new Error(
      'Browsers load no modules from file://. Serve the folder, and open it by http://.',
    );
  }
  const window = element.ownerDocument.defaultView;
  const origin = window && originOfPage(window);
  if (url.origin === 'null' || url.origin !== origin || UNSERVED_PROTOCOLS.includes(url.protocol)) {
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
