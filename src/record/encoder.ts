import type { VideoCodec } from 'mediabunny';
import type { Size } from '../core/geometry.js';
import { isMislabelled, labelAsBt601 } from './true-colors.js';
import { startFile, type Format, type Mediabunny, type VideoFile } from './video-file.js';

/** In order of preference. An MP4 is wanted for players that know nothing but H.264. */
const CODECS: Record<Format, VideoCodec[]> = { webm: ['vp9', 'vp8', 'av1'], mp4: ['avc'] };

export interface Encoder extends VideoFile {
  /** Encodes the canvas as it is now. Resolves once the encoder has room for another frame. */
  addFrame(): Promise<void>;
}

export function isFormat(format: unknown): format is Format {
  return typeof format === 'string' && Object.hasOwn(CODECS, format);
}

async function loadMediabunny(): Promise<Mediabunny> {
  try {
    return await import('mediabunny');
  } catch (cause) {
    throw new Error(
      '<game-canvas>: recordVideo() could not load "mediabunny". Install it with ' +
        '"npm install mediabunny", or add it to the import map.',
      { cause },
    );
  }
}

function unsupported(format: Format, { width, height }: Size): DOMException {
  const other = format === 'mp4' ? 'webm' : 'mp4';
  const message =
    typeof VideoEncoder === 'undefined'
      ? 'This page has no WebCodecs video encoder. Serve it over HTTPS or from localhost, in a current browser.'
      : `This browser has no codec for ${format} (${CODECS[format].join(', ')}) at ${width}×${height}. ` +
        `Try format "${other}", another scale, or another browser.`;
  return new DOMException(`<game-canvas>: ${message}`, 'NotSupportedError');
}

export async function openEncoder(
  canvas: OffscreenCanvas,
  format: Format,
  fps: number,
): Promise<Encoder> {
  const mediabunny = await loadMediabunny();
  const { width, height } = canvas;
  // Thin lines and flat colours show artefacts sooner than camera footage does.
  const quality = new mediabunny.Quality('very-high');
  const codec = await mediabunny.getFirstEncodableVideoCodec(CODECS[format], {
    width,
    height,
    quality,
  });
  if (!codec) throw unsupported(format, canvas);

  const start = async (picture: OffscreenCanvas): Promise<Encoder> => {
    const source = new mediabunny.CanvasSource(picture, { codec, quality });
    const file = await startFile(mediabunny, source, format, fps);
    let added = 0;
    return { ...file, addFrame: () => source.add(added++ / fps, 1 / fps) };
  };
  const encodeStill = async (picture: OffscreenCanvas): Promise<Blob> => {
    const still = await start(picture);
    await still.addFrame();
    return still.finish();
  };

  const encoder = await start(canvas);
  return {
    ...encoder,
    async finish() {
      const video = await encoder.finish();
      // A check that fails must not cost the user a finished recording.
      const needsLabel = await isMislabelled(mediabunny, canvas, encodeStill).catch(() => false);
      return needsLabel ? labelAsBt601(mediabunny, video, format, fps) : video;
    },
  };
}
