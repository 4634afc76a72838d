import type { EventKind } from './random.js';

/** What the page tells a scene, by name. */
export type Params = Readonly<Record<string, number | boolean | string | undefined>>;

export function changedNames(before: Params, after: Params): string[] {
  const names = new Set([...Object.keys(before), ...Object.keys(after)]);
  return [...names].filter((name) => !Object.is(before[name], after[name]));
}

/** Stands for every name, also those that come later. */
const ALL = Symbol();

/** Notes which kind of event reads which parameter, which decides what a change must run again. */
export class ParamReads {
  /** That of the event being sent. */
  reader: EventKind | null = null;
  readonly #reads: Record<EventKind, Set<PropertyKey>> = {
    setup: new Set(),
    update: new Set(),
    draw: new Set(),
  };
  readonly #watched = new WeakMap<Params, Params>();

  isReadBy(reader: EventKind, names: readonly string[]): boolean {
    const reads = this.#reads[reader];
    return names.some((name) => reads.has(ALL) || reads.has(name));
  }

  changesRun(names: readonly string[]): boolean {
    return this.isReadBy('setup', names) || this.isReadBy('update', names);
  }

  /** A proxy, because reading a parameter that is not there yet counts too. */
  watch(params: Params): Params {
    let watched = this.#watched.get(params);
    if (!watched) {
      watched = new Proxy(params, {
        get: (target, name) => Reflect.get(target, this.#note(name)),
        has: (target, name) => Reflect.has(target, this.#note(name)),
        getOwnPropertyDescriptor: (target, name) =>
          Reflect.getOwnPropertyDescriptor(target, this.#note(name)),
        ownKeys: (target) => {
          this.#note(ALL);
          return Reflect.ownKeys(target);
        },
      });
      this.#watched.set(params, watched);
    }
    return watched;
  }

  #note(name: PropertyKey): PropertyKey {
    if (this.reader) this.#reads[this.reader].add(name);
    return name;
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
