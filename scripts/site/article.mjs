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

/** Also writes the files that the page needs to `output`. */
export function renderArticle(page, output) {
  const sections = anchorHeadings(page.tokens);
  rewriteLinks(page, output);
  findExamples(page.tokens).forEach((example, index) => {
    example.lastBlock.meta = { liveScene: writeLiveScene(example, index + 1, page, output) };
  });
  return { html: markdown.renderer.render(page.tokens, markdown.options, {}), sections };
}
