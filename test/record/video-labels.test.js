import { expect } from '@open-wc/testing';
import * as mediabunny from 'mediabunny';
import { recordVideo } from '../../src/record.ts';
import { labelH264Description, labelH264KeyFrame } from '../../src/record/h264-label.ts';
import { labelAsBt601 } from '../../src/record/true-colors.ts';
import { labelVp9KeyFrame } from '../../src/record/true-colors.ts';
import { decode, itWithCodecs, startVideoScene, trackOf } from './video-support.js';

/** A parameter set from Firefox, and the same one labelled by FFmpeg's h264_metadata filter. */
const BARE = '6764001facd9405005ba10000003001001e84800f1831960';
const LABELLED = '6764001facd9405005ba6a021a0c8000000300800f4240078c18cb';

const bytes = (hex) => Uint8Array.from(hex.match(/../g), (pair) => parseInt(pair, 16));
const withLength = (hex, size) => (hex.length / 2).toString(16).padStart(2 * size, '0') + hex;
const description = (set) => bytes(`0164001fffe1${withLength(set, 2)}01${withLength('68ce', 2)}`);
const keyFrame = (set) => bytes(['0605', set, '6588'].map((unit) => withLength(unit, 4)).join(''));

describe('labelling a video as BT.601', () => {
  it('rewrites an H.264 parameter set as FFmpeg does, and keeps what is around it', () => {
    expect(labelH264Description(description(BARE))).to.deep.equal(description(LABELLED));
    expect(labelH264KeyFrame(keyFrame(BARE))).to.deep.equal(keyFrame(LABELLED));
  });

  it('leaves an H.264 parameter set that has a label', () => {
    expect(labelH264KeyFrame(keyFrame(LABELLED))).to.deep.equal(keyFrame(LABELLED));
  });

  it('sets the colour space of a VP9 key frame, in profile 0 alone', () => {
    expect(labelVp9KeyFrame(bytes('824983420f9f'))).to.deep.equal(bytes('824983422f9f'));
    expect(labelVp9KeyFrame(bytes('a24983420f9f'))).to.deep.equal(bytes('a24983420f9f'));
  });

  itWithCodecs('labels the container, and keeps each frame and its time', async () => {
    const { game } = startVideoScene('width="64" height="64"');
    const video = await recordVideo(game, { seconds: 0.3, fps: 10 });
    const labelled = await labelAsBt601(mediabunny, video, 'webm', 10);
    expect((await (await trackOf(labelled)).getColorSpace()).matrix).to.equal('smpte170m');
    expect((await decode(labelled)).map(({ timestamp }) => timestamp)).to.deep.equal([0, 0.1, 0.2]);
  });
});
