export { recordVideo } from './record/record-video.js';
export type { VideoOptions } from './record/options.js';
