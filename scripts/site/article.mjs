// Turns one Markdown file into the body of its page.
import GithubSlugger from 'github-slugger';
import { findExamples } from './examples.mjs';
import { rewriteLinks } from './links.mjs';
import { writeLiveScene } from './live-scene.mjs';
import { markdown, textOf } from './markdown.mjs';

/** Gives each heading the id that GitHub does, and returns the page's sections. */
function anchorHeadings(tokens) {
  const slugger = new GithubSlugger();
  const sections = [];
  tokens.forEach((token, index) => {
    if (token.type !== 'heading_open') return;
    const title = textOf(tokens[index + 1]);
    const id = slugger.slug(title);
    token.attrSet('id', id);
    if (token.tag === 'h2') sections.push({ id, title });
  });
  return sections;
}

/** On a phone a row is shown as a card, where each cell needs the name of its column. */
function labelCells(tokens) {
  let heads = [];
  let column = 0;
  tokens.forEach((token, index) => {
    if (token.type === 'table_open') heads = [];
    if (token.type === 'tr_open') column = 0;
    if (token.type === 'th_open') heads.push(textOf(tokens[index + 1]));
    if (token.type === 'td_open') token.attrSet('data-label', heads[column++]);
  });
}

/** Also writes the files that the page needs to `output`. */
export function renderArticle(page, output) {
  const sections = anchorHeadings(page.tokens);
  labelCells(page.tokens);
  rewriteLinks(page, output);
  findExamples(page.tokens).forEach((example, index) => {
    example.lastBlock.meta = { liveScene: writeLiveScene(example, index + 1, page, output) };
  });
  return { html: markdown.renderer.render(page.tokens, markdown.options, {}), sections };
}
