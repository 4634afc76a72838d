// Copies plain data by hand: `structuredClone` is ten times slower, and drops prototypes in silence.
// Nothing here recurses, since a state may be a list of any length.

/** What an engine needs for an object, and for each value in it, roughly. */
const OBJECT_BYTES = 24;
const VALUE_BYTES = 8;

export type Kind = 'object' | 'array' | 'map' | 'set' | 'buffer' | 'view';

const KINDS = new Map<string, Kind>([
  ['Object', 'object'],
  ['Array', 'array'],
  ['Map', 'map'],
  ['Set', 'set'],
  ['ArrayBuffer', 'buffer'],
]);

type ViewClass = new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView;

export interface Copy {
  readonly value: unknown;
  readonly bytes: number;
}

/** Null for a function, or an instance of a class. By name, as it may come from another window. */
export function kindOf(value: object): Kind | null {
  const prototype = Object.getPrototypeOf(value) as { constructor?: { name: string } } | null;
  if (prototype === Object.prototype || prototype === null) return 'object';
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (!Object.hasOwn(prototype, 'constructor') || prototype.constructor?.name !== tag) return null;
  return ArrayBuffer.isView(value) ? 'view' : (KINDS.get(tag) ?? null);
}

/** Whether a copy has the very same value: a primitive, or a frozen object. */
export function isShared(value: unknown): boolean {
  return (
    (typeof value !== 'object' && typeof value !== 'function') ||
    value === null ||
    Object.isFrozen(value)
  );
}

/** Null unless it is an object of plain data throughout. Shared references and cycles are kept. */
export function copyPlainData(original: unknown): Copy | null {
  if (isShared(original)) return null;
  const copier = new Copier();
  const value = copier.copyOf(original);
  return copier.finish() ? { value, bytes: copier.bytes } : null;
}

class Copier {
  bytes = 0;
  /** A map's iterator also visits what is added meanwhile, so this is the list of work too. */
  readonly #copies = new Map<object, object>();
  #isPlain = true;

  /** An object's copy is empty until `finish`. */
  copyOf(value: unknown): unknown {
    this.bytes += VALUE_BYTES;
    if (isShared(value)) return value;
    const original = value as object;
    let copy = this.#copies.get(original);
    if (!copy) {
      copy = this.#begin(original);
      this.#copies.set(original, copy);
      this.bytes += OBJECT_BYTES;
    }
    return copy;
  }

  /** Returns whether all of it was plain. */
  finish(): boolean {
    for (const [original, copy] of this.#copies) {
      if (!this.#isPlain) break;
      if (Array.isArray(copy)) this.#fillArray(original as unknown[], copy);
      else if (copy instanceof Map) {
        for (const [key, value] of original as Map<unknown, unknown>)
          copy.set(this.copyOf(key), this.copyOf(value));
      } else if (copy instanceof Set) {
        for (const value of original as Set<unknown>) copy.add(this.copyOf(value));
      } else if (kindOf(original) === 'object')
        this.#fillObject(original, copy as Record<PropertyKey, unknown>);
    }
    return this.#isPlain;
  }

  #begin(original: object): object {
    switch (kindOf(original)) {
      case 'object':
        return Object.getPrototypeOf(original) ? {} : (Object.create(null) as object);
      case 'array':
        return [];
      case 'map':
        return new Map();
      case 'set':
        return new Set();
      case 'buffer':
        this.bytes += (original as ArrayBuffer).byteLength;
        return (original as ArrayBuffer).slice(0);
      case 'view': {
        const { buffer, byteOffset, byteLength, length } = original as Uint8Array;
        const View = original.constructor as ViewClass;
        return new View(this.copyOf(buffer) as ArrayBuffer, byteOffset, length ?? byteLength);
      }
      default:
        this.#isPlain = false;
        return original;
    }
  }

  #fillArray(original: readonly unknown[], copy: unknown[]): void {
    let count = 0;
    original.forEach((value, index) => {
      copy[index] = this.copyOf(value);
      count += 1;
    });
    copy.length = original.length;
    if (Object.keys(original).length > count) this.#isPlain = false;
  }

  #fillObject(original: object, copy: Record<PropertyKey, unknown>): void {
    for (const key of Reflect.ownKeys(original)) {
      const property = Object.getOwnPropertyDescriptor(original, key);
      // A getter is code, and an assignment could not copy the others.
      if (!property?.writable || !property.enumerable || key === '__proto__') this.#isPlain = false;
      else copy[key] = this.copyOf(property.value);
    }
  }
}
