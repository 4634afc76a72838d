import type { Point } from '../../core/geometry.js';
import { warn } from '../../core/warn.js';
import { IDLE_FRAME, NO_STICKS, NONE, type InputFrame } from './input-frame.js';
import { fixedViewOf, liveViewOf, type InputMoment } from './input-view.js';
import { ORIGIN, type Input, type InputSource, type PointerState } from './input.js';
import { spellOut, splitNames } from './key-names.js';
import { Latch } from './latch.js';
import type { InputSignal, Tilts } from './signals.js';

/** Bounds memory for a scene that makes up new lists of names as it runs. */
const MOST_REMEMBERED_LISTS = 200;

/** The `input` of a frame, which every device feeds. */
export class InputState implements InputSource, InputMoment {
  dt = 0;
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
  #sticks = NO_STICKS;
  #tilts: Tilts = NONE;
  /** Kept until something changes. */
  #frame: InputFrame | null = IDLE_FRAME;

  get state(): Input {
    return liveViewOf(this, this.#keysOf);
  }

  get frame(): InputFrame {
    return (this.#frame ??= this.#look());
  }

  get hasNewPress(): boolean {
    return this.#latch.hasNewPress;
  }

  /** The `input` for a moment of a record. */
  viewOf(moment: InputMoment): Input {
    return fixedViewOf(moment, this.#keysOf);
  }

  secondsHeld(key: string): number {
    return this.#latch.secondsHeld(key);
  }

  feed(signal: InputSignal): void {
    if (signal.type !== 'listed') this.#frame = null;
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
        break;
      }
      case 'sticks':
        this.#sticks = signal.sticks;
        break;
      case 'tilts':
        this.#tilts = signal.tilts;
    }
  }

  /** Call before a step. */
  pressWhatIsNew(): void {
    this.#latch.pressUntold();
  }

  /** Call when a scene begins, or begins again: what was done before was not meant for it. */
  forgetEdges(): void {
    this.#latch.forgetEdges();
    this.#waitingWheel = ORIGIN;
    this.#forgetLiftedPointers();
  }

  beginUpdate(dt: number): void {
    this.dt = dt;
    this.#latch.beginUpdate(dt);
    if (this.#latch.showsEdges) this.#frame = null;
    this.#wheel = this.#waitingWheel;
    this.#waitingWheel = ORIGIN;
  }

  endUpdate(): void {
    this.dt = 0;
    if (this.#latch.showsEdges) this.#frame = null;
    this.#latch.endUpdate();
    this.#wheel = ORIGIN;
  }

  #look(): InputFrame {
    const { held, pressed, released } = this.#latch.lists;
    return {
      held: keysIn(held),
      pressed: keysIn(pressed),
      released: keysIn(released),
      pointer: { ...this.#pointer('primary'), over: this.#over },
      pointers: this.#pointers(),
      wheel: this.#wheel,
      tilts: this.#tilts,
      ...this.#sticks,
    };
  }

  readonly #keysOf = (names: unknown): string[] => {
    // An array's text has commas between its names.
    const text = String(names);
    let keys = this.#lists.get(text);
    if (!keys) {
      if (this.#lists.size >= MOST_REMEMBERED_LISTS) this.#lists.clear();
      keys = splitNames(text).map((name) => this.#keyOf(name));
      this.#lists.set(text, keys);
    }
    return keys;
  };

  #keyOf(name: string): string {
    const key = spellOut(name);
    if (this.#hasKeys && !this.#knownNames.has(key)) {
      this.#knownNames.add(key);
      warn(
        `input was asked for "${name}", which is not listed in keys or actions, and so is never down.`,
      );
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
    const pointers = [...this.#places.keys()]
      .filter((id) => id !== 'primary')
      .map((id) => ({ id, ...this.#pointer(id) }))
      .filter(({ down, released }) => down || released);
    return pointers.length > 0 ? pointers : NONE;
  }

  #forgetLiftedPointers(): void {
    for (const id of this.#places.keys()) {
      if (id !== 'primary' && !this.#latch.isKnown(id)) this.#places.delete(id);
    }
  }
}

/** A long record has many empty lists, which are all one. */
function keysIn(entries: readonly (string | number)[]): readonly string[] {
  const keys = entries.filter((entry) => typeof entry === 'string' && entry !== entryOf('primary'));
  return keys.length > 0 ? (keys as string[]) : NONE;
}

/** No key's name has a capital letter, so none can be mistaken for the primary pointer. */
function entryOf(id: number | 'primary'): string | number {
  return id === 'primary' ? 'Primary' : id;
}
