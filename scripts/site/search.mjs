// Writes the search page and what it searches. Its scripts are classic, so it works from disk too.
import { renderPage } from './layout.mjs';
import { sectionsOf } from './sections.mjs';

const PAGE = { path: 'docs/search.html', label: 'Search' };
const LIBRARY = 'node_modules/minisearch';

const HTML = `<h1>Search the manual</h1>
<form id="search" role="search">
<input type="search" name="q" aria-label="Words to find" autocapitalize="off" spellcheck="false" />
<button>Search</button>
</form>
<noscript><p>Searching needs JavaScript. The contents list every page.</p></noscript>
<p id="summary" role="status"></p>
<ol id="results"></ol>
<script src="assets/minisearch/index.js" defer></script>
<script src="assets/sections.js" defer></script>
<script src="assets/search-engine.js" defer></script>
<script src="assets/search-page.js" defer></script>`;

export function writeSearch(pages, output) {
  for (const file of ['dist/umd/index.js', 'dist/umd/index.js.map', 'LICENSE.txt']) {
    output.copy(`${LIBRARY}/${file}`, { to: `docs/assets/minisearch/${file.split('/').at(-1)}` });
  }
  const sections = JSON.stringify(pages.flatMap(sectionsOf));
  output.write('docs/assets/sections.js', `const SECTIONS = ${sections};\n`);
  output.write(PAGE.path, renderPage(PAGE, pages, { html: HTML, sections: [] }));
}
