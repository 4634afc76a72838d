const figures = [...document.querySelectorAll('game-canvas')];

setInterval(() => {
  const frames = figures.reduce((sum, figure) => sum + figure.measuredFps, 0);
  document.querySelector('#frames').textContent = frames;
  document.querySelector('#awake').textContent = figures.filter(({ running }) => running).length;
}, 250);
