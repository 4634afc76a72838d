// Writes an example as a page of its own, for the manual to show in a frame.
import { posix } from 'node:path';
import { FILE_NAME } from './examples.mjs';
import { escapeHtml } from './markdown.mjs';
import { linkFrom } from './paths.mjs';

const SCRIPT = 'dist/game-canvas.min.js';

/** Known before the frame loads, so that the text below it does not jump. */
function ratioOf(markup) {
  const [tag] = /<game-canvas[^>]*>/.exec(markup);
  const [width, height] = [/\swidth="(\d+)"/, /\sheight="(\d+)"/].map((size) => size.exec(tag));
  return width && height ? `${width[1]} / ${height[1]}` : '2 / 1';
}

function renderFrameDocument({ markup, projectFiles }, title, path) {
  const link = (target) => linkFrom(path, target);
  const loadsScript = [...projectFiles.values()].includes(SCRIPT);
  const body = markup
    .replace(/<!doctype html>/i, '')
    .replace(/(<[a-z][^<>]*?)\sautofocus(?=[\s>/])/g, '$1');
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
${markup.includes('<title>') ? '' : `<title>${title}</title>`}
<link rel="icon" href="${link('demo/shared/icon.svg')}" />
<link rel="stylesheet" href="${link('docs/assets/live-scene.css')}" />
<script src="${link('docs/assets/live-scene.js')}"></script>
${loadsScript ? '' : `<script src="${link(SCRIPT)}"></script>`}
${body}`;
}

/** Returns the markup that shows the scene in the manual. */
export function writeLiveScene(example, number, page, output) {
  const folder = `docs/examples/${posix.basename(page.path, '.html')}-${number}`;
  const path = `${folder}/index.html`;
  const title = escapeHtml(`Live example ${number}: ${example.heading}`);

  // The examples share one copy of each file of the checkout.
  const relink = (text) =>
    text.replace(FILE_NAME, (address) =>
      example.projectFiles.has(address)
        ? linkFrom(path, example.projectFiles.get(address))
        : address,
    );
  for (const file of example.projectFiles.values()) output.copy(file);
  for (const [name, { content }] of example.blocks)
    output.write(`${folder}/${name}`, relink(content));
  output.write(path, relink(renderFrameDocument(example, title, path)));

  const hint = /\skeys="/.test(example.markup) ? ' (click it to use the keys)' : '';
  return `<details class="live" open>
<summary>Live result${hint}</summary>
<iframe src="${linkFrom(page.path, path)}" title="${title}" loading="lazy" allow="fullscreen" style="aspect-ratio: ${ratioOf(example.markup)}"></iframe>
</details>\n`;
}
