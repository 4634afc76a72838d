// How one frame of input differs from the one before. A change has a shape, which says what differs and
// recurs all through a run, and the numbers that are new. Saved runs hold both, so neither may change.
import { MOST_COUNT, type ByteWriter } from './bytes.js';
import { isSameData, NONE, type InputFrame } from './input/input-frame.js';

/** The longest list of keys or pointers in a frame. */
export const MOST_ITEMS = 255;

type Type = 'name' | 'flag' | 'number' | ListType | RecordType;
type ListType = { readonly item: Type };
type RecordType = { readonly fields: readonly (readonly [string, Type])[] };
type Fields = Readonly<Record<string, unknown>>;

const listOf = (item: Type): Type => ({ item });
const recordOf = (fields: Record<string, Type>): Type => ({ fields: Object.entries(fields) });

const PLACE = { x: 'number', y: 'number' } as const;
const POINTER = { ...PLACE, down: 'flag', pressed: 'flag', released: 'flag' } as const;
const STICKS = { leftStick: recordOf(PLACE), rightStick: recordOf(PLACE) };
/** Each record's token has a bit for each field that differs, in this order. */
const FRAME = recordOf({
  pressed: listOf('name'),
  released: listOf('name'),
  pointer: recordOf({ ...POINTER, over: 'flag' }),
  pointers: listOf(recordOf({ id: 'number', ...POINTER })),
  wheel: recordOf(PLACE),
  tilts: listOf(recordOf({ name: 'name', level: 'number' })),
  ...STICKS,
  pads: listOf(recordOf({ connected: 'flag', ...STICKS })),
  // As a rule the held keys follow from the presses and releases, and are left out.
  listsHeld: 'flag',
  held: listOf('name'),
});

/** A number's token is twice one of these, or of `FIRST_REPEAT` and up, plus 1 if it is negative. */
export const [WHOLE, SINGLE, DOUBLE, FIRST_REPEAT] = [0, 1, 2, 3];

/** Writes the new numbers, and returns the shape. `before` has no presses or releases. */
export function writeChange(
  frame: InputFrame,
  before: InputFrame,
  numbers: ByteWriter,
  idOf: (name: string) => number,
): number[] {
  const shape: number[] = [];
  const written = new Map<number, number>();

  function writeNumber(size: number): number {
    const known = written.get(size);
    if (known !== undefined) return FIRST_REPEAT + known;
    written.set(size, written.size);
    if (Number.isInteger(size) && size <= MOST_COUNT) {
      numbers.writeCount(size);
      return WHOLE;
    }
    const isSingle = Math.fround(size) === size;
    numbers.writeFloat(size, isSingle ? 4 : 8);
    return isSingle ? SINGLE : DOUBLE;
  }

  function write(type: Type, value: unknown, old: unknown): void {
    // A flag that has changed can only have been turned over.
    if (type === 'flag') return;
    if (type === 'name') return void shape.push(idOf(value as string));
    if (type === 'number') {
      const number = value as number;
      const isNegative = number < 0 || Object.is(number, -0);
      return void shape.push(2 * writeNumber(Math.abs(number)) + Number(isNegative));
    }
    if ('item' in type) {
      const items = (value as unknown[]).slice(0, MOST_ITEMS);
      shape.push(items.length);
      return items.forEach((item, index) =>
        write(type.item, item, (old as unknown[] | undefined)?.[index]),
      );
    }
    const at = shape.push(0) - 1;
    type.fields.forEach(([name, fieldType], bit) => {
      const [part, oldPart] = [(value as Fields)[name], (old as Fields | undefined)?.[name]];
      if (fieldType === 'flag' ? Boolean(part) === Boolean(oldPart) : isSameData(part, oldPart))
        return;
      shape[at] = (shape[at] as number) | (1 << bit);
      write(fieldType, part, oldPart);
    });
  }

  const listsHeld = !isSameData(frame.held, heldAfter(before.held, frame));
  write(
    FRAME,
    { ...frame, listsHeld, held: listsHeld ? frame.held : NONE },
    { ...before, held: NONE },
  );
  return shape;
}

export function heldAfter(
  held: readonly string[],
  { pressed, released }: InputFrame,
): readonly string[] {
  if (pressed.length === 0 && released.length === 0) return held;
  const all = [...held.filter((name) => !pressed.includes(name)), ...pressed];
  return all.filter((name) => !released.includes(name));
}
