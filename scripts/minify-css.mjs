import { transformSync } from 'esbuild';
import MagicString from 'magic-string';

const MARK = '/* CSS */';

function* templateLiteralsIn(node) {
  if (!node || typeof node !== 'object') return;
  if (node.type === 'TemplateLiteral') yield node;
  for (const child of Object.values(node)) yield* templateLiteralsIn(child);
}

const asTemplateLiteral = (text) => `\`${text.replace(/\\|`|\$\{/g, '\\$&')}\``;

/** A Rollup plugin that minifies each template literal that follows the mark. */
export const minifyCss = {
  name: 'minify-css',
  transform(code) {
    if (!code.includes(MARK)) return null;
    const edited = new MagicString(code);
    for (const { start, end, quasis, expressions } of templateLiteralsIn(this.parse(code))) {
      if (!code.slice(0, start).trimEnd().endsWith(MARK)) continue;
      if (expressions.length > 0) this.error(`A literal marked ${MARK} cannot hold \${}.`, start);
      const minified = transformSync(quasis[0].value.cooked, { loader: 'css', minify: true });
      edited.update(start, end, asTemplateLiteral(minified.code.trim()));
    }
    return { code: edited.toString(), map: edited.generateMap({ hires: true }) };
  },
};
