import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { buildSync } from 'esbuild';

// Reading or changing anything on a cross-origin window.top throws, and would be reported here.
const PAGE = `<!doctype html>
<script>onerror = (message) => parent.postMessage(message, '*');</script>
<script src="/game-canvas.js"></script>
<game-canvas keys="ArrowUp" pointer lazy controls></game-canvas>
<script>
  const game = document.querySelector('game-canvas');
  game.onfocus = () => parent.postMessage('focused', '*');
  game.onupdate = ({ frame, input }) => {
    if (frame === 1) parent.postMessage('running', '*');
    if (input.pressed('ArrowUp')) parent.postMessage('pressed', '*');
  };
</script>`;

function serveGame({ url }, response) {
  if (url.endsWith('.png')) return response.end(readFileSync('demo/shared/chicken.png'));
  const isScript = url.endsWith('.js');
  response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
  response.end(isScript ? readFileSync('dist/game-canvas.min.js') : PAGE);
}

function contentOf(file) {
  if (file.copyOf) return readFileSync(file.copyOf);
  if (!file.bundleOf) return file;
  return buildSync({ entryPoints: [file.bundleOf], bundle: true, write: false }).outputFiles[0]
    .text;
}

function serveSite({ files, headers }, requests) {
  return ({ url }, response) => {
    requests.push(url);
    const entry = files[url.split('?')[0]];
    const file = Array.isArray(entry) ? entry.shift() : entry;
    response.writeHead(file ? 200 : 404, {
      'content-type': url.includes('.js') ? 'text/javascript' : 'text/html',
      ...headers,
    });
    response.end(file && contentOf(file));
  };
}

/**
 * Serves from other local ports, with no CORS headers. Its commands are:
 * - `second-origin`: the address of a small game, and of an image.
 * - `serve-site`: the origin of a new site of `{ files, headers }`. Each path in `files` has a text,
 *   or names a file of the project as `{ copyOf }` or `{ bundleOf }`. A list gives one answer to
 *   each request in turn, with null for 404.
 * - `site-requests`: the paths that the site of an origin has been asked for.
 */
export function secondOriginPlugin() {
  const servers = [];
  const requestsByOrigin = new Map();
  let gameOrigin;

  async function listen(respond) {
    const server = createServer(respond);
    servers.push(server);
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    return `http://127.0.0.1:${server.address().port}`;
  }

  const commands = {
    'second-origin': () => `${gameOrigin}/`,
    'site-requests': (origin) => requestsByOrigin.get(origin),
    async 'serve-site'(site) {
      const requests = [];
      const origin = await listen(serveSite(site, requests));
      requestsByOrigin.set(origin, requests);
      return origin;
    },
  };

  return {
    name: 'second-origin',
    serverStart: async () => void (gameOrigin = await listen(serveGame)),
    serverStop: () => servers.forEach((server) => server.close()),
    executeCommand: ({ command, payload }) => commands[command]?.(payload),
  };
}
