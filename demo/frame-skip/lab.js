const plot = document.querySelector('#plot');
const stallSwitch = document.querySelector('#stall');
const pauseButton = document.querySelector('#pause');
const lanes = [
  { id: 'plain', label: 'without frame-skip', color: '#ff9f5a' },
  { id: 'skipping', label: 'with frame-skip', color: '#5fd4c4' },
].map((lane) => ({ ...lane, game: document.getElementById(lane.id), samples: [] }));

// A run is one length of the track, so that a runner who is behind is never seen in front.
const PLOT_SECONDS = 20;

let wallTime = 0;
let lastFrameAt = 0;
// The lanes may have had frames before this script ran.
let isOutOfStep = true;

/** The timeline gives the moment of the frame, which is the same for every listener in it. */
function readWallClock() {
  const now = document.timeline.currentTime / 1000;
  if (!plot.paused) wallTime += now - lastFrameAt;
  lastFrameAt = now;
}

function restart() {
  wallTime = 0;
  isOutOfStep = false;
  for (const lane of lanes) {
    lane.game.time = 0;
    lane.samples = [];
  }
}

for (const lane of lanes) {
  const lag = document.getElementById(`${lane.id}-lag`);
  lane.game.addEventListener('draw', ({ ctx, dt, time, width, height }) => {
    readWallClock();
    if (isOutOfStep) return;
    const placeOf = (seconds) => 20 + Math.min(seconds / PLOT_SECONDS, 1) * (width - 40);
    ctx.fillStyle = lane.color;
    ctx.arc(placeOf(time), height / 2, 16, 0, 2 * Math.PI);
    ctx.fill();
    ctx.fillStyle = '#ffffff';
    ctx.fillRect(placeOf(wallTime) - 1, 6, 2, height - 12);
    if (dt > 0) lane.samples.push({ wall: wallTime, game: time });
    lag.textContent = Math.max(0, wallTime - time).toFixed(2);
  });
}

// The plot comes last on the page, so both lanes have had their frame by now.
plot.addEventListener('draw', () => {
  if (isOutOfStep || wallTime > PLOT_SECONDS) restart();
});

plot.addEventListener('draw', ({ ctx, width, height }) => {
  const toX = (seconds) => 36 + (seconds / PLOT_SECONDS) * (width - 56);
  const toY = (seconds) => height - 30 - (seconds / PLOT_SECONDS) * (height - 46);
  const strokeThrough = (samples, color, lineWidth) => {
    Object.assign(ctx, { strokeStyle: color, lineWidth });
    ctx.beginPath();
    for (const { wall, game } of samples) ctx.lineTo(toX(wall), toY(game));
    ctx.stroke();
  };

  ctx.font = '13px system-ui, sans-serif';
  ctx.fillStyle = '#aaa8c0';
  for (let tick = 0; tick <= PLOT_SECONDS; tick += 5) {
    strokeThrough(
      [
        { wall: 0, game: tick },
        { wall: PLOT_SECONDS, game: tick },
      ],
      '#2a2e4a',
      1,
    );
    ctx.fillText(tick, 12, toY(tick) + 4);
    ctx.fillText(tick, toX(tick) - 6, height - 10);
  }
  strokeThrough(
    [
      { wall: 0, game: 0 },
      { wall: PLOT_SECONDS, game: PLOT_SECONDS },
    ],
    '#8886a0',
    1,
  );
  lanes.forEach(({ samples, color, label }, index) => {
    strokeThrough(samples, color, 2.5);
    ctx.fillStyle = color;
    ctx.fillText(label, 48, 58 - 20 * index);
  });
});

setInterval(() => {
  if (!stallSwitch.checked || plot.paused) return;
  const end = performance.now() + 250;
  while (performance.now() < end) {
    // Blocks the page, as a slow script would.
  }
}, 1000);

pauseButton.addEventListener('click', () => {
  const pausing = !plot.paused;
  pauseButton.textContent = pausing ? 'Play' : 'Pause';
  for (const game of document.querySelectorAll('game-canvas')) game.paused = pausing;
});

document.querySelector('#restart').addEventListener('click', restart);
// Neither lane counts the time in a hidden tab, but the wall clock does.
document.addEventListener('visibilitychange', () => (isOutOfStep = true));
