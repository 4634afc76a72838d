// The page keeps a copy of a worker's run, so that `saveRun()` can answer at once. A run mostly
// grows at its end, so each report has only what has changed.
import type { KeptRun } from '../engine/player.js';
import type { Simulation } from '../engine/simulation.js';
import { ByteWriter } from '../run/bytes.js';
import type { EnvironmentChange, RunData } from '../run/record.js';

/** The first `from` items stay, and these follow. */
interface Tail<Items> {
  readonly from: number;
  readonly items: Items;
}

export interface RunPatch
  extends Omit<KeptRun, 'data'>, Omit<RunData, 'input' | 'environments' | 'checksums'> {
  readonly input: Tail<Uint8Array>;
  readonly environments: Tail<readonly EnvironmentChange[]>;
  readonly checksums: Tail<readonly number[]>;
}

/** The worker's side. */
export class RunSender {
  readonly #environments: EnvironmentChange[] = [];
  readonly #checksums: number[] = [];

  /** What has changed since the last call. */
  patchOf(simulation: Simulation | null): RunPatch | null {
    const kept = simulation?.kept;
    if (!kept) return null;
    const { data, ...status } = kept;
    const log = simulation.inputLog;
    const from = log.unchangedBytes;
    log.unchangedBytes = log.size;
    return {
      ...status,
      ...data,
      input: { from, items: data.input.slice(from) },
      environments: tailOf(data.environments, this.#environments),
      checksums: tailOf(data.checksums, this.#checksums),
    };
  }
}

/** The page's side. */
export class RunMirror {
  readonly #input = new ByteWriter();
  readonly #environments: EnvironmentChange[] = [];
  readonly #checksums: number[] = [];

  /** The run that it gives is good until the next call. */
  apply({
    input,
    environments,
    checksums,
    isLoaded,
    isReplaying,
    savableUpTo,
    ...rest
  }: RunPatch): KeptRun {
    this.#input.length = input.from;
    this.#input.writeBytes(input.items);
    const data = {
      ...rest,
      input: this.#input.bytes,
      environments: applyTail(environments, this.#environments),
      checksums: applyTail(checksums, this.#checksums),
    };
    return { data, isLoaded, isReplaying, savableUpTo };
  }
}

/** It also brings `sent` up to date. */
function tailOf<Item>(present: readonly Item[], sent: Item[]): Tail<readonly Item[]> {
  let from = 0;
  while (from < sent.length && sent[from] === present[from]) from += 1;
  const tail = { from, items: present.slice(from) };
  applyTail(tail, sent);
  return tail;
}

function applyTail<Item>({ from, items }: Tail<readonly Item[]>, list: Item[]): Item[] {
  list.length = from;
  for (const item of items) list.push(item);
  return list;
}
