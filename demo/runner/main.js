import { loadBest, saveBest } from './best.js';
import { draw } from './draw.js';
import { setUpFullscreen } from './fullscreen.js';
import { setUpMenu } from './menu.js';
import { newGame, scoreOf, update } from './rules.js';

const MESSAGES = {
  ready: 'Press Space or tap to run',
  running: '',
  over: 'Game over! Jump to try again',
};

const scene = document.querySelector('game-canvas');
const sprite = document.querySelector('#sprite');
let game = newGame(1 + Math.floor(Math.random() * 1e9));
let best = loadBest();

function show(id, value) {
  const element = document.getElementById(id);
  if (element.textContent !== String(value)) element.textContent = value;
}

const isRunning = () => game.phase === 'running';

scene.addEventListener('update', (event) => {
  const wasRunning = isRunning();
  update(game, event);
  // A gamepad or an on-screen key starts a run without the focus whose loss would pause it.
  if (isRunning() && !wasRunning) scene.focus({ preventScroll: true });
  if (scoreOf(game) > best) {
    best = scoreOf(game);
    saveBest(best);
  }
});

scene.addEventListener('draw', (event) => {
  draw(game, sprite, event);
  show('score', scoreOf(game));
  show('best', best);
  show('message', MESSAGES[game.phase]);
});

setUpMenu(scene, {
  restart: () => (game = newGame(game.seed, 'running')),
  isRunning,
});
setUpFullscreen(scene);
