const game = document.querySelector('game-canvas');
const DOTS = 24;

// There is no update and no state. The picture
// depends on time alone, so the seek bar works.
game.addEventListener('draw', ({ ctx, time, width }) => {
  // One whole turn in the 4 seconds of duration.
  const turn = (time / 4) * 2 * Math.PI;
  for (let dot = 0; dot < DOTS; dot += 1) {
    const along = (dot + 0.5) / DOTS;
    const y = 85 + 55 * Math.sin(turn + along * 2 * Math.PI);
    ctx.fillStyle = `hsl(${180 + along * 160} 85% 68%)`;
    ctx.beginPath();
    ctx.arc(along * width, y, 5, 0, 2 * Math.PI);
    ctx.fill();
  }
});
