/** Shows the HTML menu whenever the game is paused, whatever paused it. */
export function setUpMenu(scene, { restart, isRunning }) {
  const hud = scene.querySelector('#hud');
  const menu = scene.querySelector('#menu');
  const resume = scene.querySelector('#resume');

  function showMenu(isShown) {
    menu.hidden = !isShown;
    hud.inert = isShown;
    aimKeys();
  }

  // In a run the arrows work from a button too, and Escape closes the menu wherever focus has gone.
  function aimKeys() {
    const keysFrom = isRunning() || !menu.hidden ? 'page' : 'element';
    if (scene.keysFrom !== keysFrom) scene.keysFrom = keysFrom;
  }
  scene.addEventListener('draw', aimKeys);

  scene.addEventListener('pause', () => {
    if (scene.replaying) return;
    const hasFocus = document.hasFocus() && scene.contains(document.activeElement);
    showMenu(true);
    if (hasFocus) resume.focus({ preventScroll: true });
  });
  scene.addEventListener('play', () => {
    if (menu.hidden) return;
    scene.focus();
    showMenu(false);
  });

  // Turning to something else should not cost the game.
  scene.addEventListener('focusout', ({ relatedTarget }) => {
    if (isRunning() && !scene.contains(relatedTarget)) scene.pause();
  });
  new IntersectionObserver(
    (entries) => {
      if (isRunning() && entries.at(-1).intersectionRatio < 0.5) scene.pause();
    },
    { threshold: 0.5 },
  ).observe(scene);

  resume.addEventListener('click', () => scene.play());
  scene.querySelector('#restart').addEventListener('click', () => {
    restart();
    scene.play();
  });
}
