/** Wires the HTML pause menu. A paused scene gets no updates, so Escape is an ordinary listener. */
export function setUpMenu(scene, { restart, isRunning }) {
  const menu = scene.querySelector('#menu');
  const resume = scene.querySelector('#resume');

  function open() {
    scene.pause();
    resume.focus({ preventScroll: true });
  }

  scene.addEventListener('pause', () => (menu.hidden = false));
  // play() has already brought focus back from the menu.
  scene.addEventListener('play', () => (menu.hidden = true));

  scene.addEventListener('keydown', ({ code, repeat }) => {
    if (code !== 'Escape' || repeat) return;
    if (scene.paused) scene.play();
    else open();
  });

  // Turning to something else on the page should not cost the game.
  scene.addEventListener('focusout', ({ relatedTarget }) => {
    if (isRunning() && !scene.contains(relatedTarget)) scene.pause();
  });

  scene.querySelector('#pause').addEventListener('click', open);
  resume.addEventListener('click', () => scene.play());
  scene.querySelector('#restart').addEventListener('click', () => {
    restart();
    scene.play();
  });
}
