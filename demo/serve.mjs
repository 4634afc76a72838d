// Serves the demos, and the files that they load, to this machine alone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 8000;
const ANY_FREE_PORT = 0;

/** No name may start with a dot or hold an escape, which rules out dotfiles and "..". */
const SITE_PATH = /^\/(demo|dist)(\/[\w-][\w.-]*)*\/?$/;
const ENCODER_PATH = '/node_modules/mediabunny/dist/bundles/mediabunny.min.mjs';
const isServed = (path) =>
  path === ENCODER_PATH || (SITE_PATH.test(path) && !path.includes('.mjs'));

// With "dev", each request reads the disk, so that an edit shows on reload.
const sendFile = sirv(fileURLToPath(new URL('..', import.meta.url)), { dev: true });

export const server = createServer((request, response) => {
  const [path] = request.url.split('?');
  const redirect = (location) => response.writeHead(302, { location }).end();
  if (path === '/') redirect('/demo/');
  else if (!isServed(path)) response.writeHead(404).end('Not found');
  // A page's relative links need the slash after its folder.
  else if (!path.includes('.') && !path.endsWith('/')) redirect(`${path}/`);
  else sendFile(request, response);
});

const listen = (port) => once(server.listen(port, LOOPBACK), 'listening');
if (process.env.PORT) await listen(Number(process.env.PORT));
else await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT));

console.log(`The demos are at http://${LOOPBACK}:${server.address().port}/demo/`);
