// The test of docs/input.md, as it is written.
import assert from 'node:assert/strict';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { codeBlocks } from '../support/markdown.js';
import { PROJECT, readText, run } from '../support/node.mjs';

const HERE = import.meta.dirname;
const example = codeBlocks(readText(PROJECT, 'docs/input.md'), 'js').find((code) =>
  code.includes('vitest'),
);

describe("the manual's test of a jump", () => {
  for (const environment of ['jsdom', 'happy-dom']) {
    it(`passes in Vitest under ${environment}`, (test) => {
      // In this folder, where the package and Vitest are installed.
      const folder = mkdtempSync(join(HERE, 'scratch-'));
      test.after(() => rmSync(folder, { recursive: true }));
      writeFileSync(join(folder, 'jump.test.js'), example);
      const vitest = join(HERE, 'node_modules/.bin/vitest');
      const report = run(
        folder,
        vitest,
        'run',
        '--root',
        folder,
        '--environment',
        environment,
        '--reporter',
        'json',
      );
      assert.equal(JSON.parse(report.slice(report.indexOf('{'))).numPassedTests, 1);
    });
  }
});
