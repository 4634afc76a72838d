// Firefox turns RGB into video by the BT.601 matrix, reports BT.709, and leaves the stream itself
// unlabelled. The samples are sound, so a true label is all that such a file needs. Converting to
// BT.709 here would cost time on every frame, and browsers show its blues less exactly.
import type { Size } from '../core/geometry.js';
import { labelH264Description, labelH264KeyFrame } from './h264-label.js';
import { readTrack, startFile, type Format, type Mediabunny } from './video-file.js';

const GREEN = 200;
/** What `GREEN` becomes when BT.601 is read as BT.709. */
const MISREAD_GREEN = 170;
const TOLERANCE = 8;

const SRGB_AS_BT_601 = {
  primaries: 'bt709',
  transfer: 'iec61966-2-1',
  matrix: 'smpte170m',
  fullRange: false,
} as const;

/** Encodes a green frame and decodes it again. The size matters, as it may decide the encoder. */
export async function isMislabelled(
  mediabunny: Mediabunny,
  { width, height }: Size,
  encodeStill: (canvas: OffscreenCanvas) => Promise<Blob>,
): Promise<boolean> {
  const ctx = new OffscreenCanvas(width, height).getContext('2d');
  if (!ctx) return false;
  ctx.fillStyle = `rgb(0, ${GREEN}, 0)`;
  ctx.fillRect(0, 0, width, height);
  const track = await readTrack(mediabunny, await encodeStill(ctx.canvas));
  if (!track || !(await track.canDecode())) return false;
  const sample = await new mediabunny.VideoSampleSink(track).getSample(0);
  if (!sample) return false;
  sample.draw(ctx, 0, 0);
  sample.close();
  const [, green = GREEN] = ctx.getImageData(0, 0, 1, 1).data;
  return Math.abs(green - MISREAD_GREEN) <= TOLERANCE;
}

function bytesOf(source: AllowSharedBufferSource): Uint8Array {
  return ArrayBuffer.isView(source)
    ? new Uint8Array(source.buffer, source.byteOffset, source.byteLength)
    : new Uint8Array(source);
}

/** Copies a video, labelled as BT.601 in both container and stream: players heed one or the other. */
export async function labelAsBt601(
  mediabunny: Mediabunny,
  video: Blob,
  format: Format,
  fps: number,
): Promise<Blob> {
  const track = await readTrack(mediabunny, video);
  const codec = await track?.getCodec();
  const config = await track?.getDecoderConfig();
  if (!track || !config || (codec !== 'vp9' && codec !== 'avc')) return video;

  const decoderConfig = { ...config, colorSpace: SRGB_AS_BT_601 };
  if (codec === 'avc' && config.description) {
    decoderConfig.description = labelH264Description(bytesOf(config.description));
  }
  const labelKeyFrame = codec === 'avc' ? labelH264KeyFrame : labelVp9KeyFrame;
  const source = new mediabunny.EncodedVideoPacketSource(codec);
  const file = await startFile(mediabunny, source, format, fps);
  for await (const packet of new mediabunny.EncodedPacketSink(track).packets()) {
    const data = packet.type === 'key' ? labelKeyFrame(packet.data) : packet.data;
    await source.add(packet.clone({ data }), { decoderConfig });
  }
  return file.finish();
}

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
