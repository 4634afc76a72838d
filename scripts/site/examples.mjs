// Finds a page's complete examples: a <game-canvas>, the script that draws it, and all their files.
import { posix } from 'node:path';
import { textOf } from './markdown.mjs';
import { isInProject } from './paths.mjs';

/** Put this on the line before a block that should not be run. */
const OPT_OUT = '<!-- no live scene -->';

/** The address of a file, between quotes. */
export const FILE_NAME =
  /(?<=["'])[\w@./-]+\.(?:m?js|css|json|png|jpe?g|svg|woff2?|wav|mp3)(?=["'])/g;
const DOWNLOAD_NAME = /download\s*[=:]\s*(["']).*?\1/g;
const POSTER = /<img slot="poster" src="(.*?)".*?>/gs;
const PACKAGE_IMPORT = /\bimport\b[^;'"]*['"](?![./])/;

/** A block is a file if it starts with "// name.js", or if the text before it ends in "`name.js`:". */
function namedBlocks(tokens) {
  const blocks = new Map();
  tokens.forEach((token, index) => {
    if (token.type !== 'fence' || token.info !== 'js') return;
    const match =
      /^\/\/ ([\w.-]+\.js)\n/.exec(token.content) ??
      /`([\w.-]+\.js)`:$/.exec(tokens[index - 2]?.content ?? '');
    if (match) blocks.set(match[1], token);
  });
  return blocks;
}

/** Where the checkout keeps a file that an example names, if it does. */
function findInProject(address) {
  const path = posix.normalize(address).replace(/^node_modules\/game-canvas\//, '');
  const places = /^(dist|node_modules)\//.test(path)
    ? [path]
    : [`dist/${path}`, `demo/shared/${path}`];
  return places.find(isInProject);
}

/** Returns the blocks and the checkout's files that the markup needs, or null if one is missing. */
function gatherFiles(markup, blocksByName) {
  const blocks = new Map();
  const projectFiles = new Map();
  const texts = [markup];
  for (const text of texts) {
    // An import map's keys, and the imports that use them, are not addresses.
    const addresses = text.replace(DOWNLOAD_NAME, '').match(FILE_NAME) ?? [];
    for (const address of addresses.filter((name) => !markup.includes(`"${name}":`))) {
      const name = posix.normalize(address);
      if (blocks.has(name)) continue;
      if (blocksByName.has(name)) {
        blocks.set(name, blocksByName.get(name));
        texts.push(blocksByName.get(name).content);
      } else if (findInProject(address)) projectFiles.set(address, findInProject(address));
      else return null;
    }
  }
  return { blocks, projectFiles, code: texts.join('\n') };
}

/** A `js` block straight after a tag, and not a file of its own, is that tag's script. */
function scriptBlockAfter(tokens, index, blocksByName) {
  const next = tokens[index + 1];
  const isScript = next?.type === 'fence' && next.info === 'js';
  return isScript && ![...blocksByName.values()].includes(next) ? next : undefined;
}

/** The manual's snippets take `game` for granted. */
function asScriptTag({ content }) {
  const declaration = /\b(const|let) game\b/.test(content)
    ? ''
    : "const game = document.querySelector('game-canvas');\n";
  return `<script type="module">\n${declaration}${content}</script>\n`;
}

function exampleOf(block, scriptBlock, blocksByName) {
  // A scene runs as well without a poster that the manual only imagines.
  const tags = block.content.replace(POSTER, (tag, src) => (findInProject(src) ? tag : ''));
  const markup = scriptBlock ? tags + asScriptTag(scriptBlock) : tags;
  const files = gatherFiles(markup, blocksByName);
  if (!files || !/\b(on)?draw\b/.test(files.code)) return null;
  const needsBundler = PACKAGE_IMPORT.test(files.code) && !markup.includes('"importmap"');
  if (needsBundler) return null;
  const lastBlock = [scriptBlock ?? block, ...files.blocks.values()]
    .sort((a, b) => a.map[0] - b.map[0])
    .at(-1);
  return { markup, lastBlock, blocks: files.blocks, projectFiles: files.projectFiles };
}

export function findExamples(tokens) {
  const blocksByName = namedBlocks(tokens);
  const examples = [];
  let heading = '';
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open') heading = textOf(tokens[index + 1]);
    if (token.type !== 'fence' || token.info !== 'html') return;
    if (!token.content.includes('<game-canvas')) return;
    if (tokens[index - 1]?.content.trim() === OPT_OUT) return;
    const example = exampleOf(token, scriptBlockAfter(tokens, index, blocksByName), blocksByName);
    if (!example) return;
    // A later example that shares a module has its scene under its own markup.
    const isTaken = examples.some(({ lastBlock }) => lastBlock === example.lastBlock);
    examples.push({ ...example, heading, lastBlock: isTaken ? token : example.lastBlock });
  });
  return examples;
}
