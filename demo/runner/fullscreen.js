/** The element itself goes fullscreen, and takes its overlay along. */
export function setUpFullscreen(scene) {
  const button = scene.querySelector('#fullscreen');
  button.hidden = !document.fullscreenEnabled;

  button.addEventListener('click', () => {
    if (document.fullscreenElement) document.exitFullscreen();
    else scene.requestFullscreen();
  });
  scene.addEventListener('fullscreenchange', () => {
    button.setAttribute('aria-pressed', document.fullscreenElement === scene);
  });
}
