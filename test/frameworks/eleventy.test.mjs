// The scripts of docs/recording.md for a site's generator, as they are written.
import assert from 'node:assert/strict';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { BAR, filesIn, IN_SHELL, SCRIPT, siteOf } from '../support/command.mjs';
import { codeBlocks } from '../support/markdown.js';
import { PROJECT, readText, run } from '../support/node.mjs';

Object.assign(process.env, IN_SHELL.env);

const manual = readText(PROJECT, 'docs/recording.md');

it("writes a poster among an Eleventy site's sources, which the next build has and its check passes", () => {
  const site = siteOf({
    'package.json': codeBlocks(manual, 'json')[0],
    'site/index.html': `<script src="game-canvas.min.js"></script>${codeBlocks(manual, 'html')[0]}`,
    'site/game-canvas.min.js': SCRIPT,
    'site/flock.js': BAR,
  });
  symlinkSync(join(import.meta.dirname, 'node_modules'), join(site, 'node_modules'));
  run(site, 'npm', 'run', 'posters');
  run(site, 'npm', 'test');
  const files = ['flock.js', 'flock.webp', 'game-canvas.min.js', 'index.html'];
  assert.deepEqual([filesIn(join(site, 'site')), filesIn(join(site, '_site'))], [files, files]);
});
