// Each returns a sentence that tells the visitor what happened.
import { toFragment } from './link.js';

const TIME_TO_SAVE_MS = 60_000;

function download(name, type, text) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), TIME_TO_SAVE_MS);
}

const aboutRun = (hasRun) =>
  hasRun ? ' It begins a new game, and has a button that plays your run.' : '';

export function downloadPage(html, hasRun) {
  download('scene.html', 'text/html', html);
  return `Open scene.html from your downloads.${aboutRun(hasRun)}`;
}

export function downloadRun(run) {
  download('run.txt', 'text/plain', run);
  return 'The run is in run.txt. Open run plays it under the same code.';
}

export async function copyPage(html, hasRun) {
  try {
    await navigator.clipboard.writeText(html);
    return `Copied. Paste it into an .html file.${aboutRun(hasRun)}`;
  } catch {
    return 'The browser would not copy it. Download the page instead.';
  }
}

/**
 * `field` shows the link to a visitor whose browser will not copy it. The address bar must not, for
 * a stranger's code can read the address from its frame.
 */
export async function copyLink(scene, field) {
  let link;
  try {
    link = await toFragment(scene);
  } catch ({ message }) {
    return `This scene cannot go into a link, because ${message}. Download the page instead.`;
  }
  field.value = new URL(link.fragment, location.href).href;
  const contents = describe(scene, link.hasRun);
  try {
    await navigator.clipboard.writeText(field.value);
    return `Copied. ${contents}`;
  } catch {
    field.hidden = false;
    field.select();
    return `The browser would not copy it, so take it from here. ${contents}`;
  }
}

function describe({ run, attributes }, hasRun) {
  if (hasRun) return 'The link holds the scene and its run, and opens at this moment.';
  const start = 'paused' in attributes ? 'paused at the start' : 'from the start';
  const opens = `The link holds the scene, and opens ${start}.`;
  return run
    ? `${opens} The run is too long for a link and is left out: use Download run, and send that file too.`
    : opens;
}
