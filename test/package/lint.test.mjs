import assert from 'node:assert/strict';
import { before, describe, it } from 'node:test';
import { pack, PROJECT, run, toolPath } from '../support/node.mjs';

describe('the tarball', () => {
  let tarball;
  before(() => (tarball = pack()));

  it('passes publint', () => {
    assert.match(run(PROJECT, toolPath('publint'), 'run', tarball, '--strict'), /All good/);
  });

  it('passes "Are the types wrong?"', () => {
    assert.match(
      run(PROJECT, toolPath('attw'), tarball, '--profile', 'esm-only', '--no-definitely-typed'),
      /node16 \(from ESM\)/,
    );
  });
});
