import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type IncomingMessage, type Server, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { isFolder, isHidden, isWithin } from './paths.js';
import { send } from './send.js';

/** The package's own files are under this path. In any folder, a page of this name has only the element's script. */
export const OWN = '__game-canvas__';

const DIST = fileURLToPath(new URL('..', import.meta.url));
const BLANK_PAGE = `<!doctype html><meta charset="utf-8"><body style="color-scheme: light dark"><script src="/${OWN}/game-canvas.min.js"></script><game-canvas></game-canvas>`;

/** Serves a folder to this machine alone. */
export async function serveFolder(root: string): Promise<{ server: Server; origin: string }> {
  let host = '';
  const server = createServer((request, response) => {
    // A page elsewhere could reach this port under a name of its own.
    const answering =
      request.headers.host === host ? answer(root, request, response) : Promise.reject();
    answering.catch(() => response.writeHead(404).end());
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

async function answer(
  root: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<unknown> {
  const path = decodeURIComponent(request.url?.split('?')[0] ?? '');
  const reply = (type: string, body: string | Buffer): unknown =>
    response.writeHead(200, { 'content-type': type }).end(body);
  if (path.endsWith(`/${OWN}.html`)) return reply('text/html', BLANK_PAGE);
  if (path === `/${OWN}/mediabunny.js`)
    return reply('text/javascript', await readFile(findMediabunny()));
  if (path.startsWith(`/${OWN}/`)) {
    const code = await readFile(fileIn(DIST, path.slice(OWN.length + 1)), 'utf8');
    // The user's page may have an import map of its own.
    return reply(
      'text/javascript',
      code.replace(/import\(['"]mediabunny['"]\)/, `import('/${OWN}/mediabunny.js')`),
    );
  }
  const file = fileIn(root, path.endsWith('/') ? `${path}index.html` : path);
  if (isFolder(file)) throw new Error('It is a folder.');
  // The root itself may lie in a hidden folder.
  return send(request, encodeURIComponent(file), { dotfiles: 'allow' }).pipe(response);
}

function fileIn(folder: string, path: string): string {
  const file = join(folder, path);
  if (isHidden(path) || !isWithin(folder, file)) throw new Error('It is no part of the site.');
  return file;
}
