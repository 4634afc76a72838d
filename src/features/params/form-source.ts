import { warn } from '../../core/warn.js';
import { listen, type HostWindow, type Stop } from '../../element/page/listen.js';
import { nextTask } from '../../engine/frame-clock.js';
import type { Source } from './params.js';
import { valueOf, type Entries, type Value } from './values.js';

const TEXT_TYPES = ['text', 'textarea', 'search', 'url', 'tel', 'email'];
const TYPES_LEFT_OUT = ['password', 'file', 'button', 'submit', 'reset', 'image'];
/** Frameworks write `value` when their own state changes, which fires no event. */
const ATTRIBUTES = ['id', 'name', 'type', 'value', 'checked', 'selected', 'min', 'max', 'step'];

type Control = Pick<HTMLInputElement, 'type' | 'value' | 'checked' | 'validity'> & Element;

/** The form controls in one `#id`. */
export class FormSource implements Source {
  readonly #host: Element;
  readonly #id: string;
  /** For a field that is empty or invalid in the middle of an edit. */
  readonly #lastNumbers = new Map<string, number>();
  #holder: Element | null = null;
  #wasReported = false;

  constructor(host: Element, id: string) {
    this.#host = host;
    this.#id = id;
  }

  *read(): Entries {
    const holder = (this.#holder = this.#find());
    if (!holder) return;
    // Here and below by the prototype, because a form's controls hide its members of the same name.
    const inside = Element.prototype.querySelectorAll.call(holder, '[name]');
    for (const control of [holder, ...inside].filter(isControl)) {
      const name = control.getAttribute('name') || (control === holder ? this.#id : '');
      const value = name ? this.#valueOf(control, name) : undefined;
      if (value !== undefined) yield [name, value];
    }
  }

  watch(window: HostWindow, onChange: () => void): Stop[] {
    const root = this.#host.getRootNode();
    const holds = (node: unknown): boolean =>
      this.#holder !== null && Node.prototype.contains.call(this.#holder, node as Node);
    const onEdit = ({ target }: Event): unknown => holds(target) && onChange();
    const observer = new window.MutationObserver((records) => {
      const isChanged = records.some((record) => holds(record.target) && mayChangeControls(record));
      if (isChanged || this.#find() !== this.#holder) onChange();
    });
    observer.observe(root, { subtree: true, childList: true, attributeFilter: ATTRIBUTES });
    let isStopped = false;
    // A task later, as a framework may render the form just after the element.
    const checkSoon = (): unknown => nextTask().then(() => isStopped || this.#reportIfMissing());
    if (window.document.readyState === 'complete') checkSoon();
    return [
      ...['input', 'change'].map((type) => listen(root, type, onEdit, { capture: true })),
      listen(root, 'reset', onChange, { capture: true }),
      listen(window, 'load', checkSoon),
      // A browser fills a form in again when the visitor comes back to the page.
      listen(window, 'pageshow', onChange),
      () => observer.disconnect(),
      () => (isStopped = true),
    ];
  }

  #find(): Element | null {
    const root = this.#host.getRootNode() as Document | ShadowRoot | Element;
    if ('getElementById' in root) return root.getElementById(this.#id);
    return (
      [root, ...root.querySelectorAll('[id]')].find(
        (each) => each.getAttribute('id') === this.#id,
      ) ?? null
    );
  }

  #reportIfMissing(): void {
    if (this.#wasReported || this.#find()) return;
    this.#wasReported = true;
    warn(
      `params-from names #${this.#id}, but no element in the same document or shadow tree has that id.`,
    );
  }

  #valueOf(control: Control, name: string): Value {
    const { type, value, checked } = control;
    if (TYPES_LEFT_OUT.includes(type)) return undefined;
    if (type === 'checkbox') return checked;
    if (type === 'radio' && !checked) return undefined;
    if (type !== 'range' && type !== 'number')
      return TEXT_TYPES.includes(type) ? value : valueOf(String(value ?? ''));
    if (value !== '' && control.validity.valid) this.#lastNumbers.set(name, Number(value));
    return this.#lastNumbers.get(name);
  }
}

function isControl(element: Element): element is Control {
  const isCustom = Reflect.get(element.constructor, 'formAssociated') === true;
  return isCustom || Element.prototype.matches.call(element, 'input, select, textarea');
}

/** A read-out beside a slider may change its text on every frame. */
function mayChangeControls({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  if (type === 'attributes' || target.nodeName === 'TEXTAREA') return true;
  return [...addedNodes, ...removedNodes].some((node) => node.nodeType !== Node.TEXT_NODE);
}
