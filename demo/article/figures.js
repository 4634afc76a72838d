import { dot, FAINT, GOLD, line, PINK, polar, ring, TEAL, trace, TURN, WHITE } from './pen.js';

const { sin, cos, hypot, sqrt } = Math;
const rainbow = (fraction) => `hsl(${45 - 230 * fraction} 90% 68%)`;

/** Draws a figure with its origin in the middle. The head start makes a good still picture. */
function figure(id, draw) {
  document.getElementById(id).addEventListener('draw', ({ ctx, time, width, height }) => {
    ctx.translate(width / 2, height / 2);
    draw(ctx, time + 3.5);
  });
}

/** Stacked circles at the given multiples of one speed, and the wave that their tip traces. */
function drawEpicycles(ctx, time, multiples) {
  const jointsAt = (moment) => {
    const joints = [[-125, 0]];
    for (const n of multiples) joints.push(polar(65 / n, (-n * moment * TURN) / 4, joints.at(-1)));
    return joints;
  };
  const joints = jointsAt(time);
  const wave = trace(0, 8, (age) => [age * 28, jointsAt(time - age).at(-1)[1]], 400);
  multiples.forEach((n, index) => ring(ctx, joints[index], 65 / n));
  line(ctx, [joints.at(-1), wave[0]]);
  line(ctx, joints, WHITE);
  line(ctx, wave, TEAL, 3);
  dot(ctx, joints.at(-1), 5, GOLD);
}

/** Two waves, and below them their sum. */
function drawSum(ctx, first, second) {
  line(
    ctx,
    trace(-220, 220, (x) => [x, -75 + 24 * first(x)]),
    TEAL,
  );
  line(
    ctx,
    trace(-220, 220, (x) => [x, -75 + 24 * second(x)]),
    PINK,
  );
  line(
    ctx,
    trace(-220, 220, (x) => [x, 30 + 24 * (first(x) + second(x))]),
    GOLD,
    3,
  );
}

figure('circle', (ctx, time) => {
  const angle = (-time * TURN) / 4;
  const [x, y] = polar(100, angle);
  ring(ctx, [0, 0], 100);
  line(
    ctx,
    [
      [0, 0],
      [x, 0],
    ],
    PINK,
    2,
  );
  line(
    ctx,
    [
      [x, 0],
      [x, y],
    ],
    TEAL,
    2,
  );
  line(
    ctx,
    [
      [0, 0],
      [x, y],
    ],
    WHITE,
  );
  for (let age = 12; age >= 0; age--) dot(ctx, polar(100, angle + age * 0.11), 8 - age * 0.6, GOLD);
});

figure('sine', (ctx, time) => drawEpicycles(ctx, time, [1]));

figure('travelling', (ctx, time) => {
  for (let row = 0; row < 5; row++) {
    const radius = 20 * 0.68 ** row;
    const pointAt = (x) => polar(radius, time * 2 - x / 40, [x, -75 + row * 40]);
    line(ctx, trace(-280, 280, pointAt), row === 0 ? TEAL : FAINT, row === 0 ? 3 : 1);
    for (let x = -264; x <= 264; x += 44) {
      ring(ctx, [x, -75 + row * 40], radius);
      dot(ctx, pointAt(x), 4, x === 0 ? GOLD : TEAL);
    }
  }
});

figure('standing', (ctx, time) => {
  const phaseAt = (x) => (x / 176) * TURN;
  drawSum(
    ctx,
    (x) => sin(phaseAt(x) - time * 2),
    (x) => sin(phaseAt(x) + time * 2),
  );
  for (let x = -176; x <= 176; x += 88) dot(ctx, [x, 30], 4, WHITE);
});

figure('beats', (ctx, time) => {
  const wave = (cycles) => (x) => sin(((x - time * 30) / 440) * cycles * TURN);
  drawSum(ctx, wave(10), wave(12));
});

figure('ripples', (ctx, time) => {
  for (let x = -235; x < 240; x += 10) {
    for (let y = -130; y < 135; y += 10) {
      const from = (sourceX) => sin(hypot(x - sourceX, y) / 10 - time * 3);
      const level = (from(-60) + from(60) + 2) / 4;
      const size = 1 + 7 * level;
      ctx.fillStyle = level > 0.75 ? '#c9fff6' : TEAL;
      ctx.globalAlpha = 0.2 + 0.8 * level;
      ctx.fillRect(x - size / 2, y - size / 2, size, size);
    }
  }
  ctx.globalAlpha = 1;
  for (const x of [-60, 60]) dot(ctx, [x, 0], 6, GOLD);
});

figure('pendulums', (ctx, time) => {
  for (let index = 0; index < 15; index++) {
    const bob = [index * 26 - 182, 90 * cos(((20 + index) * time * TURN) / 60)];
    line(ctx, [[bob[0], 0], bob]);
    dot(ctx, bob, 9, rainbow(index / 14));
  }
});

figure('lissajous', (ctx, time) => {
  const pointAt = (angle) => [160 * sin(3 * angle + time / 3), 100 * sin(2 * angle)];
  line(ctx, trace(0, TURN, pointAt), PINK, 2.5);
  dot(ctx, pointAt(time / 2), 7, GOLD);
});

figure('tusi', (ctx, time) => {
  const angles = Array.from({ length: 10 }, (_, index) => (index * TURN) / 20);
  ring(ctx, [0, 0], 112);
  for (const angle of angles) line(ctx, [polar(-112, angle), polar(112, angle)]);
  angles.forEach((angle, index) =>
    dot(ctx, polar(112 * cos(time - angle), angle), 7, rainbow(index / 9)),
  );
});

figure('square', (ctx, time) => drawEpicycles(ctx, time, [1, 3, 5, 7, 9, 11, 13]));

let trailEnd = -4;
figure('spirograph', (ctx, time) => {
  const penAt = (moment) => polar(48, -moment * 3.7, polar(72, moment * 1.6));
  const pieces = Math.ceil((time - trailEnd) * 60) + 1;
  line(ctx, trace(trailEnd, time, penAt, pieces), `hsl(${time * 12} 90% 68%)`);
  trailEnd = time;
});

figure('sunflower', (ctx, time) => {
  const goldenAngle = (TURN * (3 - sqrt(5))) / 2;
  const born = time * 12;
  for (let seed = Math.floor(born); seed > born - 420; seed--) {
    const age = (born - seed) / 420;
    const size = Math.min(2 + 3 * sqrt(age), 40 * (1 - age));
    dot(ctx, polar(124 * sqrt(age), seed * goldenAngle), size, rainbow(age / 2));
  }
});
