// Writes what follows from the attribute tables: the properties' types, and the names that the core
// lacks. A mapped type could not let a property read as a number and also take text.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import ts from 'typescript';

const FOLDER = 'src/generated';
const CORE_TABLE = 'src/element/attributes/table.ts';
const FEATURE_TABLE = 'src/features/table.ts';
const FULL_ELEMENT = 'src/features/game-canvas.ts';

const program = ts.createProgram([CORE_TABLE, FEATURE_TABLE], {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  lib: ['lib.es2022.d.ts'],
  types: [],
});
const checker = program.getTypeChecker();

function rowsOf(file) {
  const [table] = checker.getExportsOfModule(
    checker.getSymbolAtLocation(program.getSourceFile(file)),
  );
  return checker.getTypeOfSymbol(table).getProperties();
}

function accessorsOf(row) {
  const property = row.name.replace(/-(.)/g, (_, letter) => letter.toUpperCase());
  const parser = checker.getTypeOfSymbol(row);
  const value = checker.typeToString(parser.getCallSignatures()[0].getReturnType());
  // A keyword takes no other text, so that a slip of spelling does not compile.
  const text = value.startsWith('"') ? [] : ['string'];
  const takesObject = !(parser.getProperty('textOfObject').flags & ts.SymbolFlags.Optional);
  const written = checker.getTypeOfSymbol(parser.getProperty('written'));
  const kinds = takesObject
    ? written.types.map((type) => checker.typeToString(type))
    : value.split(' | ');
  const accepted = new Set([...kinds, ...text, 'null', 'undefined']);
  return `${row.valueDeclaration.jsDoc[0].getText()}
    get ${property}(): ${value};
    set ${property}(value: ${[...accepted].join(' | ')});`;
}

function write(name, code) {
  const path = `${FOLDER}/${name}`;
  const text = `// Written by scripts/write-properties.mjs.\n\n${code}\n`;
  // Tests that run beside the type check must not find the file half written.
  if (existsSync(path) && readFileSync(path, 'utf8') === text) return;
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(path, text);
}

const isOverride = (member) => ts.getCombinedModifierFlags(member) & ts.ModifierFlags.Override;

function leftOutNames() {
  const text = readFileSync(FULL_ELEMENT, 'utf8');
  const { members } = ts
    .createSourceFile(FULL_ELEMENT, text)
    .statements.find(ts.isClassDeclaration);
  const namesOf = (isKind) => [
    ...new Set(
      members.filter(isKind).flatMap(({ name }) => (ts.isIdentifier(name) ? name.text : [])),
    ),
  ];
  return {
    attributes: rowsOf(FEATURE_TABLE).map(({ name }) => name),
    properties: namesOf(ts.isGetAccessor),
    methods: namesOf((member) => ts.isMethodDeclaration(member) && !isOverride(member)),
    slots: [...text.matchAll(/@slot (?!overlay)(\w+)/g)].map(([, name]) => name),
  };
}

const interfaceOf = (name, table) =>
  `export interface ${name} {\n${rowsOf(table).map(accessorsOf).join('\n\n')}\n}`;

write(
  'properties.ts',
  `${interfaceOf('CoreProperties', CORE_TABLE)}\n\n${interfaceOf('FeatureProperties', FEATURE_TABLE)}`,
);
write('left-out.ts', `export const LEFT_OUT = ${JSON.stringify(leftOutNames())};`);
