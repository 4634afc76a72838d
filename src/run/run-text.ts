// A run as text, which may come from a stranger. docs/run-format.md describes the format.
import type { Rect } from '../core/geometry.js';
import { HUGE, parseSeed, TINY } from '../core/parsers.js';
import { ByteReader, ByteWriter, refuseRun, refuseUnless } from './bytes.js';
import { Hash } from './hash.js';
import { InputLog } from './input-log.js';
import { isSameData } from './input/input-frame.js';
import type { ParamItem, Params } from './params.js';
import { bytesOfEnvironment, MOST_RECORD_BYTES, MOST_STEPS, type RunData } from './record.js';

// Browsers and Node have them, but the language's own types do not.
declare function atob(text: string): string;
declare function btoa(bytes: string): string;

const FORMAT = 1;
const LONGEST_RUN = 90_000_000;
const LONGEST_TEXT = 1_000_000;
const LONGEST_SEED = 10_000;
const MOST_PARAMS = 10_000;
const CHECK_LENGTH = 7;
/** A multiple of three, so that the pieces of base64 can be joined. */
const BYTES_AT_ONCE = 6144;
const [ABSENT, FALSE, TRUE, NUMBER, TEXT, LIST] = [0, 1, 2, 3, 4, 5];

export interface SavedRun extends RunData {
  /** The moment that it was saved at. */
  readonly step: number;
}

export function encodeRun(run: SavedRun): string {
  const writer = new ByteWriter();
  writer.writeText(run.seed);
  writer.writeFloat(run.fps, 8);
  writer.writeCount(run.end);
  writer.writeCount(run.step);
  writeEnvironments(writer, run);
  writer.writeCount(run.checksums.length);
  for (const checksum of run.checksums) {
    writer.writeByte(checksum >> 8);
    writer.writeByte(checksum & 255);
  }
  writer.writeBytes(run.input);
  const body = toBase64(writer.bytes);
  const checked = `${FORMAT}.${body.length}.${body}.`;
  return checked + checkOf(checked);
}

/** It throws a `DataError` that says what is wrong. */
export function decodeRun(given: unknown): SavedRun {
  const reader = new ByteReader(fromBase64(bodyOf(given)));
  const seed = String(parseSeed(reader.readText(LONGEST_SEED), () => undefined, 'seed'));
  const fps = reader.readFloat(8);
  refuseUnless(fps >= TINY && fps <= 1000, 'is past the limits');
  const [end, step] = [reader.readCount(MOST_STEPS), reader.readCount(MOST_STEPS)];
  const { paramNames, environments } = readEnvironments(reader);
  const checksums = reader.readList(end, () => (reader.readByte() << 8) | reader.readByte());
  const input = reader.readRest();
  // Read once now, so that no fault in it can come to light later.
  new InputLog(input, end);
  return { seed, fps, end, step, paramNames, environments, checksums, input };
}

