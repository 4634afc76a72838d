import { readScene, writeRecord } from './format.js';
import { newKey } from './storage.js';

/** Of drafts, and of runs. They are counted apart, so that playing never pushes out code. */
const MOST_KEPT = 10;
export const FOR_RUN = { replaced: 'an earlier run', otherTab: "another tab's run" };
const isOfRun = ({ why }) => Object.values(FOR_RUN).includes(why);

/** Copies of what an action would otherwise have destroyed. */
export class Backups {
  #store;

  constructor(store) {
    this.#store = store;
  }

  /** Newest first. One that cannot be read is left alone. */
  get all() {
    const read = ([key, text]) => {
      try {
        return { ...readScene(text), key, madeAt: Number(/\.(\d+)-/.exec(key)[1]) };
      } catch {
        return [];
      }
    };
    return this.#store.list('backup').flatMap(read).reverse();
  }

  /** Returns the backup. */
  add(record) {
    const alike = this.all.filter((each) => isOfRun(each) === isOfRun(record));
    // Two tabs that play at once write over each other several times a second.
    const isOutdated = ({ id, why }) =>
      why === FOR_RUN.otherTab && why === record.why && id === record.id;
    const rest = alike.filter((each) => !isOutdated(each));
    for (const old of [...alike.filter(isOutdated), ...rest.slice(MOST_KEPT - 1)]) this.remove(old);
    const key = newKey('backup');
    this.#store.set(key, writeRecord(record));
    return { ...record, key };
  }

  remove({ key }) {
    this.#store.set(key, null);
  }
}
