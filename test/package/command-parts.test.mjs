// The parts of the command that need no browser.
import assert from 'node:assert/strict';
import { chmodSync, readlinkSync, statSync, symlinkSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { after, describe, it } from 'node:test';
import { Output } from '../../dist/cli/output.js';
import { serveFolder } from '../../dist/cli/server.js';
import { report, reportResult } from '../../dist/cli/terminal.js';
import { filesIn, siteOf } from '../support/command.mjs';
import { readText } from '../support/node.mjs';

const home = siteOf({
  'outside.txt': 'secret',
  '.built/digits.txt': '0123456789',
  '.built/a #?&%.txt': 'odd',
  '.built/blog/index.html': 'blog',
  '.built/.env': 'secret',
  '.built/blog/.env': 'secret',
  '.built/.git/config': 'secret',
  '.built/node_modules/.pnpm/lib/a.js': 'linked',
});
const root = join(home, '.built');
symlinkSync(join(home, 'outside.txt'), join(root, 'link.txt'));
symlinkSync(home, join(root, 'up'));
symlinkSync('.pnpm/lib', join(root, 'node_modules/lib'));
const { server, origin } = await serveFolder(root);
after(() => server.close());

/** Unlike `fetch`, it sends the path as it is written. */
const ask = (path, headers) =>
  new Promise((resolve, reject) =>
    get(origin, { path, headers, agent: false }, async (response) =>
      resolve([response.statusCode, await text(response)]),
    ).on('error', reject),
  );

describe("the command's server", () => {
  it('serves a site that lies in a hidden folder, with odd names and links within it', async () => {
    assert.deepEqual(await ask('/a%20%23%3F%26%25.txt?v=1'), [200, 'odd']);
    assert.deepEqual(await ask('/blog/'), [200, 'blog']);
    assert.deepEqual(await ask('/node_modules/lib/a.js'), [200, 'linked']);
  });

  it('serves ranges', async () => {
    for (const [range, part] of [
      ['2-4', '234'],
      ['0-0', '0'],
      ['7-', '789'],
      ['-2', '89'],
    ])
      assert.deepEqual(await ask('/digits.txt', { range: `bytes=${range}` }), [206, part]);
    assert.equal((await ask('/digits.txt', { range: 'bytes=10-' }))[0], 416);
  });

  it('serves nothing that is hidden or outside the root, not by a link either', async () => {
    const paths = `/.env /%2eenv /blog%2F%2Eenv /.git/config /%2Egit/config /../outside.txt
      /..%2Foutside.txt /link.txt /up/outside.txt /__game-canvas__/../package.json /% /a%00 /gone`;
    for (const path of paths.split(/\s+/)) assert.equal((await ask(path))[0], 404, path);
    assert.deepEqual(await ask('/digits.txt', { host: 'other.test' }), [404, '']);
  });
});

describe("the command's files", () => {
  function write(path) {
    const output = new Output();
    for (const piece of ['ne', 'w']) output.append(path, Buffer.from(piece));
    output.commit();
  }

  it('keep their links and their mode', () => {
    const folder = siteOf({ 'real/a.png': 'old' });
    chmodSync(join(folder, 'real/a.png'), 0o440);
    for (const name of ['a.png', 'not-yet.png']) {
      symlinkSync(`real/${name}`, join(folder, name));
      write(join(folder, name));
      assert.deepEqual(
        [readlinkSync(join(folder, name)), readText(folder, 'real', name)],
        [`real/${name}`, 'new'],
      );
    }
    assert.equal(statSync(join(folder, 'real/a.png')).mode & 0o777, 0o440);
    assert.deepEqual(filesIn(join(folder, 'real')), ['a.png', 'not-yet.png']);
  });

  it('take the place of no folder, and of no circle of links', () => {
    const folder = siteOf({ 'folder.png/a': '' });
    symlinkSync('self.png', join(folder, 'self.png'));
    assert.throws(() => write(join(folder, 'folder.png')), /folder\.png is a folder/);
    assert.throws(() => write(join(folder, 'self.png')), /too many symbolic links/);
  });
});

it("the command's messages show control codes, and do not send them", ({ mock }) => {
  const lines = [];
  for (const name of ['log', 'error']) mock.method(console, name, (line) => lines.push(line));
  reportResult('Wrote é\x1b[2J\x9b\u202e\n.png');
  report('a\x1b]0;b\x07\r\nc');
  assert.deepEqual(lines, [
    'Wrote é\\u001b[2J\\u009b\\u202e\\u000a.png',
    'game-canvas: a\\u001b]0;b\\u0007\\u000d\nc',
  ]);
});
