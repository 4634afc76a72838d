const game = document.querySelector('game-canvas');
const NET = 40;
const SPEED = 220;
const GRAVITY = 50;
const GROUND = 150;

// All of the state is made here.
function setup({ width }) {
  return { x: width / 2, stars: [], caught: 0 };
}

// The element remembers the input of each step,
// so going back plays your moves again.
function update({ state, input, dt, frame, random, width }) {
  const { pointer } = input;
  let push = input.axis('left', 'right');
  if (pointer.down) push = Math.max(-1, Math.min(1, (pointer.x - state.x) / 10));
  state.x = Math.max(0, Math.min(width, state.x + push * SPEED * dt));

  if (frame % 40 === 1) {
    state.stars.push({ x: 20 + random() * (width - 40), y: 0, speed: 0 });
  }
  for (const star of state.stars) {
    star.speed += GRAVITY * dt;
    star.y += star.speed * dt;
    const isOverNet = Math.abs(star.x - state.x) < NET / 2;
    if (star.y >= GROUND && isOverNet) state.caught += 1;
  }
  state.stars = state.stars.filter((star) => star.y < GROUND);
}

function draw({ ctx, state }) {
  ctx.fillStyle = 'gold';
  ctx.font = '16px sans-serif';
  for (const { x, y } of state.stars) ctx.fillText('★', x - 7, y);
  ctx.fillStyle = 'turquoise';
  ctx.fillRect(state.x - NET / 2, GROUND, NET, 6);
  ctx.fillStyle = 'white';
  ctx.font = '11px sans-serif';
  ctx.fillText(`Caught: ${state.caught}`, 10, 18);
  ctx.fillText('Drag, or click and use the arrows.', 10, 33);
}

game.scene = { setup, update, draw };
