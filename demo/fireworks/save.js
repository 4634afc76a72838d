import { recordVideo } from 'game-canvas/record.js';

const game = document.querySelector('game-canvas');
const [pictureButton, videoButton, cancelButton, progress, status] = [
  'save-picture',
  'save-video',
  'cancel',
  'progress',
  'status',
].map((id) => document.getElementById(id));

function download(blob, name) {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  status.textContent = `Saved ${name}, ${Math.round(blob.size / 1000)} kB.`;
}

function showRecording(isRecording) {
  // Focus would be lost with its button. A visitor who has moved on keeps their place.
  const passesFocus = isRecording || document.activeElement === cancelButton;
  game.classList.toggle('recording', isRecording);
  pictureButton.disabled = videoButton.disabled = isRecording;
  progress.hidden = cancelButton.hidden = !isRecording;
  if (passesFocus) (isRecording ? cancelButton : videoButton).focus({ preventScroll: true });
}

pictureButton.addEventListener('click', async () => {
  download(await game.toBlob({ scale: 2 }), 'fireworks.png');
});

videoButton.addEventListener('click', async () => {
  const controller = new AbortController();
  cancelButton.onclick = () => controller.abort();
  progress.value = 0;
  status.textContent = 'Recording five seconds…';
  showRecording(true);
  try {
    const video = await recordVideo(game, {
      seconds: 5,
      fps: 30,
      signal: controller.signal,
      onProgress: (fraction) => (progress.value = fraction),
    });
    download(video, 'fireworks.webm');
  } catch (error) {
    status.textContent = error.name === 'AbortError' ? 'Cancelled.' : error.message;
  } finally {
    showRecording(false);
  }
});
