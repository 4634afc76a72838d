// What surrounds each article of the manual.
import { renderHeader } from './header.mjs';
import { escapeHtml } from './markdown.mjs';
import { linkFrom } from './paths.mjs';

function renderContents(page, pages, sections) {
  const sectionItems = sections.map(
    ({ id, title }) => `<li><a href="#${id}">${escapeHtml(title)}</a></li>`,
  );
  const items = pages.map((other) => {
    const [href, label] = [linkFrom(page.path, other.path), escapeHtml(other.label)];
    return other === page
      ? `<li><a href="${href}" aria-current="page">${label}</a><ul>${sectionItems.join('')}</ul></li>`
      : `<li><a href="${href}">${label}</a></li>`;
  });
  return `<ul>${items.join('\n')}</ul>`;
}

function renderNeighbour(page, neighbour, relation, word) {
  if (!neighbour) return '';
  const href = linkFrom(page.path, neighbour.path);
  return `<a href="${href}" rel="${relation}"><small>${word}</small> ${escapeHtml(neighbour.label)}</a>`;
}

/** A page outside the manual's order, such as the search page, has none. */
function renderNeighbours(page, pages) {
  const place = pages.indexOf(page);
  if (place < 0) return '';
  return `<nav class="neighbours" aria-label="Previous and next page">
${renderNeighbour(page, pages[place - 1], 'prev', 'Previous')}
${renderNeighbour(page, pages[place + 1], 'next', 'Next')}
</nav>`;
}

export function renderPage(page, pages, { html, sections }) {
  const link = (target) => linkFrom(page.path, target);
  const contents = renderContents(page, pages, sections);
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>${escapeHtml(page.label)} · game-canvas</title>
<link rel="icon" href="${link('demo/shared/icon.svg')}" />
<link rel="stylesheet" href="${link('demo/shared/site.css')}" />
<link rel="stylesheet" href="${link('docs/assets/manual.css')}" />
</head>
<body>
<a class="skip" href="#main-content">Skip to the text</a>
${renderHeader(page.path)}
<div class="manual">
<nav class="contents" aria-label="Manual">
<details class="narrow"><summary>Contents</summary>${contents}</details>
<div class="wide">${contents}</div>
</nav>
<main id="main-content">
${html}
${renderNeighbours(page, pages)}
</main>
</div>
</body>
</html>
`;
}
