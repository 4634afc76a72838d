// Field names are those of the H.264 standard, sections 7.3.2.1.1 and E.1.1.

const SPS_TYPE = 7;
const HIGH_PROFILES = [100, 110, 122, 244];

const toBits = (byte: number): string => byte.toString(2).padStart(8, '0');

/** Present, no video format, limited range, and described: BT.709 primaries, sRGB, BT.601. */
const SIGNAL_TYPE = ['1', '101', '0', '1', ...[1, 13, 6].map(toBits)].join('');

class BitReader {
  position = 0;
  readonly #bits: string;

  constructor(bits: string) {
    this.#bits = bits;
  }

  read(count: number): number {
    this.position += count;
    return parseInt(this.#bits.slice(this.position - count, this.position), 2);
  }

  /** An Exp-Golomb number: some zeros, then one bit more than there were zeros. */
  readNumber(): number {
    const zeros = this.#bits.indexOf('1', this.position) - this.position;
    return this.read(2 * zeros + 1) - 1;
  }

  skipNumbers(count: number): void {
    for (let done = 0; done < count; done += 1) this.readNumber();
  }
}

/** Where `video_signal_type_present_flag` is, or null in a set with an unusual layout. */
function findSignalType(bits: string): number | null {
  const reader = new BitReader(bits);
  reader.read(8); // The unit's header
  const profile = reader.read(8);
  reader.read(16); // Constraints and level
  reader.skipNumbers(1); // seq_parameter_set_id
  if (HIGH_PROFILES.includes(profile)) {
    if (reader.readNumber() === 3) reader.read(1); // chroma_format_idc
    reader.skipNumbers(2); // Bit depths
    reader.read(1); // qpprime_y_zero_transform_bypass_flag
    if (reader.read(1)) return null; // seq_scaling_matrix_present_flag
  }
  reader.skipNumbers(1); // log2_max_frame_num_minus4
  const pictureOrderType = reader.readNumber();
  if (pictureOrderType === 1) return null;
  if (pictureOrderType === 0) reader.skipNumbers(1);
  reader.skipNumbers(1); // max_num_ref_frames
  reader.read(1); // gaps_in_frame_num_value_allowed_flag
  reader.skipNumbers(2); // Width and height
  if (!reader.read(1)) reader.read(1); // frame_mbs_only_flag
  reader.read(1); // direct_8x8_inference_flag
  if (reader.read(1)) reader.skipNumbers(4); // Cropping
  if (!reader.read(1)) return null; // vui_parameters_present_flag
  if (reader.read(1) && reader.read(8) === 255) reader.read(32); // Aspect ratio
  if (reader.read(1)) reader.read(1); // Overscan
  return reader.position;
}

/** A 3 after two zeros is no data: it keeps what follows from looking like the start of a unit. */
function unescapeBytes(unit: Uint8Array): number[] {
  return [...unit].filter((byte, at) => !(byte === 3 && unit[at - 1] === 0 && unit[at - 2] === 0));
}

function escapeBytes(bytes: number[]): Uint8Array {
  const unit: number[] = [];
  for (const byte of bytes) {
    if (byte <= 3 && unit.at(-1) === 0 && unit.at(-2) === 0) unit.push(3);
    unit.push(byte);
  }
  return Uint8Array.from(unit);
}

/** Labels a sequence parameter set that has no label. Any other unit comes back as it is. */
function labelUnit(unit: Uint8Array): Uint8Array {
  if (((unit[0] ?? 0) & 0x1f) !== SPS_TYPE) return unit;
  const bits = unescapeBytes(unit).map(toBits).join('');
  const at = findSignalType(bits);
  if (at === null || bits[at] !== '0') return unit;
  // The last 1 ends the data, and zeros fill its byte.
  const labelled = bits.slice(0, at) + SIGNAL_TYPE + bits.slice(at + 1, bits.lastIndexOf('1') + 1);
  const bytes = labelled.match(/.{1,8}/g) ?? [];
  return escapeBytes(bytes.map((byte) => parseInt(byte.padEnd(8, '0'), 2)));
}

/** Labels the unit whose length, in `lengthSize` bytes, is at `start`. Also gives where it now ends. */
function labelUnitAt(data: Uint8Array, start: number, lengthSize: number): [Uint8Array, number] {
  const body = start + lengthSize;
  const end = body + data.subarray(start, body).reduce((sum, byte) => sum * 256 + byte, 0);
  const unit = data.subarray(body, end);
  const labelled = labelUnit(unit);
  if (labelled === unit) return [data, end];

  const result = new Uint8Array(data.length + labelled.length - unit.length);
  result.set(data.subarray(0, start));
  new DataView(result.buffer).setUint16(body - 2, labelled.length);
  result.set(labelled, body);
  result.set(data.subarray(end), body + labelled.length);
  return [result, body + labelled.length];
}

/** Marks a track's `avcC` record as BT.601. Its parameter set follows six bytes of header. */
export function labelH264Description(description: Uint8Array): Uint8Array {
  return labelUnitAt(description, 6, 2)[0];
}

/** Marks a key frame as BT.601, since it may repeat the track's parameter set. */
export function labelH264KeyFrame(frame: Uint8Array): Uint8Array {
  let data = frame;
  let next = 0;
  while (next < data.length) [data, next] = labelUnitAt(data, next, 4);
  return data;
}
