/** Not `Left`, `Right`, `Up` or `Down`, which are left free for a game's own use. */
const SHORT_NAMES = new Map([
  ['esc', 'escape'],
  ['return', 'enter'],
  ['del', 'delete'],
  ['ins', 'insert'],
  ['pgup', 'pageup'],
  ['pgdn', 'pagedown'],
]);

/** A name in the form in which keys are compared: lower case, with `w` standing for `KeyW`. */
export function spellOut(name: string): string {
  const word = name.toLowerCase();
  if (word.length !== 1) return SHORT_NAMES.get(word) ?? word;
  return (word >= '0' && word <= '9' ? 'digit' : 'key') + word;
}

/** The names in a list that has spaces or commas between them. */
export function splitNames(text: string): string[] {
  return text.match(/[^\s,]+/g) ?? [];
}
