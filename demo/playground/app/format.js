// What the playground stores and shares, as JSON. Visitors keep it, so every later release must open
// it: raise VERSION for any change, and have the readers convert the older ones.
//
//   content   { code, attributes: { name: text } }
//   play      { sliders: { name: value }, run: the text of saveRun(), or null }
//   a link    { version, title, ...content, ...play }
//   a draft   { version, title, ...content }, and what Reset goes back to: the id of a `starter`,
//             or the `original` content and play of a link. Its play is stored apart, with a
//             `version`, so that playing in one tab never writes over code from another.
//   a backup  a draft with its play, the `id` of its entry, and `why` it was made
//
// Version 1 had no play and no backups.
export const VERSION = 2;
export const NO_PLAY = Object.freeze({ sliders: {}, run: null });
const LONGEST_TITLE = 60;

const isText = (value) => typeof value === 'string';
const isTableOf = (isValue, table) =>
  typeof table === 'object' && table !== null && Object.values(table).every(isValue);
const isSetting = (value) =>
  isText(value) || typeof value === 'boolean' || (Array.isArray(value) && value.every(isText));
const isContent = (content) => isText(content?.code) && isTableOf(isText, content.attributes);

export const contentOf = ({ code, attributes }) => ({ code, attributes });
export const playOf = ({ sliders = {}, run = null }) => ({ sliders, run });

export function isPlay(value) {
  const { sliders, run } = playOf(value);
  return isTableOf(isSetting, sliders) && (run === null || isText(run));
}

export const writeRecord = (record) => JSON.stringify({ version: VERSION, ...record });

/** Its errors' messages end a sentence such as "It cannot be opened, because…". */
export class Unreadable extends Error {
  static damaged = () => new Unreadable('it is damaged or cut short');
  static tooNew = () => new Unreadable('a later release of the playground made it');
}

function readRecord(text) {
  let record;
  try {
    record = JSON.parse(text);
  } catch {
    throw Unreadable.damaged();
  }
  if (record?.version > VERSION) throw Unreadable.tooNew();
  if (![1, VERSION].includes(record?.version) || !isPlay(record)) throw Unreadable.damaged();
  return record;
}

export const readPlay = (text) => playOf(readRecord(text));

export function readScene(text) {
  const scene = readRecord(text);
  const { title, starter, original, id, why } = scene;
  const hasOrigin = !original || (isContent(original) && isPlay(original));
  if (!isText(title) || !isContent(scene) || !hasOrigin) throw Unreadable.damaged();
  const about = { title: title.slice(0, LONGEST_TITLE), starter, original, id, why };
  return { ...about, ...contentOf(scene), ...playOf(scene) };
}

const isSameTable = (one, other) =>
  Object.keys({ ...one, ...other }).every(
    (name) => JSON.stringify(one[name]) === JSON.stringify(other[name]),
  );

export const isSameContent = (one, other) =>
  one.code === other.code && isSameTable(one.attributes, other.attributes);

export const isSamePlay = (one, other) =>
  one.run === other.run && isSameTable(one.sliders, other.sliders);
