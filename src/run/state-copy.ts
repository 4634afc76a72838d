// Copies a state by hand: `structuredClone` is ten times slower, and drops prototypes in silence.
import { contentsOf, isObject, kindOf } from './plain-data.js';

/** What an engine needs for an object, and for each value in it, roughly. */
const OBJECT_BYTES = 40;
const VALUE_BYTES = 10;
/** A shorter string is most likely a literal, which every copy shares. */
const LONG_STRING = 16;

type ViewClass = new (buffer: ArrayBuffer, offset: number, length: number) => ArrayBufferView;

export interface StateCopy {
  readonly value: unknown;
  readonly bytes: number;
  /** The frozen objects that it shares with the state and so keeps alive, each with its bytes. */
  readonly constants: ReadonlyMap<object, number>;
  /** Its objects, and for each the one that it was made from. */
  readonly objects: readonly object[];
  readonly originals: readonly WeakRef<object>[];
}

const weakRefs = new WeakMap<object, WeakRef<object>>();
const constantBytes = new WeakMap<object, number>();

/** Null unless it is an object of plain data throughout. Shared references and cycles are kept. */
export function copyState(state: unknown): StateCopy | null {
  if (!isObject(state)) return null;
  const copier = new Copier(new Map());
  const value = copier.copyOf(state);
  if (!copier.finish()) return null;
  const { bytes, constants, copies } = copier;
  const originals = Array.from(copies.keys(), weakRefTo);
  return { value, bytes, constants, objects: [...copies.values()], originals };
}

/**
 * A state to go on from. Where the scene's own object is still just as it was, it is used again, so
 * that a constant stays `===` to itself. The rest are new: a library may still hold the old ones.
 */
export function restoreState(copy: StateCopy): unknown {
  const copier = new Copier(unchangedOriginals(copy));
  const value = copier.copyOf(copy.value);
  copier.finish();
  return value;
}

function weakRefTo(original: object): WeakRef<object> {
  const weakRef = weakRefs.get(original) ?? new WeakRef(original);
  weakRefs.set(original, weakRef);
  return weakRef;
}

/** By their copies, the originals in which nothing has changed, at any depth. */
function unchangedOriginals({ objects, originals }: StateCopy): Map<object, object | undefined> {
  const originalOf = new Map(objects.map((copy, index) => [copy, originals[index]?.deref()]));
  const holdersOf = new Map<unknown, object[]>(objects.map((copy) => [copy, []]));
  const changed = new Set<object>();
  for (const [copy, original] of originalOf) {
    const kind = kindOf(copy);
    const then = contentsOf(copy, kind);
    const now = original ? contentsOf(original, kind) : null;
    let isSame = then.length === now?.length && Object.isFrozen(copy) === Object.isFrozen(original);
    for (let index = 0; isSame && index < then.length; index += 1) {
      const part = then[index];
      if (isObject(part)) holdersOf.get(part)?.push(copy);
      isSame = Object.is((isObject(part) && originalOf.get(part)) || part, now?.[index]);
    }
    if (!isSame) changed.add(copy);
  }
  for (const copy of changed) {
    originalOf.delete(copy);
    for (const holder of holdersOf.get(copy) ?? []) changed.add(holder);
  }
  return originalOf;
}

function bytesOfValue(value: unknown): number {
  const isLong = typeof value === 'string' && value.length > LONG_STRING;
  return VALUE_BYTES + (isLong ? 2 * value.length : 0);
}

/** Null unless all the plain data in it is frozen. A function or an image in it counts as constant. */
function bytesOfConstant(root: object): number | null {
  if (!Object.isFrozen(root)) return null;
  const known = constantBytes.get(root);
  if (known !== undefined) return known;
  let bytes = 0;
  const objects = new Set([root]);
  for (const object of objects) {
    const kind = kindOf(object);
    const isFixed = Object.isFrozen(object) && (!kind || kind === 'object' || kind === 'array');
    if (kind && !isFixed) return null;
    bytes += OBJECT_BYTES;
    for (const part of isFixed ? (contentsOf(object, kind) as unknown[]) : []) {
      bytes += bytesOfValue(part);
      if (isObject(part)) objects.add(part);
    }
  }
  constantBytes.set(root, bytes);
  return bytes;
}

class Copier {
  bytes = 0;
  readonly constants = new Map<object, number>();
  /** A map's iterator also visits what is added meanwhile, so this is the list of work too. */
  readonly copies = new Map<object, object>();
  readonly #standIns: ReadonlyMap<object, object | undefined>;
  #isPlain = true;

  /** An object that has a stand-in is not copied. */
  constructor(standIns: ReadonlyMap<object, object | undefined>) {
    this.#standIns = standIns;
  }

  /** An object's copy is empty until `finish`. */
  copyOf(value: unknown): unknown {
    this.bytes += bytesOfValue(value);
    if (!isObject(value)) return value;
    const known = this.copies.get(value) ?? this.#standIns.get(value);
    if (known) return known;
    const bytes = bytesOfConstant(value);
    if (bytes !== null) {
      this.constants.set(value, bytes);
      return value;
    }
    const copy = this.#begin(value);
    this.copies.set(value, copy);
    this.bytes += OBJECT_BYTES;
    return copy;
  }

  /** Returns whether all of it was plain. */
  finish(): boolean {
    for (const [original, copy] of this.copies) {
      if (!this.#isPlain) break;
      const kind = kindOf(copy);
      if (kind === 'array') this.#fillArray(original as unknown[], copy as unknown[]);
      else if (kind === 'object') this.#fillObject(original, copy as Record<PropertyKey, unknown>);
      else if (copy instanceof Map) {
        for (const [key, value] of original as Map<unknown, unknown>)
          copy.set(this.copyOf(key), this.copyOf(value));
      } else if (copy instanceof Set) {
        for (const value of original as Set<unknown>) copy.add(this.copyOf(value));
      }
      if (Object.isFrozen(original)) Object.freeze(copy);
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
    const isFrozen = Object.isFrozen(original);
    for (const key of Reflect.ownKeys(original)) {
      const property = Object.getOwnPropertyDescriptor(original, key);
      // A getter is code, and an assignment could not copy the others.
      const isField = property?.enumerable && (isFrozen ? 'value' in property : property.writable);
      if (!isField || key === '__proto__') this.#isPlain = false;
      else copy[key] = this.copyOf(property.value);
    }
  }
}
