import { recordVideo } from 'game-canvas/record.js';

/** Films the first seconds of the scene's run, and downloads them. */
export async function saveVideo(scene, seconds, onProgress) {
  const video = await recordVideo(scene, { from: 0, seconds, fps: 30, scale: 3, onProgress });
  const href = URL.createObjectURL(video);
  Object.assign(document.createElement('a'), { href, download: 'chicken-dash.webm' }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
