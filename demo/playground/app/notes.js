// Small texts that the playground can do without, so a failure to store one is not reported.
import { keyOf, Store } from './storage.js';

const everyTab = new Store(() => localStorage);
const thisTab = new Store(() => sessionStorage);

/** It is read from the first store that has it. */
const note = (name, ...stores) => ({
  get: () => stores.reduce((text, store) => text ?? store.get(keyOf(name)), null),
  set: (text) => stores.forEach((store) => store.set(keyOf(name), text)),
});

/** The id of the entry that is open. A new tab begins with the one last worked on in any. */
export const lastOpen = note('open', thisTab, everyTab);
/** The id of the entry whose code has been started, and has not yet shown a sign of life. */
export const starting = note('starting', everyTab);
/** "off" if the code waits for Run. */
export const autoRun = note('auto-run', everyTab);
