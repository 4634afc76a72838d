import { recordVideo } from 'game-canvas/record.js';

/** How long a replay stays on the crash, in seconds. */
const LINGER = 1;

/** The element has kept the run's input, so going back to time 0 is all that a replay takes. */
export function setUpReplay(scene) {
  const { actions } = scene;
  const hud = scene.querySelector('#hud');
  const buttons = scene.querySelector('#after-run');
  let seconds = 0;
  const replay = {
    isOn: false,
    /** What to tell the player about the video. */
    note: '',
    endRunAt: (time) => (seconds = time + LINGER),
    offer: (isOver) => buttons.toggleAttribute('hidden', !isOver || replay.isOn),
  };

  function turn(isOn) {
    replay.isOn = hud.classList.toggle('replay', isOn);
    replay.note = '';
    // A press would take the run over, and drop the rest of it.
    Object.assign(scene, { actions: isOn ? '' : actions, pointer: !isOn });
  }

  function watch() {
    turn(true);
    Object.assign(scene, { duration: seconds, controls: true, time: 0 });
    scene.play();
  }

  function leave() {
    Object.assign(scene, { duration: null, controls: false, time: seconds });
    scene.play();
    turn(false);
  }

  async function save() {
    turn(true);
    try {
      const onProgress = (part) => (replay.note = `Saving… ${10 * Math.floor(10 * part)}%`);
      const video = await recordVideo(scene, { from: 0, seconds, fps: 30, scale: 3, onProgress });
      const href = URL.createObjectURL(video);
      Object.assign(document.createElement('a'), { href, download: 'chicken-dash.webm' }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
      leave();
    } catch (error) {
      leave();
      replay.note = error.message;
    }
  }

  scene.querySelector('#watch').addEventListener('click', watch);
  scene.querySelector('#save').addEventListener('click', save);
  scene.querySelector('#leave').addEventListener('click', leave);
  // Playing from the very end would be a restart, which forgets the run. So it never rests there.
  scene.addEventListener('ended', leave);
  scene.addEventListener('seeked', () => {
    if (scene.ended) scene.time -= 1 / 60;
  });
  return replay;
}
