const game = document.querySelector('game-canvas');
const RADIUS = 12;
const GRAVITY = 400;
const ball = { x: 60, y: 60, vx: 110, vy: 0 };
let before = { ...ball };

// Move things here. Speeds are per second,
// so multiply them by dt.
game.addEventListener('update', ({ dt, width, height }) => {
  before = { ...ball };
  ball.vy += GRAVITY * dt;
  ball.x += ball.vx * dt;
  ball.y += ball.vy * dt;
  if (ball.x < RADIUS) ball.vx = Math.abs(ball.vx);
  if (ball.x > width - RADIUS) ball.vx = -Math.abs(ball.vx);
  if (ball.y > height - RADIUS) {
    ball.y = height - RADIUS;
    ball.vy = -340;
  }
});

// Paint here. The picture is cleared for you.
game.addEventListener('draw', (event) => {
  const { ctx, alpha, width, height } = event;
  ctx.strokeStyle = '#6d73a8';
  ctx.strokeRect(0.5, 0.5, width - 1, height - 1);

  // alpha is 1 unless interpolate is on.
  const x = before.x + (ball.x - before.x) * alpha;
  const y = before.y + (ball.y - before.y) * alpha;
  ctx.fillStyle = 'coral';
  ctx.arc(x, y, RADIUS, 0, 2 * Math.PI);
  ctx.fill();
});
