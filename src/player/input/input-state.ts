import type { Point } from '../../core/geometry.js';
import { warn } from '../warn.js';
import { ORIGIN } from './input.js';
import type { Input, InputSignal, InputSource, PointerState } from './input.js';
import { Latch } from './latch.js';
import { spellOut, splitNames } from './names.js';

/** Bounds memory for a scene that makes up new lists of names as it runs. */
const MOST_REMEMBERED_LISTS = 200;

/** The `input` of a frame, which every device feeds. */
export class InputState implements InputSource {
  readonly state: Input;
  /** Keys go by name and pointers by id. The primary one has its own entry, as each touch has a new id. */
  readonly #latch = new Latch<string | number>();
  readonly #places = new Map<number | 'primary', Point>();
  readonly #lists = new Map<string, string[]>();
  /** The names that are or were listed, or have been warned of. */
  readonly #knownNames = new Set<string>();
  #hasKeys = false;
  #over = false;
  #waitingWheel = ORIGIN;
  #wheel = ORIGIN;
  #sticks = { left: ORIGIN, right: ORIGIN };

  constructor() {
    const latch = this.#latch;
    const live = (get: () => unknown): PropertyDescriptor => ({ get, enumerable: true });
    const queries = {
      down: (names: unknown) => this.#keysOf(names).some((key) => latch.down(key)),
      pressed: (names: unknown) => this.#keysOf(names).some((key) => latch.pressed(key)),
      released: (names: unknown) => this.#keysOf(names).some((key) => latch.released(key)),
      repeated: (names: unknown) => latch.repeated(this.#keysOf(names)),
    };
    this.state = Object.defineProperties(queries, {
      pointer: live(() => ({ ...this.#pointer('primary'), over: this.#over })),
      pointers: live(() => this.#pointers()),
      wheel: live(() => this.#wheel),
      leftStick: live(() => this.#sticks.left),
      rightStick: live(() => this.#sticks.right),
    }) as Input;
  }

  feed(signal: InputSignal): void {
    switch (signal.type) {
      case 'listed':
        this.#hasKeys = signal.names.length > 0;
        this.#lists.clear();
        for (const name of signal.names) this.#knownNames.add(name);
        break;
      case 'key':
        this.#latch[signal.change](signal.name);
        break;
      case 'contact':
        this.#latch[signal.change](entryOf(signal.id));
        if (signal.change === 'release') this.#forgetLiftedPointers();
        break;
      case 'move':
        this.#places.set(signal.id, signal.place);
        break;
      case 'over':
        this.#over = signal.over;
        break;
      case 'wheel': {
        const { x, y } = this.#waitingWheel;
        this.#waitingWheel = { x: x + signal.delta.x, y: y + signal.delta.y };
        // A turn is also a tap of its name.
        this.#latch.press('wheel');
        this.#latch.release('wheel');
        break;
      }
      case 'sticks':
        this.#sticks = signal;
    }
  }

  beginUpdate(dt: number): void {
    this.#latch.beginUpdate(dt);
    this.#wheel = this.#waitingWheel;
    this.#waitingWheel = ORIGIN;
  }

  endUpdate(): void {
    this.#latch.endUpdate();
    this.#wheel = ORIGIN;
  }

  #keysOf(names: unknown): string[] {
    // An array's text has commas between its names.
    const text = String(names);
    let keys = this.#lists.get(text);
    if (!keys) {
      if (this.#lists.size >= MOST_REMEMBERED_LISTS) this.#lists.clear();
      keys = splitNames(text).map((name) => this.#keyOf(name));
      this.#lists.set(text, keys);
    }
    return keys;
  }

  #keyOf(name: string): string {
    const key = spellOut(name);
    if (this.#hasKeys && !this.#knownNames.has(key)) {
      this.#knownNames.add(key);
      warn(`input was asked for "${name}", which is not listed in keys, and so is never down.`);
    }
    return key;
  }

  #pointer(id: number | 'primary'): PointerState {
    const { x, y } = this.#places.get(id) ?? ORIGIN;
    const [latch, entry] = [this.#latch, entryOf(id)];
    return {
      x,
      y,
      down: latch.down(entry),
      pressed: latch.pressed(entry),
      released: latch.released(entry),
    };
  }

  #pointers(): Input['pointers'] {
    return [...this.#places.keys()]
      .filter((id) => id !== 'primary')
      .map((id) => ({ id, ...this.#pointer(id) }))
      .filter(({ down, released }) => down || released);
  }

  #forgetLiftedPointers(): void {
    for (const id of this.#places.keys()) {
      if (id !== 'primary' && !this.#latch.isKnown(id)) this.#places.delete(id);
    }
  }
}

/** No key's name has a capital letter, so none can be mistaken for the primary pointer. */
function entryOf(id: number | 'primary'): string | number {
  return id === 'primary' ? 'Primary' : id;
}
