// What a draft and a link hold, as JSON. Visitors keep both, so every later release must open them:
// raise VERSION for any change, and have readScene() convert the older ones.
//
//   { version, title, code, attributes: { name: text } }
//
// A draft also has what Reset goes back to: the id of a `starter`, or the `original` code and
// attributes of a link.
export const VERSION = 1;
const LONGEST_TITLE = 60;

const isText = (value) => typeof value === 'string';
const isContent = (content) =>
  isText(content?.code) &&
  typeof content.attributes === 'object' &&
  content.attributes !== null &&
  Object.values(content.attributes).every(isText);

export const writeScene = (scene) => JSON.stringify({ version: VERSION, ...scene });

/** Its errors' messages end a sentence such as "It cannot be opened, because…". */
export class Unreadable extends Error {
  static damaged = () => new Unreadable('it is damaged or cut short');
  static tooNew = () => new Unreadable('a later release of the playground made it');
}

export function readScene(text) {
  let scene;
  try {
    scene = JSON.parse(text);
  } catch {
    throw Unreadable.damaged();
  }
  if (scene?.version > VERSION) throw Unreadable.tooNew();
  const { version, title, code, attributes, starter, original } = scene ?? {};
  const isWhole = isText(title) && isContent(scene) && (!original || isContent(original));
  if (version !== VERSION || !isWhole) throw Unreadable.damaged();
  return { title: title.slice(0, LONGEST_TITLE), code, attributes, starter, original };
}

/** Whether two have the same code and attributes. */
export function isSameContent(one, other) {
  const names = Object.keys({ ...one.attributes, ...other.attributes });
  return (
    one.code === other.code &&
    names.every((name) => one.attributes[name] === other.attributes[name])
  );
}
