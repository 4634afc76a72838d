// Each returns a sentence that tells the visitor what happened.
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
