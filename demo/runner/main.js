import { loadBest, saveBest } from './best.js';
import { draw } from './draw.js';
import { setUpFullscreen } from './fullscreen.js';
import { setUpMenu } from './menu.js';
import { setUpReplay } from './replay.js';
import { mayStartRun, newGame, scoreOf, update } from './rules.js';

const MESSAGES = {
  ready: 'Press Space or tap to run',
  running: '',
  over: 'Game over! Jump to try again',
};

const scene = document.querySelector('game-canvas');
const sprite = document.querySelector('#sprite');
const replay = setUpReplay(scene);
/** The game as the player has left it, which a replay does not change. */
let played = newGame('ready');
let best = loadBest();

function show(id, value) {
  const element = document.getElementById(id);
  if (element.textContent !== String(value)) element.textContent = value;
}

/** A new seed restarts the simulation, so each run begins at time 0. */
function startRun() {
  played = newGame('running');
  replay.note = '';
  scene.seed = 1 + Math.floor(Math.random() * 1e9);
  // A gamepad or an on-screen key starts a run without the focus whose loss would pause it.
  scene.focus({ preventScroll: true });
}

scene.scene = {
  // The default seed, 0, is the title screen.
  setup: () => newGame(scene.seed ? 'running' : 'ready'),
  update,
  draw: (event) => draw(sprite, event),
};

// What reaches outside the game happens only while it is really being played.
scene.addEventListener('update', ({ state, input, seeking, time }) => {
  if (seeking || replay.isOn) return;
  if (state.phase === 'running') replay.endRunAt(time);
  played = { ...state };
  if (scoreOf(played) > best) {
    best = scoreOf(played);
    saveBest(best);
  }
  if (input.pressed('jump') && mayStartRun(played)) startRun();
});

// A finger that goes down may be about to scroll. Only a tap ends in a click.
scene.addEventListener('click', ({ target }) => {
  if (target === scene && !replay.isOn && mayStartRun(played)) startRun();
});

scene.addEventListener('draw', ({ state }) => {
  show('score', scoreOf(state));
  show('best', best);
  show('message', replay.note || (replay.isOn ? '' : MESSAGES[played.phase]));
  replay.offer(played.phase === 'over' && mayStartRun(played));
});

setUpMenu(scene, {
  restart: startRun,
  isRunning: () => played.phase === 'running',
  isReplay: () => replay.isOn,
});
setUpFullscreen(scene);
