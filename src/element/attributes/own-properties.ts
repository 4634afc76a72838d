import { propertyNameOf } from './store.js';

/**
 * An own property would hide the accessor of the same name, so its value is passed on to that.
 * There are two kinds: values set before the tag was defined, and a subclass's fields.
 */
export class OwnProperties {
  readonly #element: Element;
  /** The names of the attributes, and of the other properties that can be set. */
  readonly #names: readonly string[];
  /** The properties that were set early. Null once the fields have been taken too. */
  #setEarly: string[] | null = [];

  constructor(element: Element, names: readonly string[]) {
    this.#element = element;
    this.#names = names;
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
    const isOwn = (attribute: string): boolean => Object.hasOwn(element, propertyNameOf(attribute));
    return this.#names.filter(isOwn).map((attribute) => {
      const property = propertyNameOf(attribute);
      const value: unknown = Reflect.get(element, property);
      Reflect.deleteProperty(element, property);
      return { attribute, property, value };
    });
  }
}
