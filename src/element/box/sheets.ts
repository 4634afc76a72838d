import type { CSSResultOrNative } from 'lit';
import type { Size } from '../../core/geometry.js';
import type { HostWindow } from '../page/listen.js';
import { outOfFlowStyles, proppedStyles, quirksModeStyles, ratioStyles } from './styles.js';

/** Bounds memory for a page that gives its elements ever new sizes. */
const MOST_SHARED_SHEETS = 200;

/** A constructed sheet belongs to one document, and is dropped when its element leaves it. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/**
 * The styles of a shadow tree. Constructed sheets need no exception in a content security policy,
 * unlike `<style>`, and elements with the same rules share them.
 */
export class Sheets {
  readonly #root: ShadowRoot;
  #added: readonly (string | CSSResultOrNative)[] | null = null;
  #adopted: readonly CSSStyleSheet[] = [];
  #ratio = '';
  #isOutOfFlow = false;
  #isPropped = false;

  constructor(root: ShadowRoot) {
    this.#root = root;
  }

  get isOutOfFlow(): boolean {
    return this.#isOutOfFlow;
  }

  set isOutOfFlow(isOutOfFlow: boolean) {
    this.#isOutOfFlow = isOutOfFlow;
    this.#write();
  }

  get isPropped(): boolean {
    return this.#isPropped;
  }

  set isPropped(isPropped: boolean) {
    this.#isPropped = isPropped;
    this.#write();
  }

  setRatio({ width, height }: Size): void {
    const ratio = `${width} / ${height}`;
    if (ratio === this.#ratio) return;
    this.#ratio = ratio;
    this.#write();
  }

  /** Call on every connection, with the element's own styles and then a subclass's. */
  adopt(added: readonly (string | CSSResultOrNative)[]): void {
    this.#added = added;
    this.#write();
  }

  #write(): void {
    const root = this.#root;
    const document = root.ownerDocument;
    const window = document.defaultView;
    if (!this.#added || !window || !('adoptedStyleSheets' in document)) return;
    // The host's `style` is the page's, so what differs from one element to the next is a sheet too.
    const particular =
      ratioStyles(this.#ratio) +
      (this.#isOutOfFlow ? outOfFlowStyles : '') +
      (this.#isPropped ? proppedStyles : '') +
      (document.compatMode === 'BackCompat' ? quirksModeStyles : '');
    const [own = '', ...subclassStyles] = this.#added;
    const others = root.adoptedStyleSheets.filter((sheet) => !this.#adopted.includes(sheet));
    this.#adopted = [own, particular, ...subclassStyles].map((style) => sheetFor(style, window));
    root.adoptedStyleSheets = [...new Set([...this.#adopted, ...others])];
  }
}

function sheetFor(style: string | CSSResultOrNative, window: HostWindow): CSSStyleSheet {
  if (style instanceof window.CSSStyleSheet) return style;
  const text = textOf(style);
  const known = sheetsByDocument.get(window.document) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(window.document, known);
  let sheet = known.get(text);
  if (!sheet) {
    if (known.size >= MOST_SHARED_SHEETS) known.clear();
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
