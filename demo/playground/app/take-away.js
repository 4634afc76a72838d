// Each returns a sentence that tells the visitor what happened.
import { toFragment } from './link.js';

const FILE_NAME = 'scene.html';
const TIME_TO_SAVE_MS = 60_000;

export function downloadPage(html) {
  const href = URL.createObjectURL(new Blob([html], { type: 'text/html' }));
  Object.assign(document.createElement('a'), { href, download: FILE_NAME }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
  return `Open ${FILE_NAME} from your downloads.`;
}

export async function copyPage(html) {
  try {
    await navigator.clipboard.writeText(html);
    return 'Copied. Paste it into an .html file.';
  } catch {
    return 'The browser would not copy it. Download the page instead.';
  }
}

/** The link also goes into the address bar, for a browser that will not copy it. */
export async function copyLink(scene) {
  try {
    history.replaceState(null, '', await toFragment(scene));
  } catch ({ message }) {
    return `This scene cannot go into a link, because ${message}. Download the page instead.`;
  }
  try {
    await navigator.clipboard.writeText(location.href);
    const start = 'paused' in scene.attributes ? 'paused at the start' : 'from the start';
    return `Copied. The link holds the code and the attributes, and opens ${start}.`;
  } catch {
    return 'The browser would not copy it. Take the link from the address bar.';
  }
}
