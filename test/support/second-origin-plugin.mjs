import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';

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

/** Serves a small game, and an image, from another local port. The command answers with its address. */
export function secondOriginPlugin() {
  const server = createServer(({ url }, response) => {
    if (url.endsWith('.png')) return response.end(readFileSync('demo/shared/chicken.png'));
    const isScript = url.endsWith('.js');
    response.setHeader('content-type', isScript ? 'text/javascript' : 'text/html');
    response.end(isScript ? readFileSync('dist/game-canvas.min.js') : PAGE);
  });
  return {
    name: 'second-origin',
    serverStart: () => once(server.listen(0, '127.0.0.1').unref(), 'listening'),
    serverStop: () => void server.close(),
    executeCommand: ({ command }) =>
      command === 'second-origin' ? `http://127.0.0.1:${server.address().port}/` : undefined,
  };
}
