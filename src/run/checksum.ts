import { Hash } from './hash.js';
import { contentsOf, isObject, kindOf, type Kind } from './plain-data.js';

/**
 * From 1 to 65,535 for a state of plain data, and otherwise 0. Saved runs hold it, so it must never
 * change. It goes by the values and their order, and not by their names.
 */
export function checksumOf(state: unknown): number {
  if (state === undefined) return 0;
  const hash = new Hash();
  const objects = new Set<object>();
  const add = (value: unknown): void => {
    if (typeof value === 'number') hash.addNumber(value);
    else if (isObject(value)) objects.add(value);
    else hash.addText(String(value));
  };
  add(state);
  for (const object of objects) {
    const kind = kindOf(object);
    if (!kind && !Object.isFrozen(object)) return 0;
    const values = valuesOf(object, kind);
    hash.addWord(values.length);
    for (let index = 0; index < values.length; index += 1) add(values[index]);
  }
  return ((hash.value >>> 0) % 65_535) + 1;
}

function valuesOf(object: object, kind: Kind | null): ArrayLike<unknown> {
  if (kind === 'object') return Object.values(object);
  // As numbers, so that a Float64Array is rounded too.
  if (kind === 'view' && 'length' in object) return object as Float64Array;
  return kind ? contentsOf(object, kind) : [];
}
