// Writes the header into the site's pages, so that it is there without a script.
import { runInNewContext } from 'node:vm';
import { linkFrom, readProjectText } from './paths.mjs';

const SCRIPT = 'demo/shared/header.js';
/** What a page has first in its body: the script, or a header of its own. */
const PLACE =
  /(?<=<body>\s*)(<script src="[./]*shared\/header\.js"><\/script>|<header>.*?<\/header>)/s;

/** The markup that the header's script would give the page at `path`. */
export function renderHeader(path) {
  const currentScript = { getAttribute: () => linkFrom(path, SCRIPT) };
  runInNewContext(readProjectText(SCRIPT), { document: { currentScript } });
  return currentScript.outerHTML;
}

export function bakeHeader(html, path) {
  return html.replace(PLACE, () => renderHeader(path));
}
