import { normalize, type Parser } from '../../element/attributes/parsers.js';
import { splitNames } from '../input/state/names.js';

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
