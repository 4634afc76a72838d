// The numbers for a seed must never change: figures and saved games depend on them.

export type EventKind = 'setup' | 'update' | 'draw';

const STREAMS: Record<EventKind, number> = { setup: 1, update: 2, draw: 3 };
/** Those of `Math.random()` come after. */
const MATH_STREAMS = 3;
/** After these, a change of one bit in the start has reached every bit of the output. */
const WARM_UP_ROUNDS = 15;
const DEFAULT_SEED = hashOf('0');

/** What `Math.random()` gives at present, and what it was before any scene's event. */
let presentStream: Stream | null = null;
let usualRandom = Math.random;

/** It is one function for good, so that a library which keeps it has the right numbers at any time. */
function random(): number {
  return presentStream ? presentStream.next() : usualRandom();
}

/** A scene's numbers, started afresh for each event from the seed, the event's kind and its frame. */
export class Random {
  #seed = DEFAULT_SEED;
  readonly #own = new Stream();
  readonly #ofMath = new Stream();

  setSeed(seed: string): void {
    this.#seed = hashOf(seed);
  }

  beginEvent(kind: EventKind, frame: number): void {
    this.#own.begin(this.#seed, STREAMS[kind], frame);
    this.#ofMath.begin(this.#seed, STREAMS[kind] + MATH_STREAMS, frame);
  }

  readonly next = (): number => this.#own.next();

  /** Has `Math.random()` follow the seed too, while some work is done. */
  seedingMath(work: () => void): void {
    const [outerStream, outerRandom] = [presentStream, Math.random];
    if (!outerStream && outerRandom !== random) usualRandom = outerRandom;
    presentStream = this.#ofMath;
    Math.random = random;
    try {
      work();
    } finally {
      presentStream = outerStream;
      Math.random = outerRandom;
    }
  }
}

/** Chris Doty-Humphrey's sfc32. */
class Stream {
  #a = 0;
  #b = 0;
  #c = 0;
  #counter = 0;
  /** Most events ask for no number, so the warm-up waits for the first. */
  #isWarm = false;

  begin(seed: readonly [number, number], stream: number, frame: number): void {
    this.#a = seed[0];
    this.#b = seed[1];
    this.#c = frame | 0;
    this.#counter = stream;
    this.#isWarm = false;
  }

  next(): number {
    if (!this.#isWarm) for (let round = 0; round < WARM_UP_ROUNDS; round += 1) this.#advance();
    this.#isWarm = true;
    return (this.#advance() >>> 0) / 2 ** 32;
  }

  #advance(): number {
    const result = (this.#a + this.#b + this.#counter) | 0;
    this.#counter = (this.#counter + 1) | 0;
    this.#a = this.#b ^ (this.#b >>> 9);
    this.#b = (this.#c + (this.#c << 3)) | 0;
    this.#c = (((this.#c << 21) | (this.#c >>> 11)) + result) | 0;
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
