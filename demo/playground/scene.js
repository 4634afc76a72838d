const game = document.querySelector('game-canvas');

const RADIUS = 12;
const ball = { x: 60, y: 60, vx: 110, vy: 80 };
let before = { ...ball };
let draws = 0;

game.addEventListener('update', ({ dt, input, width, height }) => {
  before = { ...ball };
  if (game.keys.some(input.pressed)) Object.assign(ball, { vx: -ball.vx, vy: -ball.vy });
  if (input.pointer.down) Object.assign(ball, { x: input.pointer.x, y: input.pointer.y });
  ball.x += ball.vx * dt;
  ball.y += ball.vy * dt;
  if (ball.x < RADIUS) ball.vx = Math.abs(ball.vx);
  if (ball.y < RADIUS) ball.vy = Math.abs(ball.vy);
  if (ball.x > width - RADIUS) ball.vx = -Math.abs(ball.vx);
  if (ball.y > height - RADIUS) ball.vy = -Math.abs(ball.vy);
  ball.x = Math.min(Math.max(ball.x, 0), width);
  ball.y = Math.min(Math.max(ball.y, 0), height);
});

game.addEventListener('draw', ({ ctx, alpha, time, frame, width, height }) => {
  ctx.strokeStyle = '#6d73a8';
  ctx.strokeRect(0.5, 0.5, width - 1, height - 1);

  // Without `interpolate`, alpha is 1 and this is simply the ball's place.
  const x = before.x + (ball.x - before.x) * alpha;
  const y = before.y + (ball.y - before.y) * alpha;
  ctx.fillStyle = `hsl(${20 + time * 30} 90% 65%)`;
  ctx.arc(x, y, RADIUS, 0, 2 * Math.PI);
  ctx.fill();

  // While paused, the updates stop and the draws go on.
  draws += 1;
  ctx.fillStyle = '#262a4a';
  ctx.fillRect(4, 4, 170, 16);
  ctx.fillStyle = '#ffffff';
  ctx.font = '10px monospace';
  ctx.fillText(`updates ${frame}  draws ${draws}`, 8, 15);
});
