// Cuts a page of the manual into the sections that a search can find.
import { posix } from 'node:path';
import { textOf } from './markdown.mjs';

/** A table that gives a "Meaning" is where the name in its first column is defined. */
function addRow(section, cells) {
  const texts = cells.map(({ text }) => text);
  section.passages.push(texts.filter(Boolean).join(' · '));
  if (cells.some(({ head }) => head === 'Meaning'))
    section.names.push(texts[0].replace(/\(.*/, ''));
}

/**
 * Needs the ids and labels that rendering gives the page's headings and cells.
 * A passage is a paragraph, a list item or a table row.
 */
export function sectionsOf({ tokens, path, label }) {
  const sections = [];
  const cells = [];
  tokens.forEach((token, index) => {
    const section = sections.at(-1);
    const content = tokens[index + 1];
    if (token.type === 'heading_open') {
      sections.push({
        href: `${posix.relative('docs', path)}#${token.attrGet('id')}`,
        page: label,
        heading: textOf(content),
        names: [],
        passages: [],
        code: [],
      });
    }
    if (!section) return;
    if (token.type === 'paragraph_open') section.passages.push(textOf(content));
    if (token.type === 'fence') section.code.push(...token.content.trim().split(/\s*\n\s*/));
    if (token.type === 'td_open')
      cells.push({ head: token.attrGet('data-label'), text: textOf(content) });
    if (token.type === 'tr_close' && cells.length > 0) addRow(section, cells.splice(0));
  });
  return sections;
}
