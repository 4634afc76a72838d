import type { Point } from '../core/geometry.js';
import { refuseUnless, type ByteReader } from './bytes.js';
import { FIRST_REPEAT, heldAfter, MOST_ITEMS, SINGLE, WHOLE } from './input-change.js';
import { NONE, type InputFrame } from './input/input-frame.js';
import type { ListedPointer, PadState, PrimaryPointer } from './input/input.js';
import type { Tilts } from './input/signals.js';

/** Reads what `writeChange` wrote. Field by field, as going by its table would double the time of a step. */
export class ChangeReader {
  readonly #shape: readonly number[];
  readonly #numbers: ByteReader;
  readonly #names: readonly string[];
  readonly #sizes: number[] = [];
  #next = 0;

  constructor(shape: readonly number[], numbers: ByteReader, names: readonly string[]) {
    this.#shape = shape;
    this.#numbers = numbers;
    this.#names = names;
  }

  /** `before` has no presses or releases. */
  readFrame(before: InputFrame): InputFrame {
    const changed = this.#token();
    const frame = {
      pressed: changed & 1 ? this.#list(() => this.#name()) : before.pressed,
      released: changed & 2 ? this.#list(() => this.#name()) : before.released,
      pointer: changed & 4 ? this.#primaryPointer(before.pointer) : before.pointer,
      pointers:
        changed & 8
          ? this.#list((at) => this.#listedPointer(before.pointers[at]))
          : before.pointers,
      wheel: changed & 16 ? this.#place(before.wheel) : before.wheel,
      tilts: changed & 32 ? this.#list((at) => this.#tilt(before.tilts[at])) : before.tilts,
      leftStick: changed & 64 ? this.#place(before.leftStick) : before.leftStick,
      rightStick: changed & 128 ? this.#place(before.rightStick) : before.rightStick,
      pads: changed & 256 ? this.#pads(before.pads) : before.pads,
      held: changed & 1024 ? this.#list(() => this.#name()) : NONE,
    };
    const listsHeld = changed & 512;
    if (!listsHeld) frame.held = heldAfter(before.held, frame);
    refuseUnless(frame.held.length <= MOST_ITEMS);
    return frame;
  }

  #primaryPointer(old: PrimaryPointer): PrimaryPointer {
    const changed = this.#token();
    return {
      x: changed & 1 ? this.#number() : old.x,
      y: changed & 2 ? this.#number() : old.y,
      down: turned(changed & 4, old.down),
      pressed: turned(changed & 8, old.pressed),
      released: turned(changed & 16, old.released),
      over: turned(changed & 32, old.over),
    };
  }

  #listedPointer(old: ListedPointer | undefined): ListedPointer {
    const changed = this.#token();
    return {
      id: changed & 1 ? this.#number() : existing(old).id,
      x: changed & 2 ? this.#number() : existing(old).x,
      y: changed & 4 ? this.#number() : existing(old).y,
      down: turned(changed & 8, old?.down),
      pressed: turned(changed & 16, old?.pressed),
      released: turned(changed & 32, old?.released),
    };
  }

  #tilt(old: Tilts[number] | undefined): Tilts[number] {
    const changed = this.#token();
    return {
      name: changed & 1 ? this.#name() : existing(old).name,
      level: changed & 2 ? this.#number() : existing(old).level,
    };
  }

  #pads(old: InputFrame['pads']): InputFrame['pads'] {
    refuseUnless(this.#token() === old.length);
    return [this.#pad(old[0]), this.#pad(old[1]), this.#pad(old[2]), this.#pad(old[3])];
  }

  #pad(old: PadState): PadState {
    const changed = this.#token();
    return {
      connected: turned(changed & 1, old.connected),
      leftStick: changed & 2 ? this.#place(old.leftStick) : old.leftStick,
      rightStick: changed & 4 ? this.#place(old.rightStick) : old.rightStick,
    };
  }

  #place(old: Point): Point {
    const changed = this.#token();
    return { x: changed & 1 ? this.#number() : old.x, y: changed & 2 ? this.#number() : old.y };
  }

  #list<Item>(readItem: (index: number) => Item): readonly Item[] {
    const length = this.#token();
    refuseUnless(length <= MOST_ITEMS);
    const items = [];
    while (items.length < length) items.push(readItem(items.length));
    return items;
  }

  #name(): string {
    return existing(this.#names[this.#token()]);
  }

  #number(): number {
    const token = this.#token();
    const kind = token >> 1;
    const size =
      kind < FIRST_REPEAT ? this.#newSize(kind) : existing(this.#sizes[kind - FIRST_REPEAT]);
    return token & 1 ? -size : size;
  }

  #newSize(kind: number): number {
    const numbers = this.#numbers;
    const size = kind === WHOLE ? numbers.readCount() : numbers.readFloat(kind === SINGLE ? 4 : 8);
    refuseUnless(Number.isFinite(size));
    this.#sizes.push(size);
    return size;
  }

  #token(): number {
    return existing(this.#shape[this.#next++]);
  }
}

function turned(isChanged: number, old = false): boolean {
  return isChanged ? !old : old;
}

/** Passes on something that a change refers to, which damaged text may lack. */
function existing<Value>(value: Value | undefined): Value {
  refuseUnless(value !== undefined);
  return value;
}
