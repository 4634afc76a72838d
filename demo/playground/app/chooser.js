import { isEdited } from './library.js';

const FORGET = 'forget';
const timeOf = (date) =>
  new Date(date).toLocaleString([], { dateStyle: 'short', timeStyle: 'short' });

/** Filling a list closes it if it is open, so that is done only for a change. */
function fill(select, options) {
  const textOf = (all) => JSON.stringify([...all].map(({ text, value }) => [text, value]));
  if (textOf(options) !== textOf(select.options)) select.replaceChildren(...options);
}

/** The list of scenes, and that of what can be brought back. */
export class Chooser {
  #scenes;
  #backups;
  #library;

  constructor({ scenes, backups, library }, { onChoose, onBringBack, onForget }) {
    this.#scenes = scenes;
    this.#backups = backups;
    this.#library = library;
    scenes.addEventListener('change', () => onChoose(library.entries[scenes.selectedIndex]));
    backups.addEventListener('change', () => {
      const { value } = backups;
      backups.selectedIndex = 0;
      const backup = library.backups.all.find(({ key }) => key === value);
      if (backup) onBringBack(backup);
      else if (value === FORGET && confirm('Forget all of these for good?')) onForget();
    });
  }

  show(current) {
    const library = this.#library;
    const optionOf = (entry) => {
      const name = library.nameOf(entry);
      return new Option(isEdited(entry) ? `${name}, edited` : name, name);
    };
    fill(this.#scenes, library.entries.map(optionOf));
    this.#scenes.selectedIndex = library.entries.indexOf(current);

    const backups = library.backups.all.map(
      ({ key, title, why, madeAt }) => new Option(`${title}: ${why}, ${timeOf(madeAt)}`, key),
    );
    fill(this.#backups, [
      new Option('Bring back…', ''),
      ...backups,
      new Option('Forget all of these', FORGET),
    ]);
    this.#backups.hidden = backups.length === 0;
  }
}
