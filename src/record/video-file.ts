import type { InputVideoTrack, VideoSource } from 'mediabunny';

export type Mediabunny = typeof import('mediabunny');
export type Format = 'webm' | 'mp4';

export interface VideoFile {
  finish(): Promise<Blob>;
  cancel(): Promise<void>;
}

/** Starts a file in memory, with one track that `source` feeds. */
export async function startFile(
  mediabunny: Mediabunny,
  source: VideoSource,
  format: Format,
  fps: number,
): Promise<VideoFile> {
  const target = new mediabunny.BufferTarget();
  const container =
    format === 'mp4' ? new mediabunny.Mp4OutputFormat() : new mediabunny.WebMOutputFormat();
  const output = new mediabunny.Output({ format: container, target });
  output.addVideoTrack(source, { frameRate: fps });
  await output.start();
  return {
    async finish() {
      await output.finalize();
      return new Blob(target.buffer ? [target.buffer] : [], { type: `video/${format}` });
    },
    async cancel() {
      if (output.state === 'started') await output.cancel();
    },
  };
}

export function readTrack(mediabunny: Mediabunny, video: Blob): Promise<InputVideoTrack | null> {
  const source = new mediabunny.BlobSource(video);
  const formats = [mediabunny.WEBM, mediabunny.MP4];
  return new mediabunny.Input({ source, formats }).getPrimaryVideoTrack();
}
