import { warn } from '../../player/warn.js';
import { HUGE, isOff, numberParser, parseSwitch, type Complain } from './parsers.js';
import { ATTRIBUTES, type AttributeName } from './table.js';

const parseTime = numberParser(0, { min: -HUGE, max: HUGE, unit: 's', accepted: 'seconds' });

/** The last text parsed for each attribute, so that a bad value is reported once. */
const parsed = new WeakMap<Element, Map<AttributeName, { text: string | null; value: unknown }>>();

export function isAttributeName(name: string): name is AttributeName {
  return Object.hasOwn(ATTRIBUTES, name);
}

export function propertyNameOf(name: string): string {
  return name.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
}

/** The attribute is the only store, so that it and its property cannot disagree. */
export function readAttribute(element: Element, name: AttributeName): unknown {
  let known = parsed.get(element);
  if (!known) parsed.set(element, (known = new Map()));
  const text = element.getAttribute(name);
  let entry = known.get(name);
  if (entry?.text !== text) {
    entry = { text, value: ATTRIBUTES[name].parse(text, complaintAbout(name), name) };
    known.set(name, entry);
  }
  return entry.value;
}

/** The value that an attribute had with an earlier text. That was reported in its time. */
export function formerValue(name: AttributeName, text: string | null): unknown {
  return ATTRIBUTES[name].parse(text, () => undefined, name);
}

export function writeAttribute(element: Element, name: AttributeName, value: unknown): void {
  const isSwitch = ATTRIBUTES[name].parse === parseSwitch;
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
