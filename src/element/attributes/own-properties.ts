import { propertyNameOf } from './store.js';
import { ATTRIBUTE_NAMES } from './table.js';

const WRITABLE = [...ATTRIBUTE_NAMES, 'scene', 'time', 'onupdate', 'ondraw'].map((attribute) => ({
  attribute,
  property: propertyNameOf(attribute),
}));

/**
 * An own property would hide the accessor of the same name, so its value is passed on to that.
 * There are two kinds: values set before the tag was defined, and a subclass's fields.
 */
export class OwnProperties {
  readonly #element: Element;
  /** The properties that were set early. Null once the fields have been taken too. */
  #setEarly: string[] | null = [];

  constructor(element: Element) {
    this.#element = element;
  }

  /** Call in the constructor. These values override markup. */
  takeEarlyValues(): void {
    for (const { property, value } of this.#remove()) {
      this.#setEarly?.push(property);
      Reflect.set(this.#element, property, value);
    }
  }

  /** Call once every constructor has run. Fields are only defaults. */
  takeFields(): void {
    const setEarly = this.#setEarly;
    if (!setEarly) return;
    this.#setEarly = null;
    for (const { attribute, property, value } of this.#remove()) {
      const isOverridden = this.#element.hasAttribute(attribute) || setEarly.includes(property);
      if (!isOverridden) Reflect.set(this.#element, property, value);
    }
  }

  #remove(): { attribute: string; property: string; value: unknown }[] {
    const element = this.#element;
    return WRITABLE.filter(({ property }) => Object.hasOwn(element, property)).map((names) => {
      const value: unknown = Reflect.get(element, names.property);
      Reflect.deleteProperty(element, names.property);
      return { ...names, value };
    });
  }
}
