import { normalize, type Parser } from '../../core/parsers.js';
import { splitNames } from '../../run/input/key-names.js';
import type { ParamItem, Params } from '../../run/params.js';

export type Value = Params[string];
/** Not an object, where a name such as `__proto__` would be more than data. */
export type Entries = Iterable<readonly [name: string, value: Value]>;

const JSON_NUMBER = /^-?(0|[1-9]\d*)(\.\d+)?(?:e[+-]?\d+)?$/i;

/** A number if JSON would take it as one, unless that spoils it, as it would a long id or a hash. */
export function valueOf(text: string): ParamItem {
  if (text === 'true' || text === 'false') return text === 'true';
  const [, whole, fraction = ''] = JSON_NUMBER.exec(text) ?? [];
  if (whole === undefined) return text;
  const number = Number(text);
  const isOutOfRange = number === 0 ? /[1-9]/.test(whole + fraction) : !Number.isFinite(number);
  // A long fraction, such as pi, is only rounded.
  const losesDigits = String(Number(whole)) !== whole;
  return isOutOfRange || losesDigits ? text : number;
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
