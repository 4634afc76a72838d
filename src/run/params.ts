import { isSameData } from './input/input-frame.js';
import type { EventKind } from './random.js';

export type ParamItem = number | boolean | string;

/** What the page tells a scene, by name. */
export type Params = Readonly<Record<string, ParamItem | readonly ParamItem[] | undefined>>;

export function changedNames(before: Params, after: Params): string[] {
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...names].filter((name) => !isSameData(before[name], after[name]));
}

/** An attribute with no value. A scene asks for one by `in`, which cannot be seen while it is there. */
export function isFlag(value: Params[string]): boolean {
  return value === '';
}

/** Notes which kind of event reads which parameter, which decides what a change must run again. */
export class ParamReads {
  /** That of the event being sent. */
  reader: EventKind | null = null;
  readonly #reads: Record<EventKind, Set<string>> = {
    setup: new Set(),
    update: new Set(),
    draw: new Set(),
  };
  readonly #watched = new WeakMap<Params, Params>();
  /** Hears of the names that are asked for and are not there yet. */
  readonly #prototype: object = new Proxy(
    {},
    {
      get: (target, name, receiver) =>
        Reflect.get(target, this.#noteMissing(name), receiver) as unknown,
      has: (target, name) => Reflect.has(target, this.#noteMissing(name)),
    },
  );

  /** The names that a run depends on. */
  get ofRun(): string[] {
    return [...new Set([...this.#reads.setup, ...this.#reads.update])];
  }

  /** At least as many as those. */
  get count(): number {
    return this.#reads.setup.size + this.#reads.update.size;
  }

  isReadBy(reader: EventKind, names: readonly string[]): boolean {
    return names.some((name) => this.#reads[reader].has(name));
  }

  /** Spreading cannot be seen, but reading several and leaving none out is a sign of it. */
  mayBeSpreadBy(reader: EventKind, params: Params): boolean {
    const reads = this.#reads[reader];
    return reads.size > 1 && Object.keys(params).every((name) => reads.has(name));
  }

  changesRun(names: readonly string[]): boolean {
    return this.isReadBy('setup', names) || this.isReadBy('update', names);
  }

  /** With getters, and not as a proxy, which could not be cloned or sent in a message. */
  watch(params: Params): Params {
    let watched = this.#watched.get(params);
    if (!watched) {
      const getters = Object.entries(params).map(([name, value]) => {
        const get = (): Params[string] => {
          this.#note(name);
          return value;
        };
        return [name, { get, enumerable: true }] as const;
      });
      watched = Object.freeze(
        Object.create(this.#prototype, Object.fromEntries(getters)) as Params,
      );
      this.#watched.set(params, watched);
    }
    return watched;
  }

  #noteMissing(name: string | symbol): string | symbol {
    if (typeof name === 'string' && !(name in Object.prototype)) this.#note(name);
    return name;
  }

  #note(name: string): void {
    if (this.reader) this.#reads[this.reader].add(name);
  }
}

/** The parameters of `chosen` for some names, and of `others` for the rest. Either one itself, if it will do. */
export function withParamsOf(
  chosen: Params,
  others: Params,
  isChosen: (name: string) => boolean,
): Params {
  const differing = changedNames(chosen, others);
  if (differing.every(isChosen)) return chosen;
  if (!differing.some(isChosen)) return others;
  const entries = [
    ...Object.entries(others).filter(([name]) => !isChosen(name)),
    ...Object.entries(chosen).filter(([name]) => isChosen(name)),
  ];
  return Object.freeze(Object.fromEntries(entries));
}
