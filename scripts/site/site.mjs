import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { renderArticle } from './article.mjs';
import { bakeHeader } from './header.mjs';
import { renderPage } from './layout.mjs';
import { readManual } from './manual.mjs';
import { Output } from './output.mjs';
import { isInProject, PROJECT, readProjectText } from './paths.mjs';
import { writeSearch } from './search.mjs';

/** The fireworks demo loads it when a video is saved. */
const ENCODER = 'node_modules/mediabunny/dist/bundles/mediabunny.min.mjs';

function findDemoPages() {
  const pages = readdirSync(join(PROJECT, 'demo')).map((name) => `demo/${name}/index.html`);
  return ['demo/index.html', ...pages.filter(isInProject)];
}

/** Writes the static site. The demos and the build are at the same paths as in the checkout. */
export function writeSite(folder) {
  const output = new Output(folder);
  output.copy('demo', { leaveOut: /serve\.mjs$/ });
  output.copy('dist');
  output.copy(ENCODER);
  output.copy('docs', { leaveOut: /\.md$/ });
  output.copy('scripts/site/assets', { to: 'docs/assets' });
  output.copy('scripts/site/redirect.html', { to: 'index.html' });

  for (const path of findDemoPages()) output.write(path, bakeHeader(readProjectText(path), path));

  const pages = readManual();
  for (const page of pages) {
    output.write(page.path, renderPage(page, pages, renderArticle(page, output)));
  }
  writeSearch(pages, output);
}
