// Writes an example as a page of its own, for the manual to show in a frame.
import { posix } from 'node:path';
import { FILE_NAME } from './examples.mjs';
import { escapeHtml } from './markdown.mjs';
import { isInProject, linkFrom } from './paths.mjs';

const SCRIPT_NAME = 'game-canvas.min.js';
const SCRIPT = `dist/${SCRIPT_NAME}`;
const FILE_FOLDERS = ['docs/files', 'demo/shared', 'dist'];

/** The reader gets such a file from npm, with the rest of its package. */
const isInstalled = (name) => name.startsWith('node_modules/');

function placesOf(name) {
  if (isInstalled(name)) return [name.replace('node_modules/game-canvas/', '')];
  return FILE_FOLDERS.map((folder) => `${folder}/${name}`);
}

/** Maps each name to its file in the checkout. */
function locateFiles({ files, line }, page) {
  const sources = new Map();
  for (const [name, givenPath] of files) {
    const places = givenPath ? [givenPath] : placesOf(name);
    const source = places.find(isInProject);
    if (!source) {
      throw new Error(
        `${page.source}:${line}: The live example needs ${name}, but there is no ${places.join(' or ')}. ` +
          `Add the file, show it in a js block that starts with "// ${name}", or give its path: <!-- live: ${name}=path -->.`,
      );
    }
    sources.set(name, source);
  }
  return sources;
}

/** Known before the frame loads, so that the text below it does not jump. */
function ratioOf(markup) {
  const [tag] = /<game-canvas[^>]*>/.exec(markup);
  const [width, height] = [/\swidth="(\d+)"/, /\sheight="(\d+)"/].map((size) => size.exec(tag));
  return width && height ? `${width[1]} / ${height[1]}` : '2 / 1';
}

function renderFrameDocument(markup, title, path) {
  const link = (target) => linkFrom(path, target);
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
${markup.includes(SCRIPT_NAME) ? '' : `<script src="${link(SCRIPT)}"></script>`}
${body}`;
}

/** Returns the site's path for each name. The examples share one copy of each library. */
function writeFiles(example, folder, page, output) {
  const paths = new Map();
  if (!example.markup.includes(SCRIPT_NAME)) paths.set(SCRIPT_NAME, SCRIPT);
  for (const [name, source] of locateFiles(example, page)) {
    const isShared = source.startsWith('dist/') || isInstalled(name);
    paths.set(name, isShared ? source : `${folder}/${name}`);
    output.copy(source, { to: paths.get(name) });
  }
  for (const [name, { content }] of example.blocks) {
    paths.set(name, `${folder}/${name}`);
    output.write(paths.get(name), content);
  }
  return paths;
}

function renderDownloads(paths, page) {
  const links = [...paths]
    .filter(([name]) => !isInstalled(name))
    .map(([name, path]) => `<a href="${linkFrom(page.path, path)}" download>${name}</a>`);
  if (links.length === 0) return '';
  return `<p class="live-files"><small>Files that it needs: ${links.join(', ')}</small></p>`;
}

/** Returns the markup that shows the scene in the manual. */
export function writeLiveScene(example, number, page, output) {
  const folder = `docs/examples/${posix.basename(page.path, '.html')}-${number}`;
  const path = `${folder}/index.html`;
  const title = escapeHtml(`Live example ${number}: ${example.heading}`);

  const paths = writeFiles(example, folder, page, output);
  const markup = example.markup.replace(FILE_NAME, (address) => {
    const file = paths.get(posix.normalize(address));
    return file && !file.startsWith(folder) ? linkFrom(path, file) : address;
  });
  output.write(path, renderFrameDocument(markup, title, path));

  const hint = /\s(keys|actions)="/.test(markup) ? ' (click it to use the keys)' : '';
  return `<details class="live" open>
<summary>Live result${hint}</summary>
<iframe src="${linkFrom(page.path, path)}" title="${title}" loading="lazy" allow="fullscreen" style="aspect-ratio: ${ratioOf(markup)}"></iframe>
${renderDownloads(paths, page)}
</details>\n`;
}
