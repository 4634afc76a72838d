import 'game-canvas';

document.querySelector('#imported').scene = () => import('./imported.js');
