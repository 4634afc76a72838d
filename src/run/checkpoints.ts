import { copyPlainData, type Copy } from './plain-data.js';

const FIRST_SPACING = 30;
const MOST_BYTES = 32_000_000;

export interface Checkpoint extends Copy {
  readonly step: number;
}

/** Copies of a state: the earliest of each stretch of steps. The stretches double when memory runs short. */
export class Checkpoints {
  #byStretch = new Map<number, Checkpoint>();
  #spacing = FIRST_SPACING;
  #bytes = 0;
  /** From this step on, the state has proved not to be plain, or to be too large. */
  #uncopyableFrom = Infinity;

  get bytes(): number {
    return this.#bytes;
  }

  /** Keeps a copy, if one is due at this step. */
  offer(step: number, state: unknown): void {
    const kept = this.#byStretch.get(this.#stretchOf(step));
    if ((kept && kept.step <= step) || step >= this.#uncopyableFrom) return;
    const copy = copyPlainData(state);
    if (!copy || copy.bytes > MOST_BYTES) return void (this.#uncopyableFrom = step);
    this.#byStretch.set(this.#stretchOf(step), { ...copy, step });
    this.#bytes += copy.bytes - (kept?.bytes ?? 0);
    while (this.#bytes > MOST_BYTES) {
      this.#spacing *= 2;
      this.#keep([...this.#byStretch.values()]);
    }
  }

  /** The latest one after `after` and no later than `step`. */
  latest(after: number, step: number): Checkpoint | undefined {
    for (let stretch = this.#stretchOf(step); stretch >= this.#stretchOf(after); stretch -= 1) {
      const kept = this.#byStretch.get(stretch);
      if (kept && kept.step <= step) return kept.step > after ? kept : undefined;
    }
    return undefined;
  }

  dropFrom(step: number): void {
    if (step <= this.#uncopyableFrom) this.#uncopyableFrom = Infinity;
    if (this.#byStretch.size === 0) return;
    this.#keep([...this.#byStretch.values()].filter((kept) => kept.step < step));
    if (this.#byStretch.size === 0) this.#spacing = FIRST_SPACING;
  }

  #keep(checkpoints: Checkpoint[]): void {
    // The earliest of a stretch comes last, and so stays.
    checkpoints.sort((a, b) => b.step - a.step);
    this.#byStretch = new Map(checkpoints.map((kept) => [this.#stretchOf(kept.step), kept]));
    this.#bytes = 0;
    for (const { bytes } of this.#byStretch.values()) this.#bytes += bytes;
  }

  #stretchOf(step: number): number {
    return Math.floor(step / this.#spacing);
  }
}
