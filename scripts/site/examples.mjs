// Finds the examples that a page marks as live: their markup, their script and the files they name.
import { posix } from 'node:path';
import { textOf } from './markdown.mjs';

/** `<!-- live -->`, or with more files, `<!-- live: name other-name=path/in/checkout -->`. */
const MARK = /^<!--\s*live(?::(.*?))?\s*-->$/s;

/** The address of a file, between quotes. */
export const FILE_NAME =
  /(?<=["'])[\w@./-]+\.(?:m?js|css|json|png|jpe?g|gif|webp|svg|woff2?|wav|mp3)(?=["'])/g;
const DOWNLOAD_NAME = /download\s*[=:]\s*(["']).*?\1/g;

const isBlock = (token, language) => token?.type === 'fence' && token.info === language;
const markIn = (token) => token.type === 'html_block' && MARK.exec(token.content.trim());
const lineOf = (token) => token.map[0] + 1;

/** A `js` block is a file if it starts with "// name.js". */
function fileNameOf(token) {
  return isBlock(token, 'js') ? /^\/\/ ([\w.-]+\.js)\n/.exec(token.content)?.[1] : undefined;
}

/** A page may show a file as it grows, so the next version wins over the earlier ones. */
function findFileBlock(name, tokens, markIndex) {
  const isFile = (token) => fileNameOf(token) === name;
  return tokens.slice(markIndex).find(isFile) ?? tokens.findLast(isFile);
}

function addressesIn(text, markup) {
  const addresses = text.replace(DOWNLOAD_NAME, '').match(FILE_NAME) ?? [];
  // An import map's keys, and the imports that use them, are not addresses.
  return addresses.filter((address) => !markup.includes(`"${address}":`));
}

/** Sorts the files that the markup leads to into the page's own blocks, and all others. */
function gatherFiles(markup, findBlock) {
  const blocks = new Map();
  const others = new Set();
  const texts = [markup];
  for (const text of texts) {
    for (const name of addressesIn(text, markup).map(posix.normalize)) {
      const block = findBlock(name);
      if (!block) others.add(name);
      else if (!blocks.has(name)) {
        blocks.set(name, block);
        texts.push(block.content);
      }
    }
  }
  return { blocks, others };
}

/** The manual's snippets take `game` for granted. */
function asScriptTag({ content }) {
  const declaration = /^(const|let) game\b/m.test(content)
    ? ''
    : "const game = document.querySelector('game-canvas');\n";
  return `<script type="module">\n${declaration}${content}</script>\n`;
}

function readExample(tokens, markIndex, listedFiles) {
  const [mark, block, next] = tokens.slice(markIndex);
  if (!isBlock(block, 'html') || !block.content.includes('<game-canvas')) {
    throw new Error(
      `The mark ${mark.content.trim()} on line ${lineOf(mark)} needs an html block with a <game-canvas> after it.`,
    );
  }
  const script = isBlock(next, 'js') && !fileNameOf(next) ? next : undefined;
  const markup = block.content + (script ? asScriptTag(script) : '');
  const { blocks, others } = gatherFiles(markup, (name) => findFileBlock(name, tokens, markIndex));

  // Each name has the path that the mark gives it, if any.
  const files = new Map([...others].map((name) => [name, undefined]));
  for (const entry of listedFiles.match(/\S+/g) ?? []) files.set(...entry.split('='));

  // The scene goes under the last of its blocks, but never into a later example.
  const nextMark = tokens.slice(markIndex + 1).find(markIn);
  const shown = [script ?? block, ...blocks.values()].filter(
    (token) => !nextMark || lineOf(token) < lineOf(nextMark),
  );
  const lastBlock = shown.sort((a, b) => lineOf(a) - lineOf(b)).at(-1);
  return { markup, blocks, files, lastBlock, line: lineOf(mark) };
}

export function findExamples(tokens) {
  const examples = [];
  let heading = '';
  tokens.forEach((token, index) => {
    if (token.type === 'heading_open') heading = textOf(tokens[index + 1]);
    const mark = markIn(token);
    if (mark) examples.push({ ...readExample(tokens, index, mark[1] ?? ''), heading });
  });
  return examples;
}
