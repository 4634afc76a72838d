import { isSameContent, readScene, writeScene } from './format.js';
import { STARTERS } from './starters.js';
import { newDraftKey, readDrafts, write } from './storage.js';

/** What Reset gives for a draft that has lost its starter. */
const BLANK = { code: '', attributes: {} };

const contentOf = ({ code, attributes }) => ({ code, attributes });

/**
 * The scenes that the visitor can choose from: the starters, and those that came from links. An
 * entry's `content` is stored as a draft for as long as it differs from its `original`.
 */
export class Library {
  entries = STARTERS.map((starter) => ({
    id: starter.id,
    starter,
    title: starter.title,
    original: contentOf(starter),
    content: contentOf(starter),
    key: null,
  }));
  /** Why each stored draft that is not among the entries could not be opened. */
  unreadable = [];

  constructor() {
    for (const [key, text] of readDrafts()) this.takeDraft(key, text);
  }

  /** Takes in a draft from storage, or its removal. Returns its entry, if it has one. */
  takeDraft(key, text) {
    let entry = this.entries.find((each) => each.key === key);
    if (text === null) return entry && Object.assign(entry, { content: entry.original });
    let draft;
    try {
      draft = readScene(text);
    } catch ({ message }) {
      if (entry) entry.key = null;
      this.unreadable.push(message);
      return undefined;
    }
    const isFree = ({ content, original }) => isSameContent(content, original);
    entry ??= this.entries.find((each) => each.id === draft.starter && isFree(each));
    entry ??= this.#add(key, draft.title, draft.original ?? BLANK);
    return Object.assign(entry, { key, content: contentOf(draft) });
  }

  /** A link gets an entry of its own, unless one already has just what it holds. */
  takeLink(scene) {
    const same = this.entries.find(({ content }) => isSameContent(content, scene));
    return same ?? this.#add(newDraftKey(), scene.title, scene);
  }

  /** Returns why it could not be stored, or null. The entry has it all the same. */
  save(entry, content) {
    entry.content = content;
    entry.key ??= newDraftKey();
    const { starter, title, original } = entry;
    if (isSameContent(content, original)) return write(entry.key, null);
    const origin = starter ? { starter: starter.id } : { original };
    return write(entry.key, writeScene({ title, ...content, ...origin }));
  }

  #add(key, title, scene) {
    const entry = { id: key, key, title, original: contentOf(scene), content: contentOf(scene) };
    this.entries.push(entry);
    return entry;
  }
}
