// Finds the manual's pages, and puts them in order.
import { readdirSync } from 'node:fs';
import { join, sep } from 'node:path';
import { markdown, textOf } from './markdown.mjs';
import { pagePathOf, PROJECT, readProjectText } from './paths.mjs';

function readPage(source, label) {
  const tokens = markdown.parse(readProjectText(source), {});
  const heading = tokens.findIndex(({ tag }) => tag === 'h1');
  const title = heading < 0 ? source : textOf(tokens[heading + 1]);
  return { source, path: pagePathOf(source), tokens, label: label ?? title };
}

/** Maps each file to its name, for the table rows that start with a link. */
function labelsInTables(tokens) {
  const labels = new Map();
  tokens.forEach((token, index) => {
    if (token.type !== 'tr_open') return;
    const firstCell = tokens[index + 2];
    const [link] = firstCell.children;
    if (link?.type === 'link_open') labels.set(link.attrGet('href'), textOf(firstCell));
  });
  return labels;
}

/** The README, then the pages of its table, then any other page in docs/. */
export function readManual() {
  const readme = readPage('README.md', 'Overview');
  const labels = labelsInTables(readme.tokens);
  const sources = readdirSync(join(PROJECT, 'docs'), { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name.replaceAll(sep, '/')}`)
    .sort()
    .concat('CHANGELOG.md');
  const listed = [...labels.keys()].filter((source) => sources.includes(source));
  const ordered = [...new Set([...listed, ...sources])];
  return [readme, ...ordered.map((source) => readPage(source, labels.get(source)))];
}
