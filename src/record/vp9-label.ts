/** In profile 0, `color_space` is the top three bits after one byte of flags and the sync code. */
const COLOR_SPACE_BYTE = 4;
const BT_601 = 0b001_00000;
const PROFILE_BITS = 0b0011_0000;

/** Marks a key frame as BT.601. The frames that follow take their colour space from it. */
export function labelVp9KeyFrame(frame: Uint8Array): Uint8Array {
  if ((frame[0] ?? 0) & PROFILE_BITS) return frame;
  const labelled = frame.slice();
  labelled[COLOR_SPACE_BYTE] = BT_601 | ((frame[COLOR_SPACE_BYTE] ?? 0) & 0b000_11111);
  return labelled;
}