/** All that can be told from the outside is checked before anything is made of it. */
function bodyOf(given: unknown): string {
  refuseUnless(
    typeof given === 'string',
    `must be text, and not ${given === null ? 'null' : typeof given}`,
  );
  refuseUnless(given.length <= LONGEST_RUN + 1000, 'is past the limits');
  const text = given.trim().replace(/^#\s*/, '');
  const [head = '', format, length] = /^(\d{1,9})(?:\.(?:(\d{1,20})\.?)?|$)/.exec(text) ?? [];
  refuseUnless(format, text ? 'is damaged, or is no run at all' : 'is empty, or was cut short');
  if (Number(format) > FORMAT) refuseRun(`is of a later format, ${format}. Load a newer release`);
  refuseUnless(Number(length ?? 0) <= LONGEST_RUN, 'is past the limits');
  const checkAt = head.length + Number(length ?? 0) + 1;
  refuseUnless(text.length >= checkAt + CHECK_LENGTH, 'was cut short');
  refuseUnless(
    format === String(FORMAT) && text.slice(checkAt) === checkOf(text.slice(0, checkAt)),
  );
  return text.slice(head.length, checkAt - 1);
}

function checkOf(text: string): string {
  const hash = new Hash();
  hash.addText(text);
  return (hash.value >>> 0).toString(36).padStart(CHECK_LENGTH, '0');
}

function toBase64(bytes: Uint8Array): string {
  let text = '';
  for (let start = 0; start < bytes.length; start += BYTES_AT_ONCE)
    text += btoa(String.fromCharCode(...bytes.subarray(start, start + BYTES_AT_ONCE)));
  return text.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64(text: string): Uint8Array {
  refuseUnless(!/[^\w-]/.test(text) && text.length % 4 !== 1);
  const binary = atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  const bytes = new Uint8Array(binary.length);
  for (let index = 0; index < bytes.length; index += 1) bytes[index] = binary.charCodeAt(index);
  return bytes;
}

/** The values are the width, the height, the parameters and the view. Each change has those that differ. */
function writeEnvironments(writer: ByteWriter, run: SavedRun): void {
  const names = [...run.paramNames].sort();
  const changes = [];
  let before: Params[string][] = [];
  for (const { step, environment } of run.environments) {
    const { size, view, params } = environment;
    const values = [
      size.width,
      size.height,
      ...names.map((name) => (Object.hasOwn(params, name) ? params[name] : undefined)),
      view && [view.x, view.y, view.width, view.height],
    ];
    const differing = [...values.entries()].filter(
      ([index, value]) => !isSameData(value, before[index]),
    );
    if (differing.length > 0 && step <= Math.max(run.end, run.step))
      changes.push({ step, differing });
    before = values;
  }
  writer.writeCount(names.length);
  for (const name of names) writer.writeText(name);
  writer.writeCount(changes.length);
  for (const { step, differing } of changes) {
    writer.writeCount(step);
    writer.writeCount(differing.length);
    for (const [index, value] of differing) {
      writer.writeCount(index);
      writeValue(writer, value);
    }
  }
}

function readEnvironments(reader: ByteReader): Pick<RunData, 'paramNames' | 'environments'> {
  const paramNames = reader.readList(MOST_PARAMS, () => reader.readText(LONGEST_TEXT));
  const values: Params[string][] = [];
  const viewIndex = paramNames.length + 2;
  let lastStep = -1;
  const most = MOST_RECORD_BYTES / bytesOfEnvironment(paramNames.length) + 1;
  const environments = reader.readList(most, () => {
    const step = reader.readCount(MOST_STEPS);
    refuseUnless(lastStep < 0 ? step === 0 : step > lastStep);
    lastStep = step;
    reader.readList(viewIndex + 1, () => {
      values[reader.readCount(viewIndex)] = readValue(reader);
    });
    const size = {
      width: checkedLength(values[0], Number.MIN_VALUE),
      height: checkedLength(values[1], Number.MIN_VALUE),
    };
    const entries = paramNames.map((name, index) => [name, values[index + 2]] as const);
    const params = Object.freeze(
      Object.fromEntries(entries.filter(([, value]) => value !== undefined)),
    );
    return { step, environment: { size, view: checkedView(values[viewIndex]), params } };
  });
  refuseUnless(environments.length > 0);
  return { paramNames, environments };
}

function checkedView(value: Params[string]): Rect | undefined {
  if (value === undefined) return undefined;
  refuseUnless(Array.isArray(value) && value.length === 4);
  const [x, y, width, height] = value.map((length) => checkedLength(length, 0));
  return Object.freeze({ x, y, width, height } as Rect);
}

function checkedLength(value: unknown, least: number): number {
  refuseUnless(typeof value === 'number');
  refuseUnless(value >= least && value <= HUGE, 'is past the limits');
  return value;
}

function writeValue(writer: ByteWriter, value: unknown): void {
  if (Array.isArray(value)) {
    writer.writeByte(LIST);
    writer.writeCount(value.length);
    for (const item of value) writeValue(writer, item);
  } else if (typeof value === 'string') {
    writer.writeByte(TEXT);
    writer.writeText(value);
  } else if (typeof value === 'number') {
    writer.writeByte(NUMBER);
    writer.writeFloat(value, 8);
  } else {
    writer.writeByte(value === undefined ? ABSENT : value ? TRUE : FALSE);
  }
}

function readValue(reader: ByteReader, isItem = false): Params[string] {
  const tag = reader.readByte();
  if (tag === FALSE || tag === TRUE) return tag === TRUE;
  if (tag === NUMBER) return reader.readFloat(8);
  if (tag === TEXT) return reader.readText(LONGEST_TEXT);
  refuseUnless(!isItem && (tag === ABSENT || tag === LIST));
  if (tag === ABSENT) return undefined;
  return Object.freeze(reader.readList(MOST_PARAMS, () => readValue(reader, true) as ParamItem));
}
