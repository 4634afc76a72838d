// Counts the page's own frames, and plots the last fifteen seconds of them.
const SAMPLES = 60;
const COLOURS = { worker: '#5fe0cf', page: '#ff8a70', scale: '#aaa8c0', grid: '#30344f' };
const plot = document.querySelector('#plot');
const samples = [];
let pageFrames = 0;
let countedSince = performance.now();

function countFrame() {
  pageFrames += 1;
  requestAnimationFrame(countFrame);
}
requestAnimationFrame(countFrame);

plot.addEventListener('update', () => {
  const { measuredFps } = document.querySelector('#fluid');
  const now = performance.now();
  const seconds = (now - countedSince) / 1000;
  // Too short a count says nothing.
  if (seconds < 0.1) return;
  const rate = pageFrames / seconds;
  [pageFrames, countedSince] = [0, now];
  const { place } = document.querySelector('#place').dataset;
  if (place) samples.push({ rate, colour: COLOURS[place] });
  if (samples.length > SAMPLES) samples.shift();
  document.querySelector('#page-rate').textContent = Math.round(rate);
  document.querySelector('#scene-rate').textContent = Math.round(measuredFps);
});

plot.addEventListener('draw', ({ ctx, width, height }) => {
  const top = 30 * Math.round(Math.max(60, ...samples.map(({ rate }) => rate)) / 30);
  const [left, right, bottom] = [34, width - 10, height - 14];
  const heightOf = (rate) => (rate / top) * (bottom - 22);
  Object.assign(ctx, { font: '12px system-ui', textAlign: 'right', textBaseline: 'middle' });
  for (const rate of [0, top / 2, top]) {
    ctx.fillStyle = COLOURS.grid;
    ctx.fillRect(left, bottom - heightOf(rate), right - left, 1);
    ctx.fillStyle = COLOURS.scale;
    ctx.fillText(rate, left - 6, bottom - heightOf(rate));
  }
  const pitch = (right - left) / SAMPLES;
  samples.forEach(({ rate, colour }, index) => {
    ctx.fillStyle = colour;
    ctx.fillRect(right - (samples.length - index) * pitch, bottom, pitch - 1, -heightOf(rate));
  });
});
