import {
  isOff,
  keywordParser,
  labelParser,
  numberParser,
  parseKeys,
  parseSwitch,
} from './parsers.js';
import type { Complain, Parser } from './parsers.js';
import { warn } from './warn.js';

/** Stand-ins for "above 0" and "any size" that keep every reciprocal and product finite. */
const TINY = 1e-9;
const HUGE = 1e15;

const parseLength = numberParser(null, {
  min: TINY,
  max: HUGE,
  unit: 'px',
  accepted: 'a number of scene units above 0 (use CSS to size the box)',
});

/** Every attribute, with the parser that also knows its default. */
const PARSERS = {
  fps: numberParser(null, {
    min: TINY,
    max: 1000,
    unit: 'fps',
    accepted: 'a number above 0, up to 1000',
  }),
  paused: parseSwitch,
  'frame-skip': parseSwitch,
  interpolate: parseSwitch,
  'max-lag': numberParser(null, {
    min: 0,
    max: Infinity,
    unit: 's',
    accepted: 'seconds from 0 to Infinity',
  }),
  'when-hidden': keywordParser('wait', 'catch-up', 'run'),
  'playback-rate': numberParser(1, {
    min: 0,
    max: 16,
    unit: 'x',
    accepted: 'a number from 0 to 16',
  }),
  width: parseLength,
  height: parseLength,
  fit: keywordParser('contain', 'cover', 'fill', 'integer'),
  pixelated: parseSwitch,
  'max-dpr': numberParser(null, {
    min: TINY,
    max: Infinity,
    unit: 'x',
    accepted: 'a number above 0',
  }),
  'no-clear': parseSwitch,
  lazy: parseSwitch,
  controls: parseSwitch,
  'play-label': labelParser('Play'),
  'pause-label': labelParser('Pause'),
  keys: parseKeys,
  pointer: parseSwitch,
} satisfies Record<string, Parser<unknown>>;

const parseTime = numberParser(0, { min: -HUGE, max: HUGE, unit: 's', accepted: 'seconds' });

export type AttributeName = keyof typeof PARSERS;
type Value<Name extends AttributeName> = ReturnType<(typeof PARSERS)[Name]>;

export const ATTRIBUTE_NAMES = Object.keys(PARSERS) as AttributeName[];

/** The last text parsed for each attribute, so that a bad value is reported once. */
const parsed = new WeakMap<Element, Map<AttributeName, { text: string | null; value: unknown }>>();

export function propertyNameOf(name: AttributeName): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The attribute is the only store, so that it and its property cannot disagree. */
export function readAttribute<Name extends AttributeName>(
  element: Element,
  name: Name,
): Value<Name> {
  let known = parsed.get(element);
  if (!known) parsed.set(element, (known = new Map()));
  const text = element.getAttribute(name);
  let entry = known.get(name);
  if (entry?.text !== text) {
    entry = { text, value: PARSERS[name](text, complaintAbout(name), name) };
    known.set(name, entry);
  }
  return entry.value as Value<Name>;
}

export function writeAttribute(element: Element, name: AttributeName, value: unknown): void {
  const isSwitch = PARSERS[name] === parseSwitch;
  const text = textOf(value);
  if (text === null || (isSwitch && isOff(text))) element.removeAttribute(name);
  else element.setAttribute(name, isSwitch && value === true ? '' : text);
}

/** Reads a value given to the `time` property. A bad one leaves the time at `current`. */
export function readTime(value: unknown, current: number): number {
  let isBad = false;
  const complain: Complain = (text, accepted) => {
    isBad = true;
    complaintAbout('time')(text, accepted, 'It is ignored');
  };
  const time = parseTime(textOf(value), complain, 'time');
  return isBad ? current : time;
}

function textOf(value: unknown): string | null {
  if (value === null || value === undefined) return null;
  try {
    return Array.isArray(value) ? value.join(' ') : String(value);
  } catch {
    // An object without a prototype has no text form. It still deserves a warning, not an error.
    return '[object]';
  }
}

function complaintAbout(name: string): Complain {
  return (text, accepted, outcome = 'The default is used') =>
    warn(`${name}="${text}" is not valid. Expected ${accepted}. ${outcome}.`);
}
