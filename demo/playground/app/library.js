import { Backups, FOR_RUN } from './backups.js';
import {
  contentOf,
  isSameContent,
  isSamePlay,
  NO_PLAY,
  playOf,
  readPlay,
  readScene,
  writeRecord,
} from './format.js';
import { keyOf, newKey } from './storage.js';

/** What Reset gives for a draft that has lost its starter. */
const BLANK = { code: '', attributes: {} };

const wholeOf = (scene) => ({ ...contentOf(scene), ...playOf(scene) });
const playKey = ({ id }) => keyOf(`play.${id}`);
/** Pausing to copy a link does not make another scene. */
const unpaused = ({ code, attributes }) => ({ code, attributes: { ...attributes, paused: '' } });

/**
 * The scenes that the visitor can choose from: the starters, and those that came from links. A
 * starter is stored as a draft for as long as its `content` differs from its `original`.
 */
export class Library {
  entries;
  backups;
  /** Why each stored draft that is not among the entries could not be opened. */
  unreadable = [];
  #everyTab;
  #thisTab;
  #losesMoves;

  /** `losesMoves(before, after)` tells whether a run has input that its successor lacks. */
  constructor({ starters, everyTab, thisTab, losesMoves }) {
    this.#everyTab = everyTab;
    this.#thisTab = thisTab;
    this.#losesMoves = losesMoves;
    this.backups = new Backups(everyTab);
    this.entries = starters.map((starter) => ({
      id: starter.id,
      starter,
      title: starter.title,
      original: wholeOf(starter),
      content: contentOf(starter),
      key: null,
    }));
    for (const [key, text] of everyTab.list('draft')) this.takeDraft(key, text);
  }

  /** Takes in a draft from storage, or its removal. Returns its entry, if it has one. */
  takeDraft(key, text) {
    let entry = this.entries.find((each) => each.key === key);
    if (entry && this.#everyTab.giveUp(key)) this.#backUp(entry, "before another tab's edit");
    if (text === null) {
      if (entry?.starter) entry.content = contentOf(entry.original);
      else if (entry) this.#drop(entry);
      return entry;
    }
    let draft;
    try {
      draft = readScene(text);
    } catch ({ message }) {
      if (entry) entry.key = null;
      this.unreadable.push(message);
      return undefined;
    }
    entry ??= this.entries.find((each) => each.id === draft.starter && !isEdited(each));
    entry ??= this.#add(key, draft.title, draft.original ?? BLANK);
    return Object.assign(entry, { key, content: contentOf(draft) });
  }

  /** A link gets an entry of its own, unless one already has what it holds. */
  takeLink(scene) {
    const isAlike = scene.run
      ? ({ content }) => isSameContent(unpaused(content), unpaused(scene))
      : ({ content }) => isSameContent(content, scene);
    const alike = this.entries.filter(isAlike);
    const same = alike.find((entry) => isSamePlay(this.playOf(entry), scene));
    if (same) return same;
    const entry =
      alike.find(({ starter, original }) => !starter && isSamePlay(original, scene)) ??
      this.#add(newKey('draft'), scene.title, scene);
    this.save(entry, contentOf(scene));
    this.savePlay(entry, playOf(scene));
    return entry;
  }

  save(entry, content) {
    entry.content = contentOf(content);
    entry.key ??= newKey('draft');
    const isNeeded = !entry.starter || isEdited(entry);
    this.#everyTab.set(entry.key, isNeeded ? writeRecord(draftOf(entry)) : null);
  }

  /** A tab keeps to its own game, and a new one begins with the latest of any. */
  playOf(entry) {
    const key = playKey(entry);
    return playIn(this.#thisTab, key) ?? playIn(this.#everyTab, key) ?? playOf(entry.original);
  }

  /** Moves that this would write over get a backup. Returns whether anything has changed. */
  savePlay(entry, play) {
    const own = this.playOf(entry);
    if (isSamePlay(own, play)) return false;
    const shared = playIn(this.#everyTab, playKey(entry)) ?? own;
    const isAtRisk = ({ run }) => run !== entry.original.run && this.#losesMoves(run, play.run);
    if (isAtRisk(own)) this.#backUp(entry, FOR_RUN.replaced, own);
    if (shared.run !== own.run && isAtRisk(shared)) this.#backUp(entry, FOR_RUN.otherTab, shared);
    this.#writePlay(entry, play);
    return true;
  }

  /** Returns a backup, if there was anything to lose. */
  reset(entry) {
    const backup = this.#backUpChanges(entry, 'before Reset');
    this.save(entry, entry.original);
    this.#writePlay(entry, null);
    return backup;
  }

  /** Returns a backup. */
  delete(entry) {
    const backup = this.#backUp(entry, 'deleted');
    this.#drop(entry);
    this.#everyTab.set(entry.key, null);
    this.#writePlay(entry, null);
    return backup;
  }

  /** Returns the entry that now has it. What that had gets a backup in turn. */
  bringBack(backup) {
    this.backups.remove(backup);
    let entry = this.entries.find(({ id }) => id === backup.id);
    if (entry) this.#backUpChanges(entry, 'before Bring back');
    entry ??= this.#add(newKey('draft'), backup.title, backup.original ?? BLANK);
    this.save(entry, backup);
    this.#writePlay(entry, playOf(backup));
    return entry;
  }

  /** A name that no other entry has. */
  nameOf(entry) {
    if (entry.starter) return entry.title;
    const namesakes = this.entries.filter(
      ({ starter, title }) => !starter && title === entry.title,
    );
    const number = namesakes.indexOf(entry) + 1;
    return `From a link: ${entry.title}${number > 1 ? ` (${number})` : ''}`;
  }

  #writePlay(entry, play) {
    const text = play && writeRecord(play);
    // Were the new text refused, the old one would hide that of the other store after a reload.
    this.#thisTab.set(playKey(entry), null);
    for (const store of [this.#thisTab, this.#everyTab]) store.set(playKey(entry), text);
  }

  #backUpChanges(entry, why) {
    const isChanged = isEdited(entry) || !isSamePlay(this.playOf(entry), entry.original);
    return isChanged ? this.#backUp(entry, why) : null;
  }

  #backUp(entry, why, play = this.playOf(entry)) {
    return this.backups.add({ ...draftOf(entry), ...play, id: entry.id, why });
  }

  #add(key, title, scene) {
    const entry = { id: key, key, title, original: wholeOf(scene), content: contentOf(scene) };
    this.entries.push(entry);
    return entry;
  }

  #drop(entry) {
    this.entries.splice(this.entries.indexOf(entry), 1);
  }
}

export const isEdited = ({ content, original }) => !isSameContent(content, original);

function draftOf({ title, content, starter, original }) {
  return { title, ...content, ...(starter ? { starter: starter.id } : { original }) };
}

function playIn(store, key) {
  const text = store.get(key);
  try {
    return text === null ? null : readPlay(text);
  } catch {
    return NO_PLAY;
  }
}
