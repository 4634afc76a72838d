/** Shows the HTML menu whenever the scene is paused, whatever paused it. */
export function setUpMenu(scene, { restart, isRunning }) {
  const hud = scene.querySelector('#hud');
  const menu = scene.querySelector('#menu');
  const resume = scene.querySelector('#resume');

  function showMenu(isShown) {
    menu.hidden = !isShown;
    hud.inert = isShown;
    // So that Escape closes it wherever focus has gone. A paused scene takes no other keys.
    scene.keysFrom = isShown ? 'page' : 'element';
  }

  scene.addEventListener('pause', () => {
    const hasFocus = document.hasFocus() && scene.contains(document.activeElement);
    showMenu(true);
    if (hasFocus) resume.focus({ preventScroll: true });
  });
  scene.addEventListener('play', () => {
    scene.focus();
    showMenu(false);
  });

  // Turning to something else should not cost the game.
  scene.addEventListener('focusout', ({ relatedTarget }) => {
    if (isRunning() && !scene.contains(relatedTarget)) scene.pause();
  });

  scene.querySelector('#pause').addEventListener('click', () => scene.pause());
  resume.addEventListener('click', () => scene.play());
  scene.querySelector('#restart').addEventListener('click', () => {
    restart();
    scene.play();
  });
}
