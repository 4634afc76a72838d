import { manualClock, openFrame, replaceProperty } from '../support/page.js';

const FILES = {
  'game-canvas.min.js': '/dist/game-canvas.min.js',
  'chicken.png': '/demo/shared/chicken.png',
  'wave.png': '/docs/files/wave.png',
};

/**
 * Opens a page of the manual, with its scene's first frame on a manual clock still to come.
 * `files` has an address for each name that is not one of the project's files.
 */
export async function openPage(markup, files = {}) {
  const addresses = { ...FILES, ...files };
  let clock;
  replaceProperty(window, 'takeClock', (view) => (clock = manualClock(view)));
  const body = markup.replace(/src="(.*?)"/g, (_, name) => `src="${addresses[name]}"`);
  const { contentWindow: view, contentDocument: page } = await openFrame(
    { srcdoc: `<script>parent.takeClock(window)</script>${body}` },
    'width: 780px; height: 500px',
  );
  return { view, page, clock, game: page.querySelector('game-canvas') };
}
