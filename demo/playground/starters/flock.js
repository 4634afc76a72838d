const game = document.querySelector('game-canvas');
const BIRDS = 90;
const SPEED = 45;
const TURN = 4;

// params-from names this form, so its slider
// arrives as params.sight.
game.innerHTML = `
  <form id="knobs" slot="overlay" style="margin: 8px">
    <label style="color: white; font: 14px sans-serif">
      Sight <input type="range" name="sight" max="50" value="22">
    </label>
  </form>`;

// All of the state is made here. random() gives
// the same numbers on every run.
function setup({ random, width, height }) {
  const hatch = () => ({
    x: random() * width,
    y: random() * height,
    angle: random() * 2 * Math.PI,
  });
  return { birds: Array.from({ length: BIRDS }, hatch) };
}

// Each bird turns the way that its neighbours fly.
function update({ state, params, dt, random, width, height }) {
  const { sight } = params;
  for (const bird of state.birds) {
    let pull = 0;
    let seen = 0;
    for (const { x, y, angle } of state.birds) {
      if ((x - bird.x) ** 2 + (y - bird.y) ** 2 > sight ** 2) continue;
      pull += Math.sin(angle - bird.angle);
      seen += 1;
    }
    bird.angle += ((TURN * pull) / seen + 12 * (random() - 0.5)) * dt;
    bird.x = (bird.x + SPEED * Math.cos(bird.angle) * dt + width) % width;
    bird.y = (bird.y + SPEED * Math.sin(bird.angle) * dt + height) % height;
  }
}

function draw({ ctx, state }) {
  ctx.lineWidth = 2;
  ctx.lineCap = 'round';
  for (const { x, y, angle } of state.birds) {
    ctx.strokeStyle = `hsl(${angle}rad 85% 70%)`;
    ctx.beginPath();
    ctx.moveTo(x, y);
    ctx.lineTo(x - 6 * Math.cos(angle), y - 6 * Math.sin(angle));
    ctx.stroke();
  }
}

game.scene = { setup, update, draw };
