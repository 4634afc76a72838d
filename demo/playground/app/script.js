// Makes a classic script of the visitor's code, which may be a scene's module. Lines keep their numbers.
import { parse } from 'acorn';
import { ancestor } from 'acorn-walk';
import MagicString from 'magic-string';

const NO_IMPORTS = 'The playground runs one file, so it cannot import. Paste that code in here.';

const parseAs = (sourceType, code) =>
  parse(code, { ecmaVersion: 'latest', locations: true, sourceType });

function parseEither(code) {
  try {
    return parseAs('script', code);
  } catch (asScript) {
    try {
      return parseAs('module', code);
    } catch (asModule) {
      // The reading that got further is the one that was meant.
      throw asModule.pos > asScript.pos ? asModule : asScript;
    }
  }
}

/** Returns it as a problem to be shown, or null. */
export function findSyntaxError(code) {
  try {
    parseAs('script', toScript(code));
    return null;
  } catch ({ message, loc }) {
    const text = `SyntaxError: ${message.replace(/ \(\d+:\d+\)$/, '')}`;
    return { level: 'error', text, line: loc?.line };
  }
}

/** Its names are its own, so they clash neither with the window's nor with those of earlier code. */
export function toScript(code) {
  const program = parseEither(code);
  if (program.sourceType === 'module') return fromModule(code, program);
  const isStrict = program.body.some(({ directive }) => directive === 'use strict');
  return isStrict ? `(() => { ${code}\n})();` : `{ ${code}\n}`;
}

function refuseImport({ loc }) {
  throw Object.assign(new SyntaxError(NO_IMPORTS), { loc: loc.start });
}

/** The exports become the element's scene, as they do with `src`. */
function fromModule(code, program) {
  const script = new MagicString(code);
  const replace = (start, end, text) =>
    script.update(start, end, text + code.slice(start, end).replace(/[^\n]/g, ''));
  const exported = new Map();

  for (const node of program.body) {
    const { type, declaration, specifiers, source, start, end } = node;
    if (source) refuseImport(node);
    if (!type.startsWith('Export')) continue;
    const isDefault = type === 'ExportDefaultDeclaration';
    if (!declaration) {
      for (const { exported: as, local } of specifiers)
        exported.set(as.name ?? as.value, local.name);
      replace(start, end, ';');
    } else if (isDefault && !(declaration.id && declaration.type.endsWith('Declaration'))) {
      const keywords = /^export\b[^]*?\bdefault/.exec(code.slice(start))[0];
      replace(start, start + keywords.length, 'const $default =');
      script.appendLeft(end, ';');
      exported.set('default', '$default');
    } else {
      replace(start, declaration.start, ';');
      for (const name of (declaration.declarations ?? [declaration]).flatMap(({ id }) =>
        namesIn(id),
      ))
        exported.set(isDefault ? 'default' : name, name);
    }
  }

  let waits = false;
  const noteWait = (node, _state, ancestors) => {
    const isAwait = node.await ?? true;
    waits ||= isAwait && !ancestors.some(({ type }) => type.includes('Function'));
  };
  ancestor(program, {
    AwaitExpression: noteWait,
    ForOfStatement: noteWait,
    MetaProperty: (node) => node.meta.name === 'import' && refuseImport(node),
  });

  const members = [...exported].map(([name, local]) => `${JSON.stringify(name)}: ${local}`);
  const scene = exported.get('default') ?? `{ ${members.join(', ')} }`;
  const handOver = exported.size ? `document.querySelector('game-canvas').scene = ${scene};\n` : '';
  return `(${waits ? 'async ' : ''}() => { 'use strict'; ${script}\n;${handOver}})();`;
}

function namesIn(pattern) {
  if (!pattern) return [];
  if (pattern.type === 'Identifier') return [pattern.name];
  const { elements, properties, value, left, argument } = pattern;
  return (elements ?? properties ?? [value ?? left ?? argument]).flatMap(namesIn);
}
