// Browsers and Node have it, but the language's own types do not.
declare const DOMException: new (message: string, name: string) => Error;

const SCRATCH = new DataView(new ArrayBuffer(8));
const SCRATCH_BYTES = new Uint8Array(SCRATCH.buffer);
/** The most that `writeCount` takes: four bytes of seven bits. */
export const MOST_COUNT = 2 ** 28 - 1;

/** Throws the error for text that cannot be a run. */
export function refuseRun(problem: string): never {
  throw new DOMException(`<game-canvas>: The saved run ${problem}.`, 'DataError');
}

export function refuseUnless(isSound: unknown, problem = 'is damaged'): asserts isSound {
  if (!isSound) refuseRun(problem);
}

export class ByteWriter {
  length = 0;
  #buffer = new Uint8Array(0);

  /** A view, which is good until the next write. */
  get bytes(): Uint8Array {
    return this.#buffer.subarray(0, this.length);
  }

  readerAt(offset: number): ByteReader {
    return new ByteReader(this.#buffer, offset, this.length);
  }

  writeByte(byte: number): void {
    this.#makeRoom(1);
    this.#buffer[this.length++] = byte;
  }

  writeBytes(bytes: Uint8Array): void {
    this.#makeRoom(bytes.length);
    this.#buffer.set(bytes, this.length);
    this.length += bytes.length;
  }

  /** Seven bits a byte, the lowest first. The top bit says that more follow. */
  writeCount(count: number): void {
    for (; count > 127; count >>>= 7) this.writeByte((count & 127) | 128);
    this.writeByte(count);
  }

  writeFloat(value: number, size: 4 | 8): void {
    if (size === 4) SCRATCH.setFloat32(0, value);
    else SCRATCH.setFloat64(0, value);
    for (let index = 0; index < size; index += 1) this.writeByte(SCRATCH.getUint8(index));
  }

  writeText(text: string): void {
    this.writeCount(text.length);
    for (let index = 0; index < text.length; index += 1) this.writeCount(text.charCodeAt(index));
  }

  /** By an eighth, as the spare room of a long record counts towards its size. */
  #makeRoom(count: number): void {
    const needed = this.length + count;
    if (needed <= this.#buffer.length) return;
    const buffer = new Uint8Array(needed + 64 + (needed >> 3));
    buffer.set(this.bytes);
    this.#buffer = buffer;
  }
}

/** Reads what a `ByteWriter` wrote, or what a stranger claims that it did. */
export class ByteReader {
  offset: number;
  readonly #bytes: Uint8Array;
  readonly #end: number;

  constructor(bytes: Uint8Array, offset = 0, end = bytes.length) {
    this.#bytes = bytes;
    this.offset = offset;
    this.#end = end;
  }

  get left(): number {
    return this.#end - this.offset;
  }

  readByte(): number {
    refuseUnless(this.offset < this.#end);
    return this.#bytes[this.offset++] as number;
  }

  readRest(): Uint8Array {
    return this.#bytes.subarray(this.offset, this.#end);
  }

  readCount(most = MOST_COUNT): number {
    let count = 0;
    for (let shift = 0, byte = 128; byte > 127; shift += 7) {
      refuseUnless(shift < 28);
      byte = this.readByte();
      count |= (byte & 127) << shift;
    }
    refuseUnless(count <= most, 'is past the limits');
    return count;
  }

  /** Each item takes a byte at least, so a count that is only claimed costs nothing. */
  readList<Item>(most: number, readItem: () => Item): Item[] {
    const length = this.readCount(most);
    refuseUnless(length <= this.left);
    return Array.from({ length }, readItem);
  }

  readFloat(size: 4 | 8): number {
    for (let index = 0; index < size; index += 1) SCRATCH_BYTES[index] = this.readByte();
    return size === 4 ? SCRATCH.getFloat32(0) : SCRATCH.getFloat64(0);
  }

  readText(longest: number): string {
    return this.readList(longest, () => String.fromCharCode(this.readCount(0xffff))).join('');
  }
}
