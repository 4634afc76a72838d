import { Warnings } from '../core/warn.js';
import { CORE_ATTRIBUTES } from '../element/attributes/table.js';
import type { Director } from '../element/director.js';
import type { Feature } from '../element/feature.js';
import { Watch } from '../element/page/watch.js';
import { FEATURE_ATTRIBUTES } from './table.js';

/** Without hyphens or an inner s. A last s stays, as `key` and `action` are other people's attributes. */
function outlineOf(name: string): string {
  return name.replaceAll('-', '').replace(/\Bs\B/g, '');
}

const NAMES_BY_OUTLINE = new Map(
  Object.keys({ ...CORE_ATTRIBUTES, ...FEATURE_ATTRIBUTES }).map((name) => [outlineOf(name), name]),
);

/** Warns of an attribute whose name is nearly one of the element's. */
export class Slips implements Feature {
  readonly hold = null;
  readonly #element: Element;
  readonly #warnings = new Warnings();

  /** A slip may come at any time, and only an observer can tell. */
  static isUsed(): boolean {
    return true;
  }

  constructor({ element }: Director) {
    this.#element = element;
    new Watch(element, (window) => {
      for (const name of element.getAttributeNames()) this.#check(name);
      const observer = new window.MutationObserver((records) => {
        for (const { attributeName } of records) this.#check(attributeName ?? '');
      });
      observer.observe(element, { attributes: true });
      return [() => observer.disconnect()];
    });
  }

  #check(name: string): void {
    const meant = NAMES_BY_OUTLINE.get(outlineOf(name));
    if (meant === undefined || meant === name) return;
    const { observedAttributes } = this.#element.constructor as { observedAttributes?: string[] };
    if (!observedAttributes?.includes(name))
      this.#warnings.once(`${name} is not an attribute, and is ignored. Write ${meant}.`);
  }
}
