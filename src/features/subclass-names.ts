// A subclass that is older than one of these names may have a member of its own by it. That stays
// its own, so the features read these attributes from the store, and never through the element.
import type { OwnFieldTest } from '../element/attributes/own-properties.js';
import { propertyNameOf } from '../element/attributes/store.js';
import { IS_BEING_MADE, type CoreElement } from '../element/core-element.js';
import { FEATURE_ATTRIBUTES } from './table.js';

const NEWER_ATTRIBUTES = ['simulation', 'seed', 'poster-time', 'params-from', 'actions'] as const;
const NEWER_GETTERS = ['seeking'];

let base: object;

/** A field is a default for the attribute, as any other is, only if nothing would be lost by it. */
export const isOwnField: OwnFieldTest = (element, attribute, value) => {
  const name = NEWER_ATTRIBUTES.find((each) => each === attribute);
  if (!name || Object.getPrototypeOf(element) === base) return false;
  if (element.hasAttribute(name) || !['string', 'number', 'boolean'].includes(typeof value))
    return true;
  let isBad = false;
  const read = FEATURE_ATTRIBUTES[name](String(value), () => (isBad = true), name);
  // A list reads back in another form, so text in the list's own syntax is taken to be meant for it.
  return typeof read === 'object' && read
    ? isBad || Object.keys(read).length === 0
    : read !== value;
};

/** Lets a subclass's constructor assign to these names, which then makes a field. */
export function leaveRoomForSubclasses(prototype: object): void {
  base = prototype;
  for (const name of [...NEWER_ATTRIBUTES.map(propertyNameOf), ...NEWER_GETTERS]) {
    const { get, set } = Object.getOwnPropertyDescriptor(prototype, name) ?? {};
    Object.defineProperty(prototype, name, {
      get,
      set(this: CoreElement, value: unknown) {
        const isSubclass = Object.getPrototypeOf(this) !== prototype;
        if (set && !(isSubclass && this[IS_BEING_MADE])) set.call(this, value);
        else if (isSubclass)
          Object.defineProperty(this, name, {
            value,
            writable: true,
            enumerable: true,
            configurable: true,
          });
      },
    });
  }
}
