import type { Size } from '../../core/geometry.js';
import { outOfFlowStyles, ratioStyles } from './styles.js';

/** The rules for the host that differ from one element to the next. Its `style` is the page's. */
export class HostSheet {
  readonly #root: ShadowRoot;
  #sheet: CSSStyleSheet | null = null;
  #ratio = '';
  #isOutOfFlow = false;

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

  setRatio({ width, height }: Size): void {
    const ratio = `${width} / ${height}`;
    if (ratio === this.#ratio) return;
    this.#ratio = ratio;
    this.#write();
  }

  /** A sheet belongs to one document, so an element that has moved to another needs a new one. */
  sheetFor(Sheet: typeof CSSStyleSheet): CSSStyleSheet {
    if (!this.#sheet || !this.#root.adoptedStyleSheets?.includes(this.#sheet)) {
      this.#sheet = new Sheet();
      this.#write();
    }
    return this.#sheet;
  }

  #write(): void {
    this.#sheet?.replaceSync(ratioStyles(this.#ratio) + (this.#isOutOfFlow ? outOfFlowStyles : ''));
  }
}
