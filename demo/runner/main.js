import { draw } from './draw.js';
import { setUpMenu } from './menu.js';
import { newGame, scoreOf, update } from './rules.js';

const MESSAGES = {
  ready: 'Click or tap to run',
  running: '',
  over: 'Game over! Jump to try again',
};

const scene = document.querySelector('game-canvas');
const sprite = document.querySelector('#sprite');
let game = newGame(1 + Math.floor(Math.random() * 1e9));
let best = 0;

function show(id, value) {
  const element = document.getElementById(id);
  if (element.textContent !== String(value)) element.textContent = value;
}

scene.addEventListener('update', (event) => update(game, event));

scene.addEventListener('draw', (event) => {
  draw(game, sprite, event);
  best = Math.max(best, scoreOf(game));
  show('score', scoreOf(game));
  show('best', best);
  show('message', MESSAGES[game.phase]);
});

setUpMenu(scene, {
  restart: () => (game = newGame(game.seed, 'running')),
  isRunning: () => game.phase === 'running',
});
