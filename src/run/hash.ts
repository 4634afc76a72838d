const FLOAT = new Float32Array(1);
const BITS = new Int32Array(FLOAT.buffer);

/** A running 32-bit hash. Saved runs hold its values, so it must never change. */
export class Hash {
  value = 0;

  addWord(word: number): void {
    const mixed = Math.imul((this.value ^ word) + 1, 0x9e3779b1);
    this.value = mixed ^ (mixed >>> 15);
  }

  /** As a 32-bit float, which hides the last digits, where engines differ. */
  addNumber(number: number): void {
    FLOAT[0] = Math.fround(number) + 0;
    this.addWord(Number.isNaN(number) ? -1 : (BITS[0] as number));
  }

  addText(text: string): void {
    this.addWord(text.length);
    for (let index = 0; index < text.length; index += 1) this.addWord(text.charCodeAt(index));
  }
}
