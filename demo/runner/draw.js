import { CHICKEN, FIELD, GROUND, KINDS } from './rules.js';

const STEP = 1 / 60;
const POSE = { flapping: 4, hit: 5 };

// Each picture is a list of [colour, x, y, width, height].
const hayBale = (y) => [
  ['#8a5f1e', 0, y, 14, 11],
  ['#efc254', 1, y + 1, 12, 9],
  ['#b9852c', 4, y + 1, 1, 9],
  ['#b9852c', 9, y + 1, 1, 9],
];
const PICTURES = {
  hay: () => hayBale(0),
  stack: () => [...hayBale(0), ...hayBale(11)],
  corn: (beat) => [
    ['#b8860b', 1, beat, 5, 8],
    ['#ffe14d', 2, beat - 1, 3, 8],
    ['#2f8a3c', 0, beat + 4, 2, 4],
    ['#2f8a3c', 5, beat + 4, 2, 4],
    ['#2f8a3c', 2, beat + 7, 3, 2],
  ],
  crow: (beat) => [
    ['#2b2838', 1, 1, 5, 4],
    ['#2b2838', 4, 3, 11, 4],
    ['#4a4663', 7, beat ? -2 : 5, 4, 5],
    ['#f5a623', -2, 3, 3, 1],
    ['#ffffff', 2, 2, 1, 1],
  ],
  fox: (beat) => [
    ['#e06a26', 1, 0, 7, 6],
    ['#e06a26', 6, 2, 12, 6],
    ['#e06a26', 17, beat, 5, 4],
    ['#fff3e0', 21, beat, 3, 3],
    ['#fff3e0', -1, 4, 6, 2],
    ['#3a2430', 5, -2, 2, 3],
    ['#3a2430', 2, 2, 1, 1],
    ['#3a2430', 8 - 2 * beat, 8, 2, 3],
    ['#3a2430', 14 + 2 * beat, 8, 2, 3],
  ],
};

export function draw(sprite, { state: game, ctx, alpha, time, width, height }, ghost) {
  // Everything moved in a straight line during the last step, so going back part of it interpolates.
  const rewind = (1 - alpha) * STEP;
  const distanceOf = (runner) => runner.distance - runner.speed * rewind;
  const distance = distanceOf(game);
  // Spare width goes behind the chicken, so that no screen gives earlier warning than another.
  const view = {
    left: Math.floor(FIELD.width - width),
    top: Math.floor((FIELD.height - height) / 2),
    width: Math.ceil(width),
    height: Math.ceil(height),
  };
  ctx.translate(-view.left, -view.top);
  drawLand(ctx, distance, view);

  const beat = Math.floor(time * 7) % 2;
  for (const { kind, x } of game.things) {
    const { pace, altitude, height: size } = KINDS[kind];
    const left = Math.round(x + game.speed * pace * rewind);
    for (const [color, dx, dy, ...extent] of PICTURES[kind](beat)) {
      ctx.fillStyle = color;
      ctx.fillRect(left + dx, GROUND - altitude - size + dy, ...extent);
    }
  }

  function drawChicken(runner) {
    const left = CHICKEN.x - 3 + Math.round(distanceOf(runner) - distance);
    const top = GROUND - 16 - Math.round(Math.max(0, runner.altitude - runner.climb * rewind));
    ctx.drawImage(sprite, 16 * poseOf(runner, distanceOf(runner)), 0, 16, 16, left, top, 16, 16);
    return { left, top };
  }
  if (ghost) {
    ctx.globalAlpha = 0.5;
    const { left, top } = drawChicken(ghost);
    // Both run at one speed, so an arrow marks the ghost while it is behind the chicken.
    ctx.fillStyle = '#2b2838';
    for (let row = 0; row < 3; row++) ctx.fillRect(left + 6 + row, top - 6 + row, 5 - 2 * row, 1);
    ctx.globalAlpha = 1;
  }
  drawChicken(game);
}

function poseOf({ phase, altitude }, distance) {
  if (phase === 'over') return POSE.hit;
  return altitude > 0 ? POSE.flapping : Math.floor(Math.max(0, distance) / 9) % 4;
}

function drawLand(ctx, distance, view) {
  // The sky turns slowly from noon to dusk and back.
  const dusk = (1 - Math.cos(distance / 2500)) / 2;
  ctx.fillStyle = `hsl(${198 + 150 * dusk} 80% ${80 - 4 * dusk}%)`;
  ctx.fillRect(view.left, view.top, view.width, view.height);

  ctx.fillStyle = '#ffffff';
  for (const [start, y] of [
    [60, 30],
    [170, 42],
    [260, 24],
    [110, -40],
    [220, -95],
  ]) {
    const x = Math.round(280 - ((280 - start + distance / 12) % (view.width + 80)));
    ctx.fillRect(x, y, 28, 5);
    ctx.fillRect(x + 6, y - 4, 14, 4);
  }

  for (const [color, level, slowness] of [
    ['#b3dfc0', 76, 7],
    ['#8ed096', 94, 3],
  ]) {
    ctx.fillStyle = color;
    for (let x = view.left; x < FIELD.width; x++) {
      const along = x + Math.round(distance / slowness) + level * 9;
      const top = Math.round(level + 7 * Math.sin(along / 31) + 3 * Math.sin(along / 13));
      ctx.fillRect(x, top, 1, GROUND - top);
    }
  }

  ctx.fillStyle = '#8a5a3c';
  ctx.fillRect(view.left, GROUND, view.width, view.height);
  ctx.fillStyle = '#4c9f50';
  ctx.fillRect(view.left, GROUND, view.width, 4);
  for (let x = view.left - (Math.round(distance) % 48); x < FIELD.width; x += 48) {
    ctx.fillStyle = '#4c9f50';
    ctx.fillRect(x, GROUND + 4, 20, 1);
    ctx.fillStyle = '#6f452c';
    ctx.fillRect(x + 9, GROUND + 10, 5, 2);
    ctx.fillRect(x + 33, GROUND + 17, 3, 2);
  }
}
