import type { CSSResultOrNative } from 'lit';
import type { HostWindow } from '../../dom/watch.js';
import { controlsStyles } from '../../features/controls/styles.js';
import type { ShadowTree } from './shadow-tree.js';
import { quirksModeStyles, styles } from './styles.js';

/** A constructed sheet belongs to one document, and is dropped when its element leaves it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * Adopts the element's own styles and a subclass's, ahead of any sheet that is there already.
 * Constructed sheets need no exception in a content security policy, unlike `<style>`.
 */
export function adoptStyles(tree: ShadowTree, subclassStyles: readonly CSSResultOrNative[]): void {
  const { root, hostSheet } = tree;
  const document = root.ownerDocument;
  const window = document.defaultView;
  if (!window || !document.adoptedStyleSheets) return;
  const own =
    styles + controlsStyles + (document.compatMode === 'BackCompat' ? quirksModeStyles : '');
  const sheets = [own, hostSheet.sheetFor(window.CSSStyleSheet), ...subclassStyles].map((style) =>
    sheetFor(style, window),
  );
  root.adoptedStyleSheets = [...new Set([...sheets, ...root.adoptedStyleSheets])];
}

function sheetFor(style: string | CSSResultOrNative, window: HostWindow): CSSStyleSheet {
  if (style instanceof window.CSSStyleSheet) return style;
  const text = textOf(style);
  const known = sheetsByDocument.get(window.document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(window.document, known);
  let sheet = known.get(text);
  if (!sheet) {
    sheet = new window.CSSStyleSheet();
    sheet.replaceSync(text);
    known.set(text, sheet);
  }
  return sheet;
}

function textOf(style: string | CSSResultOrNative): string {
  if (typeof style === 'string') return style;
  if ('cssText' in style) return style.cssText;
  return Array.from(style.cssRules, ({ cssText }) => cssText).join('');
}
