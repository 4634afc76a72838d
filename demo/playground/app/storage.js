// What the playground keeps in localStorage. Even reading that can be refused.
const PREFIX = 'game-canvas.playground.';
const DRAFT = `${PREFIX}draft.`;

/** Each draft has a key of its own, so that one which cannot be read is never written over. */
export const newDraftKey = () => `${DRAFT}${Date.now()}-${Math.random().toString(36).slice(2)}`;

/** Returns [key, text] for each, oldest first. */
export function readDrafts() {
  try {
    return Object.entries(localStorage)
      .filter(([key]) => key.startsWith(DRAFT))
      .sort();
  } catch {
    return [];
  }
}

/** Null removes it. Returns why it could not be done, or null. */
export function write(key, text) {
  try {
    if (text === null) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return null;
  } catch ({ name }) {
    return name === 'QuotaExceededError'
      ? "the browser's storage is full"
      : 'the browser refuses to store anything';
  }
}

/** Calls back with the key and the text, or null, of a draft that another tab has changed. */
export function watchDrafts(onChange) {
  window.addEventListener('storage', ({ key, newValue }) => {
    if (key?.startsWith(DRAFT)) onChange(key, newValue);
  });
}

/** A small text that the playground can do without. */
function note(name) {
  return {
    get() {
      try {
        return localStorage.getItem(PREFIX + name);
      } catch {
        return null;
      }
    },
    set: (text) => void write(PREFIX + name, text),
  };
}

/** The id of the entry that the visitor last worked on. */
export const lastOpen = note('open');
/** The id of the entry whose code has been started, and has not yet shown a sign of life. */
export const starting = note('starting');
