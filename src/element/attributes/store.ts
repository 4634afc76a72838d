import {
  complaintAbout,
  isOff,
  parseChoice,
  parseSwitch,
  textFor,
  type Parser,
} from '../../core/parsers.js';

/** Remembered, because every new element asks for every name. */
const propertyNames = new Map<string, string>();

export function propertyNameOf(attribute: string): string {
  let name = propertyNames.get(attribute);
  if (name === undefined) {
    name = attribute.replace(/-(.)/g, (_, letter: string) => letter.toUpperCase());
    propertyNames.set(attribute, name);
  }
  return name;
}

/** Reads and writes one element's attributes. They are the only store, so no property can disagree. */
export class AttributeStore {
  readonly #element: Element;
  /** The last text parsed for each attribute, so that a bad value is reported once. */
  readonly #parsed = new Map<string, { text: string | null; value: unknown }>();

  constructor(element: Element) {
    this.#element = element;
  }

  read<Value>(name: string, parse: Parser<Value, unknown>): Value {
    const text = this.#element.getAttribute(name);
    let entry = this.#parsed.get(name);
    if (entry?.text !== text) {
      entry = { text, value: parse(text, complaintAbout(name), name) };
      this.#parsed.set(name, entry);
    }
    return entry.value as Value;
  }

  write(name: string, parse: Parser<unknown, unknown>, value: unknown): void {
    const isSwitch = parse === parseSwitch;
    const text = textFor(parse, value);
    if (text === null || (isSwitch && isOff(text))) this.#element.removeAttribute(name);
    else
      this.#element.setAttribute(
        name,
        value === true && (isSwitch || parse === parseChoice) ? '' : text,
      );
  }
}
