import type { ShadowTree } from '../../element/box/shadow-tree.js';
import type { Source } from './params.js';
import { camelCase, valueOf, type Entries, type Value } from './values.js';

/** One CSS custom property of the element. */
export class CssSource implements Source {
  readonly #host: Element;
  readonly #property: string;
  /** Inherits the element's colour and scheme, which a canvas does not know. */
  readonly #probe: HTMLElement;
  #text = '';
  #parsed: Value;
  #value: Value;

  constructor({ root, probe }: ShadowTree, property: string) {
    this.#host = root.host;
    this.#property = property;
    this.#probe = probe.appendChild(probe.ownerDocument.createElement('div'));
  }

  read(): Entries {
    const window = this.#host.ownerDocument.defaultView;
    // Outside a page there is no style, so the last value stays.
    if (window && this.#host.isConnected) {
      this.#take(window.getComputedStyle(this.#host).getPropertyValue(this.#property).trim());
      const isColor = this.#probe.style.color !== '';
      this.#value = isColor ? window.getComputedStyle(this.#probe).color : this.#parsed;
    }
    return this.#value === undefined
      ? []
      : [[camelCase(this.#property.slice('--'.length)), this.#value]];
  }

  dispose(): void {
    this.#probe.remove();
  }

  #take(text: string): void {
    // Writing to the probe costs a style pass, which a poll that finds nothing new must not.
    if (text === this.#text) return;
    this.#text = text;
    this.#parsed = text === '' ? undefined : (numberOf(text) ?? valueOf(text));
    this.#probe.style.color = '';
    if (typeof this.#parsed === 'string') this.#probe.style.color = text;
  }
}

/** The numbers that CSS has and JSON lacks: `.5`, `+2`, and `calc()` and its kin. */
function numberOf(text: string): number | undefined {
  if (!text.endsWith(')')) {
    const value = valueOf(text.replace(/^\+(?=[\d.])/, '').replace(/^-?(?=\.)/, '$&0'));
    return typeof value === 'number' ? value : undefined;
  }
  try {
    // A matrix takes only numbers, and keeps more digits than a computed style's six.
    return new DOMMatrix(`matrix(${text}, 0, 0, 1, 0, 0)`).a;
  } catch {
    return undefined;
  }
}
