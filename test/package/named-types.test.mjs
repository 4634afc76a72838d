import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import ts from 'typescript';
import { PROJECT } from '../support/node.mjs';

const DIST = join(PROJECT, 'dist');
const fileOf = (entry) => join(DIST, `${entry}.d.ts`);
const program = ts.createProgram(
  ['index', 'core-entry', 'element', 'record', 'simulate', 'worker'].map(fileOf),
  {
    module: ts.ModuleKind.NodeNext,
    types: [],
  },
);
const checker = program.getTypeChecker();

const original = (symbol) =>
  symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
const isOurs = (symbol) => symbol.declarations[0].getSourceFile().fileName.startsWith(DIST);
const isInSignature = (node) =>
  ts.findAncestor(
    node,
    (outer) =>
      ts.isFunctionLike(outer) || ts.isPropertySignature(outer) || ts.isPropertyDeclaration(outer),
  );

function exportsOf(entry) {
  const module = checker.getSymbolAtLocation(program.getSourceFile(fileOf(entry)));
  return checker.getExportsOfModule(module).map(original);
}

/** An alias of one of the platform's classes needs no export. */
function isOwnType(symbol) {
  if (symbol.flags & ts.SymbolFlags.TypeParameter || !isOurs(symbol)) return false;
  const meant = checker.getDeclaredTypeOfSymbol(symbol).getSymbol();
  return !meant || isOurs(meant);
}

/** The package's types that parameters, results and properties name, however deep in an entry. */
function typesNamedBy(entry) {
  const named = new Set();
  const reached = new Set(exportsOf(entry));
  const visit = (node) => {
    if (ts.isTypeReferenceNode(node) || ts.isExpressionWithTypeArguments(node)) {
      const symbol = original(checker.getSymbolAtLocation(node.typeName ?? node.expression));
      if (isOwnType(symbol)) {
        reached.add(symbol);
        // Of `Table[Key]`, the user meets only the entry.
        if (isInSignature(node) && !ts.isIndexedAccessTypeNode(node.parent)) named.add(symbol);
      }
    }
    ts.forEachChild(node, visit);
  };
  for (const symbol of reached) symbol.declarations.forEach(visit);
  return [...named];
}

describe('every type in a public signature', () => {
  for (const [entry, sources] of [
    ['index', ['index']],
    ['core-entry', ['core-entry']],
    ['element', ['element']],
    ['record', ['record', 'element']],
    // The other entries need the DOM, which a worker does not have.
    ['worker', ['worker']],
  ]) {
    it(`of ${entry}.js can be imported from ${sources.join('.js or ')}.js`, () => {
      const named = typesNamedBy(entry);
      const exported = sources.flatMap(exportsOf);
      assert.ok(named.some(({ name }) => name === 'Input'));
      assert.deepEqual(
        named.filter((symbol) => !exported.includes(symbol)).map(({ name }) => name),
        [],
      );
    });
  }
});
