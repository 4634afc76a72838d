import { normalize, type Parser } from '../../core/parsers.js';
import { splitNames } from '../../run/input/key-names.js';
import type { Params } from '../../run/params.js';

export type Value = Params[string];
/** Not an object, where a name such as `__proto__` would be more than data. */
export type Entries = Iterable<readonly [name: string, value: Value]>;

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(e[+-]?\d+)?$/i;

export function valueOf(text: string): Value {
  if (text === 'true' || text === 'false') return text === 'true';
  return JSON_NUMBER.test(text) ? Number(text) : text;
}

export function camelCase(name: string): string {
  return name.replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());
}

/** By the attributes, because `dataset` searches all of them for each name. */
export function dataOf(element: Element): [name: string, text: string][] {
  if (!element.hasAttributes()) return [];
  return [...element.attributes]
    .filter(({ name }) => name.startsWith('data-'))
    .map(({ name, value }) => [camelCase(name.slice('data-'.length)), value]);
}

const SOURCE = /^(#|--)./;

export const parseSources: Parser<readonly string[], readonly string[] | string> = (
  text,
  complain,
) => {
  const entries = new Set(text && normalize(text) ? splitNames(text) : []);
  for (const entry of entries) {
    if (SOURCE.test(entry)) continue;
    entries.delete(entry);
    complain(
      entry,
      "#id for a form's controls, or --name for a CSS custom property",
      'That entry is ignored',
    );
  }
  return Object.freeze([...entries]);
};
