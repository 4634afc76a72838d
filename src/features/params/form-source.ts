import { warn } from '../../core/warn.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { findById } from '../../element/page/shadow-trees.js';
import { nextTask } from '../../engine/frame-clock.js';
import type { Source } from './params.js';
import { valueOf, type Entries, type Value } from './values.js';

const TEXT_TYPES = ['text', 'textarea', 'search', 'url', 'tel', 'email'];
const TYPES_LEFT_OUT = ['password', 'file', 'button', 'submit', 'reset', 'image'];

type Control = Pick<HTMLInputElement, 'type' | 'value' | 'checked' | 'min' | 'max'> &
  Partial<Pick<HTMLSelectElement, 'options'>> &
  Element;

/** The form controls of one `#id`. */
export class FormSource implements Source {
  readonly #host: Element;
  readonly #id: string;
  /** For a field that is empty or out of range in the middle of an edit. */
  readonly #lastNumbers = new Map<string, number>();
  #wasReported = false;

  constructor(host: Element, id: string) {
    this.#host = host;
    this.#id = id;
  }

  *read(): Entries {
    const holder = findById(this.#host, this.#id);
    if (!holder) return;
    const checkboxes = new Map<string, Control[]>();
    for (const control of controlsOf(holder)) {
      const name = control.getAttribute('name') || (control === holder ? this.#id : '');
      if (!name) continue;
      const value = this.#valueOf(control, name);
      if (value !== undefined) yield [name, value];
      if (control.type !== 'checkbox') continue;
      const group = checkboxes.get(name) ?? [];
      group.push(control);
      checkboxes.set(name, group);
    }
    for (const [name, group] of checkboxes)
      if (group.length > 1) yield [name, listOf(group.filter(({ checked }) => checked))];
  }

  watch(window: HostWindow, onChange: () => void): Stop[] {
    const root = this.#host.getRootNode();
    const onEdit = ({ target }: Event): void => {
      const holder = findById(this.#host, this.#id);
      if (!holder) return;
      const { form } = target as HTMLInputElement;
      if (form === holder || Node.prototype.contains.call(holder, target as Node)) onChange();
    };
    let isStopped = false;
    // A task later, as a framework may render the form just after the element.
    const checkSoon = (): unknown => nextTask().then(() => isStopped || this.#reportIfMissing());
    if (window.document.readyState === 'complete') checkSoon();
    return [
      ...['input', 'change'].map((type) => listen(root, type, onEdit, { capture: true })),
      listen(root, 'reset', onChange, { capture: true }),
      listen(window, 'load', checkSoon),
      () => (isStopped = true),
    ];
  }

  #reportIfMissing(): void {
    if (this.#wasReported || findById(this.#host, this.#id)) return;
    this.#wasReported = true;
    warn(
      `params-from names #${this.#id}, but no element in the same document or shadow tree has that id.`,
    );
  }

  #valueOf(control: Control, name: string): Value {
    const { type, value, checked, options = [] } = control;
    if (TYPES_LEFT_OUT.includes(type)) return undefined;
    if (type === 'checkbox') return checked;
    if (type === 'radio' && !checked) return undefined;
    if (type === 'select-multiple') return listOf([...options].filter(({ selected }) => selected));
    if (type === 'range' || type === 'number') return this.#numberOf(control, name);
    return TEXT_TYPES.includes(type) ? value : valueOf(String(value ?? ''));
  }

  /** Whatever its `step`, but never past `min` or `max`, which a scene may count on. */
  #numberOf({ value, min, max }: Control, name: string): number | undefined {
    const shown = parseFloat(value);
    if (Number.isNaN(shown)) return this.#lastNumbers.get(name);
    const [least, most] = [parseFloat(min), parseFloat(max)];
    if (shown < least) return this.#lastNumbers.get(name) ?? least;
    if (shown > most) return this.#lastNumbers.get(name) ?? most;
    this.#lastNumbers.set(name, shown);
    return shown;
  }
}

/** By the prototypes, because a form's controls hide its members of the same name. */
function controlsOf(holder: Element): Control[] {
  const inside = Element.prototype.querySelectorAll.call(holder, '[name]');
  const isForm = Element.prototype.matches.call(holder, 'form');
  const owned = isForm ? Reflect.get(HTMLFormElement.prototype, 'elements', holder) : [];
  return [...new Set([holder, ...owned, ...inside])].filter(isControl);
}

function isControl(element: Element): element is Control {
  const isCustom = Reflect.get(element.constructor, 'formAssociated') === true;
  return isCustom || Element.prototype.matches.call(element, 'input, select, textarea');
}

function listOf(chosen: readonly { value: string }[]): Value {
  return Object.freeze(chosen.map(({ value }) => valueOf(value)));
}
