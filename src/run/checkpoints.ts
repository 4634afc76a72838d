import { countUpTo } from './count-up-to.js';
import { copyState, type StateCopy } from './state-copy.js';

const FINEST_SPACING = 30;
const MOST_BYTES = 32_000_000;
const MOST_CHECKPOINTS = 2000;
/** Thinning leaves this much of either limit, so that it is not due again at once. */
const ROOM_TO_GROW = 0.1;
/** A rewind key needs the last of a run, however long that is. */
const RECENT_SECONDS = 11;

/** What a draw painted, with all that it was given besides the state. */
export interface Fingerprint<Look> {
  readonly hash: number;
  readonly look: Look;
}

/** How a step came out. Only one with a copy of the state can be gone on from. */
export interface Checkpoint<Look> {
  readonly step: number;
  readonly copy: StateCopy | null;
  picture: Fingerprint<Look> | null;
}

/** A run's checkpoints, in order. When memory runs short, all but the recent ones thin out evenly. */
export class Checkpoints<Look> {
  bytes = 0;
  /** From this step on, the state has proved not to be plain, or to be too large. */
  #uncopyableFrom = Infinity;
  #list: Checkpoint<Look>[] = [];
  /** How many copies share each frozen object. */
  readonly #constants = new Map<object, number>();
  readonly #run: { readonly fps: number };
  #spacing = FINEST_SPACING;
  #oldSpacing = FINEST_SPACING;

  constructor(run: { readonly fps: number }) {
    this.#run = run;
  }

  get lastStep(): number {
    return this.#list.at(-1)?.step ?? 0;
  }

  /** The first step is checked too, since most faults show there already. */
  isDue(step: number): boolean {
    return step === 1 || (step > 0 && step % this.#spacing === 0);
  }

  at(step: number): Checkpoint<Look> | undefined {
    const found = this.#list[this.#countUpTo(step) - 1];
    return found?.step === step ? found : undefined;
  }

  after(step: number): Checkpoint<Look> | undefined {
    return this.#list[this.#countUpTo(step)];
  }

  /** The last one up to `step` that has a copy, and a later one to check it by. */
  startFor(step: number): Checkpoint<Look> | undefined {
    const last = Math.min(step, this.lastStep - 1, this.#uncopyableFrom - 1);
    const found = this.#list[this.#countUpTo(last) - 1];
    return found?.copy ? found : undefined;
  }

  /** Takes undefined for a state that is not to be copied. */
  add(step: number, state: unknown, picture: Fingerprint<Look> | null): void {
    const checkpoint = { step, picture, copy: step > 1 ? this.#copy(step, state) : null };
    const before = this.bytes;
    this.#list.splice(this.#countUpTo(step), 0, checkpoint);
    this.#count(checkpoint, 1);
    // The recent ones may take half of the memory.
    const least = (this.#recentSteps * (this.bytes - before)) / (MOST_BYTES / 2);
    for (this.#spacing = FINEST_SPACING; this.#spacing < least;) this.#spacing *= 2;
    if (this.#fullness > 1) this.#thinOut();
  }

  dropFrom(step: number): void {
    if (step <= this.#uncopyableFrom) this.#uncopyableFrom = Infinity;
    for (const dropped of this.#list.splice(this.#countUpTo(step - 1))) this.#count(dropped, -1);
    if (this.lastStep <= 1) this.#spacing = this.#oldSpacing = FINEST_SPACING;
  }

  dropPictures(): void {
    for (const checkpoint of this.#list) checkpoint.picture = null;
  }

  dropCopies(): void {
    for (const checkpoint of this.#list) this.#count(checkpoint, -1);
    this.#list = this.#list.map((checkpoint) => ({ ...checkpoint, copy: null }));
  }

  get #recentSteps(): number {
    return RECENT_SECONDS * this.#run.fps;
  }

  get #fullness(): number {
    return Math.max(this.bytes / MOST_BYTES, this.#list.length / MOST_CHECKPOINTS);
  }

  #copy(step: number, state: unknown): StateCopy | null {
    if (step >= this.#uncopyableFrom || state === undefined) return null;
    const copy = copyState(state);
    let bytes = copy?.bytes ?? Infinity;
    for (const constantBytes of copy?.constants.values() ?? []) bytes += constantBytes;
    if (bytes <= MOST_BYTES / 2) return copy;
    this.#uncopyableFrom = step;
    return null;
  }

  #count({ copy }: Checkpoint<Look>, sign: 1 | -1): void {
    if (!copy) return;
    this.bytes += sign * copy.bytes;
    for (const [constant, bytes] of copy.constants) {
      const before = this.#constants.get(constant) ?? 0;
      if (before + sign === 0) this.#constants.delete(constant);
      else this.#constants.set(constant, before + sign);
      if (before === 0 || before + sign === 0) this.bytes += sign * bytes;
    }
  }

  #thinOut(): void {
    const { lastStep } = this;
    const isTooFull = (): boolean => this.#fullness > 1 - ROOM_TO_GROW;
    for (;;) {
      this.#keep((step) => step % this.#oldSpacing === 0 || step >= lastStep - this.#recentSteps);
      if (!isTooFull() || this.#oldSpacing >= lastStep - this.#recentSteps) break;
      this.#oldSpacing *= 2;
    }
    // A state that has grown all at once leaves no room even for the recent ones.
    this.#keep((step) => step === lastStep || !isTooFull());
  }

  #keep(isKept: (step: number) => boolean): void {
    const kept = [];
    for (const checkpoint of this.#list) {
      if (checkpoint.step === 1 || isKept(checkpoint.step)) kept.push(checkpoint);
      else this.#count(checkpoint, -1);
    }
    this.#list = kept;
  }

  #countUpTo(step: number): number {
    return countUpTo(this.#list, step);
  }
}
