const game = document.querySelector('game-canvas');
let unfaded = 0;

function penAt(time) {
  const x = 160 + 130 * Math.sin(time * 3);
  const y = 100 + 80 * Math.sin(time * 4.1);
  return [x, y];
}

// With no-clear the picture stays, so each frame
// adds only the stroke since the last one.
game.addEventListener('draw', ({ ctx, time, dt }) => {
  // Paused, the scene is still drawn, with a dt of 0.
  if (dt === 0) return;

  // Fade by time, so that any fps gives the same
  // trail. Too faint a fade would be rounded away.
  unfaded += dt;
  if (unfaded > 0.06) {
    ctx.globalCompositeOperation = 'destination-out';
    ctx.fillStyle = `rgb(0 0 0 / ${1 - 0.1 ** unfaded})`;
    ctx.fillRect(0, 0, game.sceneWidth, game.sceneHeight);
    ctx.globalCompositeOperation = 'source-over';
    unfaded = 0;
  }

  ctx.strokeStyle = `hsl(${time * 40} 90% 65%)`;
  ctx.lineWidth = 4;
  ctx.lineCap = 'round';
  ctx.moveTo(...penAt(time - dt));
  ctx.lineTo(...penAt(time));
  ctx.stroke();
});
