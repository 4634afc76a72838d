import {
  isSameSeen,
  NONE,
  NOTHING_SEEN,
  untouched,
  withoutEdges,
  withReleases,
  type Seen,
} from '../../input/state/seen.js';

/** What an update gets from outside the run. */
export interface Given<Outside> {
  readonly seen: Seen;
  /** For each held key, the step at which it was first seen down. */
  readonly heldSince: readonly number[];
  /** The parameters and the size. It is the same object for as long as they are the same. */
  readonly outside: Outside;
}

/** It holds from its step until the next one's, but for its presses and releases. */
interface Change<Outside> extends Given<Outside> {
  readonly step: number;
}

/** What each update of a run was given: only the changes. */
export class RunRecord<Outside> {
  /** The last step that is settled. Those after it have no input, until they are played. */
  end = 0;
  #start: Change<Outside>;
  #changes: Change<Outside>[] = [];

  constructor(outside: Outside) {
    this.#start = { step: 0, seen: NOTHING_SEEN, heldSince: NONE, outside };
  }

  get length(): number {
    return this.#changes.length;
  }

  /** Past the end, the outside is the `present` one. */
  at(step: number, present: Outside): Given<Outside> {
    const change = this.#changeAt(step);
    if (step <= this.end)
      return change.step === step ? change : { ...change, seen: withoutEdges(change.seen) };
    const idle = untouched(change.seen);
    const seen = step === this.end + 1 ? withReleases(change.seen, idle) : idle;
    return { seen, heldSince: NONE, outside: present };
  }

  /** Settles a step past the end. Returns whether it differs from what a seek would have given it. */
  write(step: number, live: Seen, present: Outside): boolean {
    const { seen: assumed } = this.at(step, present);
    this.endAt(step - 1, present);
    const seen = withReleases(this.#last.seen, live);
    this.#append(seen, present);
    return !isSameSeen(seen, assumed);
  }

  /** Drops what comes after a step, or settles the steps up to it as a seek gave them. */
  endAt(step: number, present: Outside): void {
    if (step > this.end) this.#append(this.at(this.end + 1, present).seen, present);
    while (this.#last.step > step) this.#changes.pop();
    this.end = step;
  }

  /** Gives every step one outside. Returns whether they had several. */
  setOutside(outside: Outside): boolean {
    const wasChanged = this.#changes.some((change) => change.outside !== this.#start.outside);
    this.#start = { ...this.#start, outside };
    this.#changes = this.#changes.map((change) => ({ ...change, outside }));
    return wasChanged;
  }

  get #last(): Change<Outside> {
    return this.#changes.at(-1) ?? this.#start;
  }

  #append(seen: Seen, outside: Outside): void {
    const last = this.#last;
    const step = (this.end += 1);
    if (outside === last.outside && isSameSeen(seen, withoutEdges(last.seen))) return;
    const sinceOf = (name: string): number =>
      seen.pressed.includes(name) ? step : (last.heldSince[last.seen.held.indexOf(name)] ?? step);
    this.#changes.push({
      step,
      seen,
      outside,
      heldSince: seen.held.length > 0 ? seen.held.map(sinceOf) : NONE,
    });
  }

  #changeAt(step: number): Change<Outside> {
    if (this.#last.step <= step) return this.#last;
    let [low, high] = [-1, this.#changes.length - 1];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((this.#changes[middle]?.step ?? Infinity) <= step) low = middle;
      else high = middle;
    }
    return this.#changes[low] ?? this.#start;
  }
}
