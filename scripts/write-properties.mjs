// Writes the properties' types from the attribute table. A mapped type cannot do it: it could not
// let a property read as a number and also take text.
import { writeFileSync } from 'node:fs';
import { format, resolveConfig } from 'prettier';
import ts from 'typescript';

const TABLE = 'src/element/attributes/table.ts';
const PROPERTIES = 'src/element/attributes/properties.ts';

const program = ts.createProgram([TABLE], {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2022.d.ts'],
  types: [],
});
const checker = program.getTypeChecker();
const table = checker
  .getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(TABLE)))
  .find(({ name }) => name === 'ATTRIBUTES');

function accessorsOf(row) {
  const property = row.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const parser = checker.getTypeOfSymbol(checker.getTypeOfSymbol(row).getProperty('parse'));
  const value = checker.typeToString(parser.getCallSignatures()[0].getReturnType());
  // A keyword takes no other text, so that a slip of spelling does not compile.
  const text = value.startsWith('"') ? [] : ['string'];
  const accepted = new Set([...value.split(' | '), ...text, 'null', 'undefined']);
  return `${row.valueDeclaration.jsDoc[0].getText()}
    get ${property}(): ${value};
    set ${property}(value: ${[...accepted].join(' | ')});`;
}

const source = `// Written by "npm run build" from table.ts. Make changes there.

export interface AttributeProperties {
  ${checker.getTypeOfSymbol(table).getProperties().map(accessorsOf).join('\n\n')}
}`;
const options = { ...(await resolveConfig(PROPERTIES)), filepath: PROPERTIES };
writeFileSync(PROPERTIES, await format(source, options));
