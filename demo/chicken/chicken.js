const game = document.querySelector('game-canvas');
const sprite = document.querySelector('#sprite');
const edge = document.querySelector('main form').elements.edge;

const SIZE = 16;
const SPEED = 45; // units per second
const GROUND = 58;
const chicken = { x: 20, direction: 1 };

game.addEventListener('update', ({ dt, width }) => {
  chicken.x += chicken.direction * SPEED * dt;
  if (edge.value === 'bounce') {
    if (chicken.x > width - SIZE) chicken.direction = -1;
    if (chicken.x < 0) chicken.direction = 1;
  } else {
    if (chicken.x > width) chicken.x = -SIZE;
    if (chicken.x < -SIZE) chicken.x = width;
  }
});

game.addEventListener('draw', ({ ctx, time, width, height }) => {
  drawSky(ctx, time, width, height);
  drawMeadow(ctx, width, height);

  // The sheet starts with four running poses, side by side.
  const pose = Math.floor(time * 10) % 4;
  ctx.translate(Math.round(chicken.x) + SIZE / 2, GROUND - SIZE);
  ctx.scale(chicken.direction, 1);
  ctx.drawImage(sprite, pose * SIZE, 0, SIZE, SIZE, -SIZE / 2, 0, SIZE, SIZE);
});

function drawSky(ctx, time, width, height) {
  ctx.fillStyle = '#9fdcf5';
  ctx.fillRect(0, 0, width, height);
  ctx.fillStyle = '#ffe27a';
  ctx.fillRect(130, 7, 8, 12);
  ctx.fillRect(128, 9, 12, 8);
  ctx.fillStyle = '#ffffff';
  for (const [start, y, speed] of [
    [40, 10, 2],
    [105, 20, 3],
    [170, 14, 1.5],
  ]) {
    const x = Math.round((start + time * speed) % (width + 30)) - 30;
    ctx.fillRect(x, y, 22, 4);
    ctx.fillRect(x + 4, y - 3, 11, 3);
  }
}

function drawMeadow(ctx, width, height) {
  ctx.fillStyle = '#84c98a';
  for (let x = 0; x < width; x++) {
    const top = Math.round(38 + 5 * Math.sin(x / 17) + 3 * Math.sin(x / 7 + 1));
    ctx.fillRect(x, top, 1, GROUND - top);
  }
  ctx.fillStyle = '#b98a5a';
  ctx.fillRect(0, GROUND - 7, width, 1);
  for (let x = 5; x < width; x += 15) ctx.fillRect(x, GROUND - 10, 2, 10);
  ctx.fillStyle = '#8a5a3c';
  ctx.fillRect(0, GROUND, width, height - GROUND);
  ctx.fillStyle = '#4c9f50';
  ctx.fillRect(0, GROUND, width, 3);
  for (let x = 0; x < width; x += 6) ctx.fillRect(x, GROUND + 3, 3, 1);
}
