// Reads numbers and spans of time from trimmed, lower-case text. What is neither gives NaN.

type TimeUnit =
  | 'ms'
  | 's'
  | 'm'
  | 'h'
  | `${'msec' | 'millisecond' | 'sec' | 'second' | 'min' | 'minute' | 'hr' | 'hour'}${'' | 's'}`;

/** A span of time as a template may write it. */
export type TimeText =
  | `${number}${'' | ' '}${TimeUnit}`
  | `${number}${'h' | 'm' | 'min'}${number}${'m' | 'min' | 's'}`
  | `${number}h${number}${'m' | 'min'}${number}s`
  | `${number}:${number}`
  | `${number}:${number}:${number}`;

const NUMBER = /^([+-]?(?:(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:e[+-]?\d+)?|infinity))\s*([a-z]*)$/;
/** "1,024" is about one in some countries and about a thousand in others. */
export const AMBIGUOUS_COMMA = /,\d{3}(?!\d)/;
const CLOCK = /^\d+(?::[0-5]\d){1,2}(?:[.,]\d+)?$/;
const SEVERAL_UNITS = /^(?:[\d.,]+\s*[a-z]+\s*){2,}$/;
const MILLISECONDS: readonly (readonly [RegExp, number])[] = [
  [/^(ms|msecs?|milliseconds?)$/, 1],
  [/^(m|mins?|minutes?)$/, 60_000],
  [/^(h|hrs?|hours?)$/, 3_600_000],
];

export function readNumber(word: string, unit: string): number {
  if (unit === 's') return readSeconds(word);
  const [value, suffix] = split(word);
  return suffix && suffix !== unit ? NaN : value;
}

function readSeconds(word: string): number {
  const sign = word.startsWith('-') ? -1 : 1;
  const size = word.replace(/^[+-]/, '');
  if (CLOCK.test(size)) {
    return sign * size.split(':').reduce((sum, part) => sum * 60 + split(part)[0], 0);
  }
  if (!SEVERAL_UNITS.test(size)) return inSeconds(word);
  // "1e3ms" looks like two parts.
  if (NUMBER.test(word)) return inSeconds(word);
  const parts = size.match(/[\d.,]+\s*[a-z]+/g) ?? [];
  return sign * parts.reduce((sum, part) => sum + inSeconds(part), 0);
}

function inSeconds(word: string): number {
  const [value, unit] = split(word);
  if (/^(s?|secs?|seconds?)$/.test(unit)) return value;
  return (value * (MILLISECONDS.find(([name]) => name.test(unit))?.[1] ?? NaN)) / 1000;
}

function split(word: string): [value: number, unit: string] {
  const [, digits, unit = ''] = NUMBER.exec(word) ?? [];
  if (!digits || AMBIGUOUS_COMMA.test(digits)) return [NaN, unit];
  return [Number(digits.replace(',', '.').replace('i', 'I')), unit];
}
