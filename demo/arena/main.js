import { draw } from './draw.js';
import { copyLink, forgetLink, openLink } from './link.js';
import { isOver, setup, update } from './rules.js';

const game = document.querySelector('game-canvas');
const menu = document.querySelector('#menu');
const replayBar = document.querySelector('#replay');
let isWon = false;

function showMenus() {
  const hasBegun = game.frame > 0;
  game.controls = game.replaying;
  menu.hidden = !game.paused || game.replaying;
  menu.resume.textContent = hasBegun ? 'Resume' : 'Start';
  menu.resume.hidden = replayBar.take.hidden = isWon;
  menu.fresh.hidden = menu.again.hidden = menu.share.hidden = !hasBegun;
}

function takeOver() {
  forgetLink();
  game.takeOver();
  game.play();
}

function newRound() {
  forgetLink();
  // A run from a link brings its own rate.
  game.fps = 60;
  game.restart();
  game.play();
}

game.scene = { setup, update, draw };
game.onupdate = ({ state, live }) => live && isOver(state) && game.pause();
game.ondraw = ({ state, seeking }) => {
  if (seeking) return;
  isWon = state.winner !== null;
  showMenus();
};
game.onpause = game.onplay = showMenus;
// Keys and pads work a menu only while the game is paused.
game.onended = () => game.pause();

menu.resume.onclick = () => game.play();
menu.again.onclick = () => game.replay();
menu.fresh.onclick = replayBar.fresh.onclick = newRound;
menu.share.onclick = replayBar.share.onclick = copyLink;
replayBar.take.onclick = takeOver;
document.querySelector('#about').onclick = () => game.pause();

addEventListener('hashchange', openLink);
openLink();
showMenus();
// In a frame of another page, focus is left where it is.
if (document.hasFocus()) menu.resume.focus({ preventScroll: true });
