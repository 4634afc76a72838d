// Rollup plugins that make the bundle small, so that the source need not be.
import { transformSync } from 'esbuild';

/** Lit's template engine is never called, but sets itself up on import, which would keep it in. */
export const dropUnusedLit = {
  name: 'drop-unused-lit',
  transform: (_code, id) => (/node_modules.@?lit/.test(id) ? { moduleSideEffects: false } : null),
};

export const minifyCss = {
  name: 'minify-css',
  transform(code, id) {
    if (!id.endsWith('styles.ts')) return null;
    const minified = code.replace(/(?<=\/\* CSS \*\/ `)[^`]+/, (css) => {
      // The lines stay, after the text, so that the source map still fits.
      const lines = css.replace(/[^\n]/g, '');
      return `${transformSync(css, { loader: 'css', minify: true }).code.trim()}\`${lines}+\``;
    });
    return { code: minified, map: null };
  },
};

function* nodesOfType(type, node) {
  if (!node || typeof node !== 'object') return;
  if (node.type === type) yield node;
  for (const child of Object.values(node)) yield* nodesOfType(type, child);
}

/** `const` only serves the source's checks, and one keyword compresses better than two. */
export const constToLet = {
  name: 'const-to-let',
  transform(code) {
    let changed = code;
    for (const { kind, start } of nodesOfType('VariableDeclaration', this.parse(code))) {
      if (kind !== 'const') continue;
      // Padded to the old length, so that the source map still fits.
      changed = changed.slice(0, start) + 'let  ' + changed.slice(start + kind.length);
    }
    return { code: changed, map: null };
  },
};

/**
 * Terser gives each private name in the bundle a short name of its own. Private names cannot clash
 * across modules, so every module can use the same few, which compresses better.
 */
export const reusePrivateNames = {
  name: 'reuse-private-names',
  transform(code) {
    const letters = new Map();
    let renamed = code;
    for (const { name, start, end } of nodesOfType('PrivateIdentifier', this.parse(code))) {
      if (!letters.has(name)) letters.set(name, `_${letters.size.toString(36)}`);
      // Padded to the old length, so that the source map still fits.
      const replacement = `#${letters.get(name)}`.padEnd(end - start);
      if (replacement.length > end - start) this.error(`#${name} is too short to be renamed.`);
      renamed = renamed.slice(0, start) + replacement + renamed.slice(end);
    }
    return { code: renamed, map: null };
  },
};
