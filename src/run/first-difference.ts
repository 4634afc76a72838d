import { kindOf, type Kind } from './plain-data.js';

interface Pair {
  readonly path: string;
  readonly a: unknown;
  readonly b: unknown;
}

/** The first place where two states differ, such as `state.birds[3].x`. Null if there is none. */
export function firstDifference(first: unknown, second: unknown): string | null {
  const compared = new Set<unknown>();
  const unfinished: Iterator<Pair>[] = [[{ path: 'state', a: first, b: second }].values()];
  for (let pairs; (pairs = unfinished.at(-1));) {
    const next = pairs.next();
    if (next.done) {
      unfinished.pop();
      continue;
    }
    const { path, a, b } = next.value;
    if (Object.is(a, b) || compared.has(a)) continue;
    if (Object(a) !== a || Object(b) !== b) return path;
    const kind = kindOf(a as object);
    if (kind !== kindOf(b as object)) return path;
    compared.add(a);
    // Only a frozen object can be of no kind here, and `setup` may well make it anew.
    if (kind) unfinished.push(partsOf(path, kind, a as object, b as object));
  }
  return null;
}

function* partsOf(path: string, kind: Kind, first: object, second: object): Iterator<Pair> {
  if (kind === 'object') {
    for (const key of new Set([...Object.keys(first), ...Object.keys(second)])) {
      const place = /^[a-z_$][\w$]*$/i.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
      yield { path: path + place, a: Reflect.get(first, key), b: Reflect.get(second, key) };
    }
    return;
  }
  const [a, b] = [listOf(first, kind), listOf(second, kind)];
  const isCollection = kind === 'map' || kind === 'set';
  const start = isCollection ? `[...${path}]` : path;
  for (let index = 0; index < Math.min(a.length, b.length); index += 1) {
    if (!Object.is(a[index], b[index]))
      yield { path: `${start}[${index}]`, a: a[index], b: b[index] };
  }
  yield { path: `${path}.${isCollection ? 'size' : 'length'}`, a: a.length, b: b.length };
}

function listOf(value: object, kind: Kind): ArrayLike<unknown> {
  if (kind === 'map' || kind === 'set') return [...(value as Iterable<unknown>)];
  if (kind === 'buffer') return new Uint8Array(value as ArrayBuffer);
  if ('length' in value) return value as ArrayLike<unknown>;
  const { buffer, byteOffset, byteLength } = value as DataView;
  return new Uint8Array(buffer, byteOffset, byteLength);
}
