// Tells plain data from the rest. Nothing that walks a state may recurse: it may be a list of any length.

export type Kind = 'object' | 'array' | 'map' | 'set' | 'buffer' | 'view';

const KINDS = new Map<string, Kind>([
  ['Object', 'object'],
  ['Array', 'array'],
  ['Map', 'map'],
  ['Set', 'set'],
  ['ArrayBuffer', 'buffer'],
]);

/** Null for a function, or an instance of a class. By name, as it may come from another window. */
export function kindOf(value: object): Kind | null {
  const prototype = Object.getPrototypeOf(value) as { constructor?: { name: string } } | null;
  if (prototype === Object.prototype || prototype === null) return 'object';
  const tag = Object.prototype.toString.call(value).slice(8, -1);
  if (!Object.hasOwn(prototype, 'constructor') || prototype.constructor?.name !== tag) return null;
  return ArrayBuffer.isView(value) ? 'view' : (KINDS.get(tag) ?? null);
}

export function isObject(value: unknown): value is object {
  return (typeof value === 'object' && value !== null) || typeof value === 'function';
}

/** All that an object holds, keys too, in order. No getter is called. */
export function contentsOf(value: object, kind: Kind | null): ArrayLike<unknown> {
  switch (kind) {
    case 'array':
      return value as unknown[];
    case 'map':
      return [...(value as Map<unknown, unknown>)].flat();
    case 'set':
      return [...(value as Set<unknown>)];
    case 'buffer':
      return new Uint8Array(value as ArrayBuffer);
    case 'view':
      return [(value as ArrayBufferView).buffer];
    default:
      return Reflect.ownKeys(value).flatMap((key) => [
        key,
        Object.getOwnPropertyDescriptor(value, key)?.value,
      ]);
  }
}
