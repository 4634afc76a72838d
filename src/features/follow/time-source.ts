import { normalize, type Parser } from '../../core/parsers.js';
import type { Stop } from '../../element/page/listen.js';

/** What an element takes its time from. */
export interface TimeSource {
  /** Null while there is no telling. */
  readonly time: number | null;
  /** For a follower that has none. */
  readonly duration: number | null;
  /** Calls back when either may have changed. `isDue` says that the page is about to show that moment. */
  watch(onChange: (isDue: boolean) => void): Stop[];
}

const SOURCE = /^(scroll)?\s*(#\S+)?$/i;

/** Gives `#id`, `scroll` or `scroll #id`. An id keeps its letter case. */
export const parseTimeSource: Parser<string | null, string> = (text, complain) => {
  if (text === null || !normalize(text) || normalize(text) === 'false') return null;
  const [isMatch, scroll, id] = SOURCE.exec(text.trim()) ?? [];
  if (isMatch) return [scroll && 'scroll', id].filter(Boolean).join(' ');
  complain(text, '#id, scroll, or scroll #id', 'The element keeps its own clock');
  return null;
};
