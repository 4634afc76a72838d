const game = document.querySelector('game-canvas');
const SPEED = 140;
const player = { x: 160, y: 100, hue: 40 };

// Only the keys in the keys attribute arrive.
game.addEventListener('update', ({ dt, input }) => {
  // down() is true while a key is held.
  if (input.down('ArrowLeft')) player.x -= SPEED * dt;
  if (input.down('ArrowRight')) player.x += SPEED * dt;
  if (input.down('ArrowUp')) player.y -= SPEED * dt;
  if (input.down('ArrowDown')) player.y += SPEED * dt;

  // pressed() is true once for each press.
  if (input.pressed('Space')) player.hue += 70;

  // The pointer comes in the scene's own units.
  if (input.pointer.down) {
    player.x = input.pointer.x;
    player.y = input.pointer.y;
  }
});

game.addEventListener('draw', ({ ctx }) => {
  ctx.fillStyle = `hsl(${player.hue} 90% 65%)`;
  ctx.fillRect(player.x - 12, player.y - 12, 24, 24);
  ctx.fillStyle = 'white';
  ctx.font = '11px sans-serif';
  ctx.fillText('Click or drag, then try the arrows and Space.', 10, 20);
});
