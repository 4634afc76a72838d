// Serves the site that "npm run site" builds, to this machine alone.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { fileURLToPath } from 'node:url';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';
const USUAL_PORT = 8000;
const ANY_FREE_PORT = 0;

/** No name may start with a dot or hold an escape, which rules out dotfiles and "..". */
const PLAIN_PATH = /^(\/[\w@-][\w.-]*)*\/?$/;

// With "dev", each request reads the disk.
const sendFrom = (folder) => sirv(fileURLToPath(new URL(folder, import.meta.url)), { dev: true });
const sendFromSite = sendFrom('../site');
const sendFromCheckout = sendFrom('..');

/** The site has copies of these. Sending the originals lets an edit show on reload. */
const isEditable = (path) => /^\/(demo|dist)\//.test(path) && !path.includes('.mjs');

export const server = createServer((request, response) => {
  const [path] = request.url.split('?');
  const redirect = (location) => response.writeHead(302, { location }).end();
  if (path === '/') redirect('/demo/');
  else if (!PLAIN_PATH.test(path)) response.writeHead(404).end('Not found');
  // A page's relative links need the slash after its folder.
  else if (!path.includes('.') && !path.endsWith('/'))
    redirect(request.url.replace(path, `${path}/`));
  else if (isEditable(path)) sendFromCheckout(request, response);
  else sendFromSite(request, response);
});

const listen = (port) => once(server.listen(port, LOOPBACK), 'listening');
if (process.env.PORT) await listen(Number(process.env.PORT));
else await listen(USUAL_PORT).catch(() => listen(ANY_FREE_PORT));

console.log(`The demos and the manual are at http://${LOOPBACK}:${server.address().port}/demo/`);
