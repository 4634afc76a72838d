import { loadBest, saveBest } from './best.js';
import { draw } from './draw.js';
import { setUpFullscreen } from './fullscreen.js';
import { newGhost, offerGhost } from './ghost.js';
import { setUpMenu } from './menu.js';
import { mayStartRun, newGame, scoreOf, update } from './rules.js';
import { saveVideo } from './video.js';

const MESSAGES = {
  ready: 'Press Space or tap to run',
  running: '',
  over: 'Game over! Jump to try again',
};

const scene = document.querySelector('game-canvas');
const sprite = document.querySelector('#sprite');
/** The game as the player has left it, which a replay does not change. */
let played = newGame('ready');
let best = loadBest();
let ghost = null;
/** The run as it was just after its crash, without the wait that follows. */
let finished = null;
let isSaving = false;
/** What to tell the player about the video. */
let note = '';

function show(id, value) {
  const element = document.getElementById(id);
  if (element.textContent !== String(value)) element.textContent = value;
}

const keepRun = () => offerGhost(scene, scoreOf(played));

/** A ghost makes sense only among the things that it jumped, so a race is on its course. */
function startRun({ isRace = true } = {}) {
  keepRun();
  ghost = isRace ? newGhost() : null;
  played = newGame('running');
  finished = null;
  note = '';
  scene.seed = ghost?.seed ?? 1 + Math.floor(Math.random() * 1e9);
  scene.restart();
  // A gamepad or an on-screen key starts a run without the focus whose loss would pause it.
  scene.focus({ preventScroll: true });
}

scene.scene = {
  // The default seed, 0, is the title screen.
  setup: () => newGame(scene.seed ? 'running' : 'ready'),
  update,
  draw: (event) => draw(sprite, event, ghost?.stateAt(event.time)),
};

// What reaches outside the game happens only while it is really being played.
scene.addEventListener('update', ({ state, input, live, time }) => {
  if (!live) return;
  played = { ...state };
  if (scoreOf(played) > best) {
    best = scoreOf(played);
    saveBest(best);
  }
  if (!mayStartRun(played)) return;
  if (played.phase === 'over' && !finished) {
    finished = { run: scene.saveRun(), seconds: time };
    keepRun();
  }
  if (input.pressed('jump')) startRun();
});
addEventListener('pagehide', keepRun);

// A finger that goes down may be about to scroll. Only a tap ends in a click.
scene.addEventListener('click', ({ target }) => {
  if (target === scene && !scene.replaying && !isSaving && mayStartRun(played)) startRun();
});

scene.addEventListener('draw', ({ state, seeking }) => {
  if (seeking) return;
  show('score', scoreOf(state));
  show('best', best);
  show('message', note || (scene.replaying ? '' : MESSAGES[played.phase]));
  scene.querySelector('#after-run').hidden = !finished || scene.replaying || isSaving;
});

const onClick = (id, listener) => document.getElementById(id).addEventListener('click', listener);

onClick('new-course', () => startRun({ isRace: false }));
onClick('watch', () => {
  note = '';
  scene.controls = true;
  scene.loadRun(finished.run);
  scene.replay();
});
onClick('leave', () => {
  scene.controls = false;
  scene.loadRun(finished.run);
  scene.play();
});
onClick('save', async () => {
  isSaving = true;
  try {
    const onProgress = (part) => (note = `Saving… ${10 * Math.floor(10 * part)}%`);
    await saveVideo(scene, finished.seconds, onProgress);
    note = '';
  } catch (error) {
    note = error.message;
  }
  isSaving = false;
});

setUpMenu(scene, { restart: startRun, isRunning: () => played.phase === 'running' });
setUpFullscreen(scene);
