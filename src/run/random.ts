// The numbers for a seed must never change: figures and saved games depend on them.

export type EventKind = 'setup' | 'update' | 'draw';

const STREAMS: Record<EventKind, number> = { setup: 1, update: 2, draw: 3 };
/** After these, a change of one bit in the start has reached every bit of the output. */
const WARM_UP_ROUNDS = 15;
const DEFAULT_SEED = hashOf('0');

/** Chris Doty-Humphrey's sfc32, started afresh for each event from the seed, its kind and its frame. */
export class Random {
  #seed = DEFAULT_SEED;
  #kind: EventKind = 'setup';
  #frame = 0;
  /** Most events ask for no number, so the start waits for the first. */
  #isStarted = false;
  readonly #state = { a: 0, b: 0, c: 0, counter: 0 };

  setSeed(seed: string): void {
    this.#seed = hashOf(seed);
  }

  beginEvent(kind: EventKind, frame: number): void {
    this.#kind = kind;
    this.#frame = frame;
    this.#isStarted = false;
  }

  readonly next = (): number => {
    if (!this.#isStarted) this.#start();
    return (this.#advance() >>> 0) / 2 ** 32;
  };

  #start(): void {
    const state = this.#state;
    [state.a, state.b] = this.#seed;
    state.c = this.#frame | 0;
    state.counter = STREAMS[this.#kind];
    for (let round = 0; round < WARM_UP_ROUNDS; round += 1) this.#advance();
    this.#isStarted = true;
  }

  #advance(): number {
    const state = this.#state;
    const result = (state.a + state.b + state.counter) | 0;
    state.counter = (state.counter + 1) | 0;
    state.a = state.b ^ (state.b >>> 9);
    state.b = (state.c + (state.c << 3)) | 0;
    state.c = (((state.c << 21) | (state.c >>> 11)) + result) | 0;
    return result;
  }
}

/** The two halves of the 64-bit FNV-1a hash of the text's UTF-16 code units. */
function hashOf(text: string): [number, number] {
  let hash = 0xcbf29ce484222325n;
  for (let index = 0; index < text.length; index += 1) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(index))) * 0x100000001b3n);
  }
  return [Number(BigInt.asIntN(32, hash)), Number(BigInt.asIntN(32, hash >> 32n))];
}
