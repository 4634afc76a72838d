export { recordVideo } from './record/record-video.js';
