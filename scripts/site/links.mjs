// The manual's links are written for the checkout. This makes them lead to the site's files.
import { readdirSync, statSync } from 'node:fs';
import { join, posix } from 'node:path';
import { isInProject, linkFrom, pagePathOf, PROJECT } from './paths.mjs';

const IS_EXTERNAL = /^([a-z][a-z\d+.-]*:|\/\/)/i;
const IS_MANUAL_PAGE = /^(README|CHANGELOG|docs\/.*)\.md$/;
const IS_COPIED = /^(demo|dist|docs)\/(?!serve\.mjs$)/;
const IS_IMAGE = /\.(png|jpe?g|gif|webp|svg)$/;

/** Returns the site's path for a file or folder of the checkout, and adds it if need be. */
function publish(path, output) {
  if (IS_MANUAL_PAGE.test(path)) return pagePathOf(path);
  const isFolder = statSync(join(PROJECT, path)).isDirectory();
  if (IS_COPIED.test(path)) {
    if (!isFolder) return path;
    if (isInProject(`${path}/index.html`)) return `${path}/index.html`;
  }
  // As .txt, a browser shows a source file where it would otherwise download it.
  const copy = `source/${path.replace(/(^|\/)\./g, '$1dot-')}${IS_IMAGE.test(path) ? '' : '.txt'}`;
  if (isFolder) output.write(copy, readdirSync(join(PROJECT, path)).join('\n'));
  else output.copy(path, { to: copy });
  return copy;
}

function rewrite(address, page, output) {
  const [, file, suffix] = /^([^?#]*)(.*)$/.exec(address);
  if (!file || IS_EXTERNAL.test(address)) return address;
  const path = posix.join(posix.dirname(page.source), decodeURI(file)).replace(/\/$/, '');
  if (path.startsWith('..') || !isInProject(path)) {
    console.warn(`${page.source} links to ${address}, which is not in the project.`);
    return address;
  }
  return encodeURI(linkFrom(page.path, publish(path, output))) + suffix;
}

export function rewriteLinks(page, output) {
  for (const token of page.tokens.flatMap((block) => block.children ?? block)) {
    if (token.type === 'html_block' || token.type === 'html_inline') {
      token.content = token.content.replace(/(?<=\s(?:href|src)=")[^"]*/g, (address) =>
        rewrite(address, page, output),
      );
    }
    for (const name of ['href', 'src']) {
      const address = token.attrGet(name);
      if (address) token.attrSet(name, rewrite(address, page, output));
    }
  }
}
