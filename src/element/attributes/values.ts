// Reads what a script assigns. A worker's stand-in shares it, so it must not need the DOM.
import { warn } from '../../player/warn.js';
import { HUGE, numberParser, type Complain } from './parsers.js';

const parseTime = numberParser(0, { min: -HUGE, max: HUGE, unit: 's', accepted: 'seconds' });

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
