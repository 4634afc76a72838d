/** An error whose text changes on every frame must not fill the page. */
const MOST_SHOWN = 20;

const create = (tag, properties) => Object.assign(document.createElement(tag), properties);

/** The list of a run's errors and warnings. One that repeats is counted, not listed again. */
export class Problems {
  #list;
  #onLineClick;
  #entries = new Map();

  constructor(list, onLineClick) {
    this.#list = list;
    this.#onLineClick = onLineClick;
  }

  clear() {
    this.#entries.clear();
    this.#list.replaceChildren();
  }

  add({ level, text, line }) {
    const key = JSON.stringify([level, text, line]);
    const entry = this.#entries.get(key);
    if (entry) {
      entry.times += 1;
      entry.counter.textContent = ` ×${entry.times}`;
    } else if (this.#entries.size < MOST_SHOWN) {
      this.#entries.set(key, { times: 1, counter: this.#show(level, text, line) });
    } else if (this.#list.children.length === MOST_SHOWN) {
      this.#list.append(create('p', { textContent: "There are more in the browser's console." }));
    }
  }

  /** Returns the element that counts the repeats. */
  #show(level, text, line) {
    const isError = level === 'error';
    const row = create('p', { className: isError ? 'error' : 'warning' });
    row.append(create('b', { textContent: isError ? 'Error' : 'Warning' }), ' ');
    if (Number.isInteger(line) && line > 0) {
      const onclick = () => this.#onLineClick(line);
      row.append(create('button', { textContent: `line ${line}`, onclick }), ' ');
    }
    // A screen reader would read the count out on every frame.
    const counter = create('b', { className: 'count', ariaHidden: 'true' });
    row.append(create('span', { textContent: text }), counter);
    this.#list.append(row);
    return counter;
  }
}
