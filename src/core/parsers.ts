import { AMBIGUOUS_COMMA, readNumber, type TimeText } from './read-number.js';
import { warn } from './warn.js';

/** Reports that `text` is not among what is `accepted`, and what happens instead. */
export type Complain = (text: string, accepted: string, outcome?: string) => void;

/** Reads an attribute's text, or null when it is absent. Never throws. */
export interface Parser<Value, Written = Value> {
  (text: string | null, complain: Complain, name: string): Value;
  /** For a property that also takes an object. */
  textOfObject?(value: object): string;
  /** What a template may write. It is only a type, and is never set. */
  readonly written?: Written;
}

/**
 * A row makes the property, its types in scripts and in templates, and its entry in the manifest
 * and the reference.
 */
export type AttributeTable = Readonly<Record<string, Parser<unknown, unknown>>>;

type Numeric<Unit extends string> =
  number | `${number}` | (Unit extends 's' ? TimeText : `${number}${Unit}`);

/** Stand-ins for "above 0" and "any size" that keep every reciprocal and product finite. */
export const TINY = 1e-9;
export const HUGE = 1e15;

const OFF = ['false', '0', 'off', 'no'];
const ON = ['', 'true', '1', 'on', 'yes'];

/** Returns null for no value, which templates also write as "null" or "undefined". */
export function normalize(text: string | null): string | null {
  const word = text?.trim().toLowerCase() ?? null;
  return word === 'null' || word === 'undefined' ? null : word;
}

export function isOff(text: string | null): boolean {
  const word = normalize(text);
  return word === null || OFF.includes(word);
}

export const parseSwitch: Parser<boolean, boolean | '' | 'true' | 'false'> = (
  text,
  complain,
  name,
) => {
  if (text === null || isOff(text)) return false;
  if (![...ON, name].includes(normalize(text) ?? '')) {
    complain(text, 'no value, true, 1, on or yes; or false, 0, off or no', 'It counts as on');
  }
  return true;
};

/** A switch for which off is a choice, other than leaving it out. Its property therefore writes "false". */
export const parseChoice: typeof parseSwitch = (...values) => parseSwitch(...values);

export interface NumberRange<Unit> {
  readonly min: number;
  readonly max: number;
  /** The unit that may follow the number. With `s`, any way to write a span of time will do. */
  readonly unit: Unit;
  /** The range in words, for the warning. */
  readonly accepted: string;
}

/** Where the range leaves out 0, it stands for the default: frameworks write it for "unset". */
export function numberParser<Default extends number | null, Unit extends string>(
  fallback: Default,
  { min, max, unit, accepted }: NumberRange<Unit>,
): Parser<number | Default, Numeric<NoInfer<Unit>>> {
  return (text, complain) => {
    const word = normalize(text);
    if (text === null || !word) return fallback;
    const value = readNumber(word, unit);
    if (value === 0) return min > 0 ? fallback : 0;
    if (value >= min && value <= max) return value;
    complain(text, AMBIGUOUS_COMMA.test(word) ? `${accepted}, without a comma` : accepted);
    return fallback;
  };
}

/** An upper limit, which may be `Infinity`, and is null when it is not set. */
export function limitParser<Unit extends string>(
  range: Omit<NumberRange<Unit>, 'max'>,
): Parser<number | null, Numeric<NoInfer<Unit>> | 'Infinity'> {
  return numberParser(null, { ...range, max: Infinity });
}

/** The first keyword is the default. */
export function keywordParser<const Keyword extends string>(
  ...keywords: [Keyword, ...Keyword[]]
): Parser<Keyword> {
  return (text, complain) => {
    const word = normalize(text);
    if (text === null || !word || word === '0') return keywords[0];
    const match = keywords.find((keyword) => keyword === word);
    if (!match) complain(text, `one of ${keywords.join(', ')}`);
    return match ?? keywords[0];
  };
}

/** A blank label would leave the button without a name, so it stands for the default. */
export function labelParser(fallback: string): Parser<string> {
  return (text) => (text?.trim() ? text : fallback);
}

/** A URL keeps its letter case. */
export const parseUrl: Parser<string | null, string> = (text) =>
  normalize(text) ? (text?.trim() ?? null) : null;

const parseTime = numberParser(0, { min: -HUGE, max: HUGE, unit: 's', accepted: 'seconds' });

/** Reads a value given to the `time` property, or to an option. A bad one leaves the time at `current`. */
export function readTime(value: unknown, current: number, name = 'time'): number {
  let isBad = false;
  const complain: Complain = (text, accepted) => {
    isBad = true;
    complaintAbout(name)(text, accepted, 'It is ignored');
  };
  const time = parseTime(textOf(value), complain, name);
  return isBad ? current : time;
}

export function textOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  try {
    return Array.isArray(value) ? value.join(' ') : String(value);
  } catch {
    // An object without a prototype has no text form. It still deserves a warning, not an error.
    return '[object]';
  }
}

export function complaintAbout(name: string): Complain {
  return (text, accepted, outcome = 'The default is used') =>
    warn(`${name}="${text}" is not valid. Expected ${accepted}. ${outcome}.`);
}

/** A longer number would lose its last digits, so it stays text. */
const parseAnyNumber = numberParser(null, {
  min: -Number.MAX_SAFE_INTEGER,
  max: Number.MAX_SAFE_INTEGER,
  unit: '',
  accepted: '',
});

/** Any text is a seed. One that is a number is that number, so that `7` and `"7.0"` are one seed. */
export const parseSeed: Parser<number | string> = (text) => {
  if (text === null || !normalize(text)) return 0;
  const number = parseAnyNumber(text, () => undefined, 'seed');
  return number ?? text.trim();
};

export const parseLength = numberParser(null, {
  min: TINY,
  max: HUGE,
  unit: 'px',
  accepted: 'a number of scene units above 0 (use CSS to size the box)',
});

export const parseFps = numberParser(null, {
  min: TINY,
  max: 1000,
  unit: 'fps',
  accepted: 'a number above 0, up to 1000',
});

/** The attribute's text for a value that a script gives. */
export function textFor(parse: Parser<unknown, unknown>, value: unknown): string | null {
  const isObject = typeof value === 'object' && value !== null && !Array.isArray(value);
  return isObject && parse.textOfObject ? parse.textOfObject(value) : textOf(value);
}
