// Builds the site, and serves it under a sub-path, as a plain static host would.
import { once } from 'node:events';
import { readdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import sirv from 'sirv';
import { writeSite } from '../../scripts/site/site.mjs';
import { scratchFolder } from './node.mjs';

const SUB_PATH = 'some/where';

const root = scratchFolder();
const folder = join(root, SUB_PATH);
writeSite(folder);

/** Without `addsSlash`, a folder's page is sent at the address without its slash, too. */
export async function hostSite({ addsSlash = true } = {}) {
  const sendFile = sirv(root);
  const server = createServer((request, response) => {
    if (addsSlash && /\/[\w-]+$/.test(request.url)) {
      response.writeHead(301, { location: `${request.url}/` }).end();
    } else sendFile(request, response);
  });
  server.on('connection', (socket) => socket.unref());
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');

  const files = readdirSync(folder, { recursive: true });
  const matching = (pattern) => files.filter((path) => pattern.test(path));
  return {
    base: `http://127.0.0.1:${server.address().port}/${SUB_PATH}/`,
    folder,
    demoPages: matching(/^demo\/([\w-]+\/)?index\.html$/),
    manualPages: matching(/^docs\/(?!examples\/).*\.html$/),
    examplePages: matching(/^docs\/examples\/.*\.html$/),
  };
}
