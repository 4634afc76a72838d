/** How a code starts, with the pattern of what follows. */
const FAMILIES: [starts: string, rest: string][] = [
  ['Key', '[A-Z]'],
  ['Digit', '\\d'],
  ['F', '[1-9]\\d?'],
  ['Arrow', 'Up|Down|Left|Right'],
  ['Page', 'Up|Down'],
  ['Shift Control Alt Meta Bracket', 'Left|Right'],
  ['Caps Num Scroll', 'Lock'],
  ['Numpad Intl Lang Media AudioVolume Browser Launch', '[A-Z\\d]+'],
  ['Space Enter Escape Tab Backspace Delete Insert Home End Pause ContextMenu PrintScreen', ''],
  ['Minus Equal Comma Period Slash Backslash Semicolon Quote Backquote', ''],
  ['Convert NonConvert KanaMode Help', ''],
];

/** The `KeyboardEvent.code` that a name stands for, in any letter case. Null if there is none. */
export function toKeyCode(name: string): string | null {
  const spelled = spellOut(name);
  for (const [starts, rest] of FAMILIES) {
    const start = starts
      .split(' ')
      .find((word) => new RegExp(`^${word}(${rest})$`, 'i').test(spelled));
    if (start)
      return start + spelled.slice(start.length).replace(/^./, (first) => first.toUpperCase());
  }
  return null;
}

/** A name in the form in which keys are compared: lower case, with `w` standing for `KeyW`. */
export function spellOut(name: string): string {
  const word = String(name).trim().toLowerCase();
  if (word.length !== 1) return word;
  return (word >= '0' && word <= '9' ? 'digit' : 'key') + word;
}
