import { ByteWriter, refuseUnless } from './bytes.js';
import { ChangeReader } from './change-reader.js';
import { countUpTo } from './count-up-to.js';
import { writeChange } from './input-change.js';
import {
  IDLE_FRAME,
  isSameData,
  NONE,
  withoutEdges,
  withReleases,
  type InputFrame,
} from './input/input-frame.js';

/** Decoding can begin at every so many changes. */
const CHANGES_BETWEEN_INDEXES = 512;
const MOST_SHAPES = 65_535;
const LONGEST_SHAPE = 4095;
const MOST_NAMES = 4095;
const LONGEST_NAME = 1000;

/** The input of one update. */
export interface StepInput {
  readonly frame: InputFrame;
  /** For each held key, the step at which it was first seen down. */
  readonly heldSince: readonly number[];
}

/** A change that has been decoded, with all that it takes to go on to the next. */
interface Change extends StepInput {
  readonly step: number;
  /** What the steps after it get: the same, but for its presses and releases. */
  readonly lasting: StepInput;
  /** How many bytes, changes, shapes and names the log has up to here. */
  readonly bytes: number;
  readonly changes: number;
  readonly shapes: number;
  readonly names: number;
}

const IDLE: StepInput = { frame: IDLE_FRAME, heldSince: NONE };
const START: Change = {
  ...IDLE,
  step: 0,
  lasting: IDLE,
  bytes: 0,
  changes: 0,
  shapes: 0,
  names: 0,
};

/** The input of a step that has this frame, after the step before had `last`. */
export function inputAfter(last: StepInput, step: number, frame: InputFrame): StepInput {
  const sinceOf = (name: string): number =>
    frame.pressed.includes(name) ? step : (last.heldSince[last.frame.held.indexOf(name)] ?? step);
  return { frame, heldSince: frame.held.map(sinceOf) };
}

/**
 * The input of a run, as the bytes that are also saved. Each change is the steps since the last one,
 * the number of its shape, that shape and its new names if it is the first to have it, and its numbers.
 */
export class InputLog {
  /** How much of it has stayed as it was, since this was last set. */
  unchangedBytes = 0;
  readonly #writer = new ByteWriter();
  readonly #names: string[] = [];
  readonly #shapes: (readonly number[])[] = [];
  readonly #shapeIds = new Map<string, number>();
  readonly #indexes = [START];
  #last = START;
  /** Where it was last read. A replay goes on from there. */
  #cursor = START;

  /** It throws a `DataError` unless all of the bytes are changes, up to `end`. */
  constructor(bytes?: Uint8Array, end = 0) {
    if (bytes) this.#writer.writeBytes(bytes);
    while (this.#last.bytes < this.#writer.length) {
      this.#takeInNext();
      refuseUnless(this.#last.step <= end);
    }
  }

  get bytes(): Uint8Array {
    return this.#writer.bytes;
  }

  get size(): number {
    return this.#writer.length;
  }

  get hasRoom(): boolean {
    return this.#shapes.length < MOST_SHAPES;
  }

  get firstStep(): number {
    return this.#stepAfter(START);
  }

  at(step: number): StepInput {
    const change = this.#changeAt(step);
    return change.step === step ? change : change.lasting;
  }

  /** Whatever the last frame held, and this one does not, is released in it. */
  append(step: number, live: InputFrame): void {
    const before = this.#last.lasting.frame;
    if (isSameData(live, before)) return;
    const [writer, numbers] = [this.#writer, new ByteWriter()];
    const names = [...this.#names];
    const idOf = (name: string): number =>
      names.includes(name) ? names.indexOf(name) : names.push(name) - 1;
    const shape = writeChange(withReleases(before, live), before, numbers, idOf);
    const id = this.#shapeIds.get(String(shape));
    writer.writeCount(step - this.#last.step);
    writer.writeCount(id ?? this.#shapes.length);
    if (id === undefined) {
      writer.writeCount(shape.length);
      for (const token of shape) writer.writeCount(token);
      writer.writeCount(names.length - this.#names.length);
      for (const name of names.slice(this.#names.length)) writer.writeText(name);
    }
    writer.writeBytes(numbers.bytes);
    // The update gets what is read back, so that it cannot differ from its replay.
    this.#takeInNext();
  }

  /** Drops the changes after a step. */
  cut(step: number): void {
    const last = (this.#last = this.#cursor = this.#changeAt(step));
    this.#writer.length = last.bytes;
    this.unchangedBytes = Math.min(this.unchangedBytes, last.bytes);
    this.#names.length = last.names;
    for (const shape of this.#shapes.splice(last.shapes)) this.#shapeIds.delete(String(shape));
    this.#indexes.length = countUpTo(this.#indexes, step);
  }

  #takeInNext(): void {
    const last = (this.#last = this.#readAfter(this.#last));
    if (last.changes % CHANGES_BETWEEN_INDEXES === 0) this.#indexes.push(last);
  }

  #changeAt(step: number): Change {
    if (step >= this.#last.step) return this.#last;
    const index = this.#indexes[countUpTo(this.#indexes, step) - 1] as Change;
    let change = this.#cursor.step > step || this.#cursor.step < index.step ? index : this.#cursor;
    while (this.#stepAfter(change) <= step) change = this.#readAfter(change);
    return (this.#cursor = change);
  }

  #stepAfter({ step, bytes }: Change): number {
    return bytes < this.size ? step + this.#writer.readerAt(bytes).readCount() : Infinity;
  }

  #readAfter(last: Change): Change {
    const reader = this.#writer.readerAt(last.bytes);
    const step = last.step + reader.readCount();
    const id = reader.readCount(MOST_SHAPES);
    refuseUnless(step > last.step && id <= last.shapes);
    let { shapes, names } = last;
    if (id === shapes) {
      const shape = reader.readList(LONGEST_SHAPE, () => reader.readCount());
      this.#shapes[shapes++] = shape;
      this.#shapeIds.set(String(shape), id);
      const newNames = reader.readList(MOST_NAMES - names, () => reader.readText(LONGEST_NAME));
      for (const name of newNames) this.#names[names++] = name;
    }
    const change = new ChangeReader(this.#shapes[id] as number[], reader, this.#names);
    const { frame, heldSince } = inputAfter(last, step, change.readFrame(last.lasting.frame));
    const lasting = { frame: withoutEdges(frame), heldSince };
    return {
      step,
      frame,
      heldSince,
      lasting,
      bytes: reader.offset,
      changes: last.changes + 1,
      shapes,
      names,
    };
  }
}
