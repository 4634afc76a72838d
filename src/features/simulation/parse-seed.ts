import { normalize, numberParser, type Parser } from '../../element/attributes/parsers.js';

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
