/* eslint-disable @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-empty-object-type -- The class defines every member of the interface. */
import { ReactiveElement } from 'lit';
import type { AttributeProperties } from './properties.js';
import { propertyNameOf, readAttribute, writeAttribute } from './store.js';
import { ATTRIBUTE_NAMES } from './table.js';

export interface WithAttributes extends AttributeProperties {}

/** Has a property for each row of the attribute table. */
export abstract class WithAttributes extends ReactiveElement {
  static {
    for (const name of ATTRIBUTE_NAMES) {
      Object.defineProperty(this.prototype, propertyNameOf(name), {
        configurable: true,
        get(this: Element) {
          return readAttribute(this, name);
        },
        set(this: Element, value: unknown) {
          writeAttribute(this, name, value);
        },
      });
    }
  }
}
