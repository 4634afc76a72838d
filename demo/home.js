const game = document.querySelector('game-canvas');
let x = 0;
game.addEventListener('update', ({ dt, width }) => {
  x = (x + 120 * dt) % width;
});
game.addEventListener('draw', ({ ctx }) => {
  ctx.fillRect(x, 160, 40, 40);
});
