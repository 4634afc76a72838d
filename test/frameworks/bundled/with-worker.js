import './without-worker.js';

document.querySelector('#served').scene = () =>
  new Worker(new URL('./served.js', import.meta.url), { type: 'module' });
