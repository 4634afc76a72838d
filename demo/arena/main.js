import { draw } from './draw.js';
import { setup, update } from './rules.js';

const [game, menu] = document.querySelectorAll('game-canvas, #menu');
game.scene = { setup, update, draw };
game.onupdate = ({ state }) => state.winner !== null && game.pause();
game.onpause = game.onplay = () => (menu.hidden = !game.paused);
menu.resume.onclick = () => game.play();
menu.again.onclick = () => Object.assign(game, { time: 0 }).play();
menu.fresh.onclick = () => {
  game.restart();
  game.play();
};
