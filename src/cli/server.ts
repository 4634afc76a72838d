import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { extensionOf, isWithin } from './paths.js';

/** The package's own files are under this path. In any folder, a page of this name has only the element's script. */
export const OWN = '__game-canvas__';

const DIST = fileURLToPath(new URL('..', import.meta.url));
const BLANK_PAGE = `<!doctype html><meta charset="utf-8"><body style="color-scheme: light dark"><script src="/${OWN}/game-canvas.min.js"></script><game-canvas></game-canvas>`;

/** Those that a browser does not find out by itself. */
const TYPES = new Map([
  ['.html', 'text/html; charset=utf-8'],
  ['.htm', 'text/html; charset=utf-8'],
  ['.js', 'text/javascript'],
  ['.mjs', 'text/javascript'],
  ['.css', 'text/css'],
  ['.json', 'application/json'],
  ['.svg', 'image/svg+xml'],
  ['.wasm', 'application/wasm'],
]);

/** Serves a folder to this machine alone. */
export async function serveFolder(root: string): Promise<{ server: Server; origin: string }> {
  let host = '';
  const server = createServer(({ url = '/', headers }, response) => {
    const [path = ''] = url.split('?');
    // A page elsewhere could reach this port under a name of its own.
    const body = headers.host === host ? contentOf(root, path) : Promise.reject();
    const type = TYPES.get(extensionOf(path));
    body.then(
      (content) => response.writeHead(200, type ? { 'content-type': type } : {}).end(content),
      () => response.writeHead(404).end(),
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  host = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { server, origin: `http://${host}` };
}

/** It throws, with the command that installs it, if it is missing. */
export function findMediabunny(): string {
  try {
    const entry = import.meta.resolve('mediabunny');
    return fileURLToPath(
      `${entry.slice(0, entry.lastIndexOf('/dist/'))}/dist/bundles/mediabunny.min.mjs`,
    );
  } catch (cause) {
    throw new Error(
      'A video needs the package mediabunny. Run: npm install --save-dev mediabunny',
      { cause },
    );
  }
}

async function contentOf(root: string, urlPath: string): Promise<string | Buffer> {
  const path = decodeURIComponent(urlPath);
  if (path.endsWith(`/${OWN}.html`)) return BLANK_PAGE;
  if (path === `/${OWN}/mediabunny.js`) return readFile(findMediabunny());
  if (!path.startsWith(`/${OWN}/`)) return readWithin(root, path);
  // The user's page may have an import map of its own.
  const code = String(await readWithin(DIST, path.slice(OWN.length + 1)));
  return code.replace("import('mediabunny')", `import('/${OWN}/mediabunny.js')`);
}

async function readWithin(folder: string, path: string): Promise<Buffer> {
  const file = join(folder, path);
  if (!isWithin(folder, file)) throw new Error('It is outside the folder.');
  return readFile(file);
}
