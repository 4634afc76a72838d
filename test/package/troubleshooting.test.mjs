// A reader finds a message in docs/troubleshooting.md by its words, so they must be the source's.
import assert from 'node:assert/strict';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { PROJECT, readText } from '../support/node.mjs';

const GAP = '…';

/** The text that an expression makes, with a gap for each value. */
function textOf(node) {
  if (ts.isStringLiteralLike(node)) return node.text;
  if (ts.isTemplateExpression(node)) {
    return [node.head, ...node.templateSpans.map(({ literal }) => literal)]
      .map(({ text }) => text)
      .join(GAP);
  }
  const isSum = ts.isBinaryExpression(node) && node.operatorToken.kind === ts.SyntaxKind.PlusToken;
  return isSum ? textOf(node.left) + textOf(node.right) : GAP;
}

const texts = [];
const warnings = [];
function collect(node) {
  texts.push(textOf(node));
  const called = ts.isCallExpression(node) ? node.expression : null;
  if (called?.text === 'warn' || called?.name?.text === 'once') {
    warnings.push(textOf(node.arguments[0]));
  }
  ts.forEachChild(node, collect);
}
for (const path of readdirSync(join(PROJECT, 'src'), { recursive: true })) {
  if (!path.endsWith('.ts') || path.startsWith('cli')) continue;
  collect(ts.createSourceFile(path, readText(PROJECT, 'src', path), ts.ScriptTarget.Latest));
}

const page = readText(PROJECT, 'docs/troubleshooting.md');
const quotes = [...page.matchAll(/\*\*“(.+?)”\*\*/g)].map(([, quote]) => quote);

describe('docs/troubleshooting.md', () => {
  it('quotes only messages that the source has', () => {
    assert.deepEqual(
      quotes.filter((quote) => !texts.some((text) => text.includes(quote))),
      [],
    );
  });

  it('quotes every message that is written in a call of warn() or once()', () => {
    const written = warnings.filter((text) => text !== GAP);
    assert.ok(written.length > 10, 'The calls were not found.');
    assert.deepEqual(
      written.filter((text) => !quotes.some((quote) => text.includes(quote))),
      [],
    );
  });
});
