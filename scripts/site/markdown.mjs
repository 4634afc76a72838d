import hljs from 'highlight.js';
import MarkdownIt from 'markdown-it';

const NEAREST_LANGUAGES = { vue: 'html', svelte: 'html' };

/** An empty result leaves the code plain. */
function highlight(code, name) {
  const language = NEAREST_LANGUAGES[name] ?? name;
  return hljs.getLanguage(language) ? hljs.highlight(code, { language }).value : '';
}

export const markdown = new MarkdownIt({ html: true, highlight });
export const { escapeHtml } = markdown.utils;

// What scrolls sideways on a phone must be focusable, for the keyboard to scroll it.
const { rules } = markdown.renderer;
const renderFence = rules.fence;
rules.fence = (tokens, index, ...rest) =>
  renderFence(tokens, index, ...rest).replace('<pre>', '<pre tabindex="0">') +
  (tokens[index].meta?.liveScene ?? '');
rules.table_open = () => '<div class="table" tabindex="0"><table>\n';
rules.table_close = () => '</table></div>\n';

// A screen reader would announce an empty corner cell as a header without a name.
rules.th_open = (tokens, index, options, env, renderer) => {
  if (!tokens[index + 1].content) tokens[index].tag = tokens[index + 2].tag = 'td';
  return renderer.renderToken(tokens, index, options);
};

/** The text of an inline token, without its markup. */
export function textOf({ children }) {
  return children
    .filter(({ type }) => ['text', 'code_inline', 'softbreak'].includes(type))
    .map(({ type, content }) => (type === 'softbreak' ? ' ' : content))
    .join('');
}
