import { normalize, textOf, type Parser } from '../../core/parsers.js';
import { spellOut, splitNames, toKeyCode } from './key-names.js';

export const parseKeys: Parser<readonly string[], readonly string[] | string> = (
  text,
  complain,
  attribute,
) => {
  const names = text && normalize(text) ? splitNames(text) : [];
  const codes = new Set<string>();
  for (const name of new Set(names)) {
    const code = toKeyCode(name);
    // Taking Tab would trap a visitor who has only a keyboard.
    if (code === 'Tab') complain(name, 'any key but Tab', 'Tab is left to the page');
    else if (code === 'Wheel' && attribute === 'pause-keys')
      complain(name, 'a key or a button', 'That name is ignored');
    else if (code) codes.add(code);
    else
      complain(
        name,
        'a KeyboardEvent.code such as ArrowLeft, Space, KeyW or Digit1, or a name such as PadA, MouseRight or Wheel',
        'That name is ignored',
      );
  }
  return Object.freeze([...codes]);
};

const ACTION_NAME = /^[\p{L}\p{M}\d_-]+$/u;
/** A semicolon, or a line break before the next name. */
const BETWEEN_ACTIONS = /;|\n(?=[^\n:;]*:)/;

const readActions: Parser<
  Readonly<Record<string, readonly string[]>>,
  Readonly<Record<string, string | readonly string[]>> | string
> = (text, complain, attribute) => {
  const byName = new Map<string, [name: string, keys: string]>();
  for (const entry of text && normalize(text) ? text.split(BETWEEN_ACTIONS) : []) {
    if (entry.trim() === '') continue;
    const [name = '', keys, ...rest] = entry.split(':').map((part) => part.trim());
    if (keys === undefined || rest.length > 0) {
      complain(
        entry.trim(),
        'entries such as "jump: Space PadA", with semicolons between them',
        'That entry is ignored',
      );
    } else if (!ACTION_NAME.test(name)) {
      complain(name, "an action's name of letters, digits, - and _", 'That action is ignored');
    } else {
      const [firstSpelling, earlierKeys] = byName.get(spellOut(name)) ?? [name, ''];
      byName.set(spellOut(name), [firstSpelling, `${earlierKeys} ${keys}`]);
    }
  }
  const entries = [...byName.values()].map(
    ([name, keys]) => [name, parseKeys(keys, complain, attribute)] as const,
  );
  const listed = entries.flatMap(([, keys]) => keys.map(spellOut));
  const unambiguous = entries.filter(([name]) => {
    if (!listed.includes(spellOut(name))) return true;
    complain(name, "an action's name that no listed key has", 'That action is ignored');
    return false;
  });
  return Object.freeze(Object.fromEntries(unambiguous));
};

export const parseActions = Object.assign(readActions, {
  textOfObject(actions: Readonly<Record<string, string | readonly string[]>>): string {
    // What would begin another entry makes a bad name instead.
    const defuse = (value: unknown): string =>
      (textOf(value) ?? '').replace(/[;:]/g, '?').replace(/\n/g, ' ');
    return Object.entries(actions)
      .map(([name, keys]) => `${defuse(name)}: ${defuse(keys)}`)
      .join('; ');
  },
});
