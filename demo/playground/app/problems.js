/** An error whose text changes on every frame must not fill the page. */
const MOST_SHOWN = 20;
const FROM_ELEMENT = '<game-canvas>: ';

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/**
 * A run's errors and warnings. They are listed, errors have their lines marked, and the first is
 * also put on the picture. One that repeats is counted, not listed again.
 */
export class Problems {
  #list;
  #banner;
  #editor;
  #entries = new Map();
  #more = create('p', { textContent: "There are more in the browser's console." });

  constructor({ list, banner, editor }) {
    this.#list = list;
    this.#banner = banner;
    this.#editor = editor;
  }

  clear() {
    this.#drop(() => true);
  }

  /** For new code on the same element, which does not repeat its warnings about bad values. */
  clearForCode() {
    this.#drop(({ text }) => !(text.startsWith(FROM_ELEMENT) && text.includes('" is not valid.')));
  }

  /** Drops the element's warnings that name one of these attributes. */
  clearForAttributes(names) {
    const namesOne = (text) => text.split(/[^\w-]+/).some((word) => names.includes(word));
    this.#drop(({ text }) => text.startsWith(FROM_ELEMENT) && namesOne(text));
  }

  add({ level, text, line }) {
    const key = JSON.stringify([level, text, line]);
    const known = this.#entries.get(key);
    if (known) {
      known.times += 1;
      known.row.lastChild.textContent = ` ×${known.times}`;
    } else if (this.#entries.size < MOST_SHOWN) {
      const problem = {
        isError: level === 'error',
        text: String(text),
        line: Number.isInteger(line) && line > 0 ? line : null,
      };
      const row = this.#list.appendChild(this.#rowFor(problem));
      this.#entries.set(key, { ...problem, row, times: 1 });
      this.#showErrors();
    } else if (!this.#more.isConnected) {
      this.#list.append(this.#more);
    }
  }

  #drop(isOutdated) {
    for (const [key, entry] of this.#entries) {
      if (!isOutdated(entry)) continue;
      entry.row.remove();
      this.#entries.delete(key);
    }
    this.#more.remove();
    this.#showErrors();
  }

  #rowFor({ isError, text, line }) {
    const row = create('p', { className: isError ? 'error' : 'warning' });
    row.append(create('b', { textContent: isError ? 'Error' : 'Warning' }), ' ');
    if (line) {
      const onclick = () => this.#editor.selectLine(line);
      row.append(create('button', { textContent: `line ${line}`, onclick }), ' ');
    }
    // A screen reader would read the count out on every frame.
    const counter = create('b', { className: 'count', ariaHidden: 'true' });
    row.append(create('span', { textContent: text }), counter);
    return row;
  }

  #showErrors() {
    const errors = [...this.#entries.values()].filter(({ isError }) => isError);
    const { line, text = '' } = errors[0] ?? {};
    this.#banner.textContent = line ? `Line ${line}: ${text}` : text;
    this.#editor.markLines(errors.map((error) => error.line).filter(Boolean));
  }
}
